#pragma once

#include "fs/views/fallout_save/slot.h"

namespace wastefs::views::saves {

// Makes the bonus and derived stats of the player and the companions follow what has changed since
// `old`: perks, worn armour, pending events and primary stats.
void SettleStats(Slot& slot, fallout::SaveDat& old);

}  // namespace wastefs::views::saves
