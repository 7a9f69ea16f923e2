#pragma once

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

void ListParty(Listing& listing, Slot& slot);

// What Fallout 2 keeps of every possible companion, in the party or not.
void ListRoster(Listing& listing, Slot& slot);
void ListAiPackets(Listing& listing, Slot& slot);

}  // namespace wastefs::fallout
