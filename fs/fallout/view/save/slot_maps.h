#pragma once

#include <string>
#include <vector>

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

// A slot's maps/.
void ListSlotMaps(Listing& listing, Slot& slot);

// Forgets these maps, or all but the current one.
Changes ResetMaps(Slot& slot, const std::vector<std::string>& names);

}  // namespace wastefs::fallout
