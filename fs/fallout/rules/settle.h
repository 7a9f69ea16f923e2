#pragma once

#include "fs/fallout/slot/slot.h"

namespace wastefs::fallout {

// The last step of an edit. It compares the slot with the files that it was read from, and makes
// all that the game derives, repeats or refers to follow, unless the edit has changed that itself.
// Working from the two states lets the lines of a sheet come in any order.
void Settle(Slot& slot);

}  // namespace wastefs::fallout
