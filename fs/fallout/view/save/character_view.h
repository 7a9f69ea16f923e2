#pragma once

#include <cstddef>

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

void ListPlayer(Listing& listing, Slot& slot);

// stats/, bonus/, skills/ and effective/ of the player or a companion. `object` may be null.
void AddCharacter(Listing& listing, Slot& slot, const Object* object, std::int32_t pid,
                  const Record& character);

// Row 0 is the player's.
Record PerksOfRow(Slot& slot, std::size_t row);
void AddPerks(Listing& listing, Slot& slot, const Record& ranks);

// As WordsOf, but only "none" for a mod that may have given the numbers other meanings.
std::span<const Word> StockWords(Slot& slot, EngineList list);

}  // namespace wastefs::fallout
