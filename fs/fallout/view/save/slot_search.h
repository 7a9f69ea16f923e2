#pragma once

#include <string_view>

#include "fs/fallout/slot/slot.h"
#include "fs/tree/node.h"

// A slot has 200,000 objects, so a search goes through its documents, and lists only what it finds.
namespace wastefs::fallout {

// Both give the listing its `search`.
void MakeSlotSearchable(tree::Listing& listing, Slot& slot);
void MakeMapSearchable(tree::Listing& listing, Slot& slot, std::string_view file);

}  // namespace wastefs::fallout
