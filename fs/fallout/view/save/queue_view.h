#pragma once

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

void ListQueue(Listing& listing, Slot& slot);

}  // namespace wastefs::fallout
