#pragma once

#include "fs/views/fallout_save/nodes.h"
#include "fs/views/fallout_save/slot.h"

namespace wastefs::views::saves {

// The root of a slot, which must outlive the listing. An edit of one that is half-written throws.
void ListSlot(Listing& listing, Slot& slot);

// Throws EBUSY if it is half-written.
void RequireWhole(Slot& slot);

}  // namespace wastefs::views::saves
