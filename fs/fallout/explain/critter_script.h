#pragma once

#include "fs/fallout/slot/slot.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// Makes a critter's `dead` and `last_attacker` tell which variables its script changes when it is
// killed or hurt. Those are what must be undone for the game to forgive.
void AddMeaningsOfCritter(tree::Listing& listing, const ObjectFile& holder, const Object& critter);

}  // namespace wastefs::fallout
