#pragma once

#include "fs/views/fallout_save/nodes.h"
#include "fs/views/fallout_save/slot.h"

namespace wastefs::views::saves {

void ListParty(Listing& listing, Slot& slot);

// What Fallout 2 keeps of every possible companion, in the party or not.
void ListRoster(Listing& listing, Slot& slot);
void ListAiPackets(Listing& listing, Slot& slot);

}  // namespace wastefs::views::saves
