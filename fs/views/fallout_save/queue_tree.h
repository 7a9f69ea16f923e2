#pragma once

#include "fs/views/fallout_save/nodes.h"
#include "fs/views/fallout_save/slot.h"

namespace wastefs::views::saves {

void ListQueue(Listing& listing, Slot& slot);

}  // namespace wastefs::views::saves
