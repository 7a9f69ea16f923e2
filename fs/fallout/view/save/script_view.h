#pragma once

#include "fs/fallout/slot/save_folder.h"
#include "fs/fallout/view/save/nodes.h"

// A map's locals/ and scripts/. The folder and the map must outlive the listing.
namespace wastefs::fallout {

void ListLocals(Listing& listing, SaveFolder& folder, StoredMap& map);
void ListScripts(Listing& listing, SaveFolder& folder, StoredMap& map);

}  // namespace wastefs::fallout
