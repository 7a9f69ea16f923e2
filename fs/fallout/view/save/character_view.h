#pragma once

#include <cstddef>

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

void ListPlayer(Listing& listing, Slot& slot);

// stats/, bonus/, skills/ and effective/ of the player or a companion. `object` may be null.
void AddCharacter(Listing& listing, Slot& slot, const Object* object, std::int32_t pid,
                  const Record& character);

// See SaveDat::PerksInRow.
void AddPerks(Listing& listing, Slot& slot, std::size_t row);

}  // namespace wastefs::fallout
