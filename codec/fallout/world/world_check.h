#pragma once

#include "codec/fallout/world/surroundings.h"
#include "codec/fallout/world/world.h"

namespace wastefs::fallout::world {

// Each needs its own file of the world, and uses the others where they are present.
void CheckMapsFile(const Notes& notes, const World& world, const Surroundings& around);
void CheckCityFile(const Notes& notes, const World& world, const Surroundings& around);
void CheckWorldmapFile(const Notes& notes, const World& world, const Surroundings& around);

}  // namespace wastefs::fallout::world
