#pragma once

#include "fs/fallout/slot/slot.h"

namespace wastefs::fallout {

// Makes the bonus and derived stats of the player and the companions follow what has changed since
// `old`: perks, worn armour, pending events and primary stats.
void SettleStats(Slot& slot, SaveDat& old);

// In the player's active hand.
bool HoldsSomething(SaveDat& save);

// A hash of all that SettleStats derives one bonus from, for the player's or a companion's pid.
std::uint64_t CauseOfBonus(Slot& slot, std::int32_t pid, std::size_t stat);

}  // namespace wastefs::fallout
