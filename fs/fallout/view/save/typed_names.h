#pragma once

#include "fs/fallout/slot/slot.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// Lets the values at and below a slot or map take a name for a pid, town, map or script and a date
// for a time, and leads those who guess at a path, such as `karma`, to the real one.
void TakeTypedNames(tree::Listing& listing, Slot& slot);
void AnswerGuesses(tree::Listing& listing, Slot& slot);

}  // namespace wastefs::fallout
