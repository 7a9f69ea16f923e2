#pragma once

#include <string>

#include "codec/io/change.h"
#include "fs/fallout/slot/slot.h"

namespace wastefs::fallout {

// Part of an edit, and all of it: lays the slot out for its install or --game-data. `from` is the
// game data that it was saved with, or empty. Throws kInvalid for what it cannot carry over
// rightly.
Changes Upgrade(Slot& slot, const std::string& from);

}  // namespace wastefs::fallout
