#pragma once

#include <cstdint>

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

// Adds preview.png, the load screen's picture.
void AddPreview(Listing& header, Slot& slot);

// Adds automap-N.png for each elevation that has a picture; none if AUTOMAP.SAV is missing or
// damaged. `map_index` is the one in the map's header.
void AddAutomaps(Listing& map, Slot& slot, std::int64_t map_index);

}  // namespace wastefs::fallout
