#pragma once

#include <cstdint>
#include <functional>

#include "fs/fallout/names/names.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// Makes a critter's `dead` and `last_attacker` tell which variables its script changes when it is
// killed or hurt. Those are what must be undone for the game to forgive. `script` is its line.
void AddMeaningsOfCritter(tree::Listing& listing, std::int64_t script,
                          std::function<const Names&()> names);

}  // namespace wastefs::fallout
