#pragma once

#include <string>

#include "codec/io/problem.h"
#include "fs/fallout/check/check_fit.h"
#include "fs/fallout/slot/slot.h"

namespace wastefs::fallout {

// Reads everything. Files are named as they are in the slot.
Problems CheckSlot(Slot& slot);

// The same without the game data's own problems.
// `needs`, if given, gets what the maps ask of the game.
Problems CheckFilesOf(Slot& slot, SaveNeeds* needs = nullptr);

Problems CheckLoneMap(Slot& slot, const std::string& file);

// With the way out, if the game was interrupted.
Problem HalfWrittenProblem(Slot& slot);

}  // namespace wastefs::fallout
