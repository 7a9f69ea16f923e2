#pragma once

#include <string>
#include <vector>

#include "fs/views/fallout_save/nodes.h"
#include "fs/views/fallout_save/slot.h"

namespace wastefs::views::saves {

// A slot's maps/.
void ListSlotMaps(Listing& listing, Slot& slot);

// Forgets these maps, or all but the current one.
Changes ResetMaps(Slot& slot, const std::vector<std::string>& names);

}  // namespace wastefs::views::saves
