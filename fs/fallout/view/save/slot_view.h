#pragma once

#include <cstdint>
#include <vector>

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

// The root of a slot, which must outlive the listing. An edit of one that is half-written throws.
void ListSlot(Listing& listing, Slot& slot);

// Throws kBusy if it is half-written.
void RequireWhole(Slot& slot);

std::vector<std::int32_t> GlobalsOf(SaveDat& save);

}  // namespace wastefs::fallout
