#pragma once

#include "codec/fallout/world/world.h"
#include "codec/io/picture.h"

namespace wastefs::fallout::world {

// Terrain, encounter frequency and towns, at the game's own scale, above a legend. Throws kDamaged
// for a world without tiles, and kTooLarge for one of more than 400.
Picture DrawWorld(const World& world);

}  // namespace wastefs::fallout::world
