#pragma once

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

// A map's locals/ and scripts/. The slot and the map must outlive the listing.
namespace wastefs::fallout {

void ListLocals(Listing& listing, Slot& slot, StoredMap& map);
void ListScripts(Listing& listing, Slot& slot, StoredMap& map);

}  // namespace wastefs::fallout
