#pragma once

#include <cstddef>

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

void ListPlayer(Listing& listing, Slot& slot);

// stats/, bonus/ and skills/ of the player or a companion.
void AddCharacter(Listing& listing, Slot& slot, std::int32_t pid, const Record& character);

// Row 0 is the player's.
void AddPerks(Listing& listing, Slot& slot, std::size_t row);

}  // namespace wastefs::fallout
