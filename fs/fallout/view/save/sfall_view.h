#pragma once

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

// Adds sfall/ to a slot's root if the slot has any of sfall's files.
void AddSfall(Listing& root, Slot& slot);

}  // namespace wastefs::fallout
