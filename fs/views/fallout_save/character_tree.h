#pragma once

#include <cstddef>

#include "fs/views/fallout_save/nodes.h"
#include "fs/views/fallout_save/slot.h"

namespace wastefs::views::saves {

void ListPlayer(Listing& listing, Slot& slot);

// stats/, bonus/ and skills/ of a character sheet.
void AddCharacterSheet(Listing& listing, Slot& slot, std::int32_t pid, const Record& sheet);

// Row 0 is the player's.
void AddPerks(Listing& listing, Slot& slot, std::size_t row);

}  // namespace wastefs::views::saves
