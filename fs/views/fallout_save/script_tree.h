#pragma once

#include "fs/views/fallout_save/nodes.h"
#include "fs/views/fallout_save/save_folder.h"

// A map's locals/ and scripts/. The folder and the map must outlive the listing.
namespace wastefs::views::saves {

void ListLocals(Listing& listing, SaveFolder& folder, StoredMap& map);
void ListScripts(Listing& listing, SaveFolder& folder, StoredMap& map);

}  // namespace wastefs::views::saves
