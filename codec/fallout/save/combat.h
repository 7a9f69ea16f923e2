#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "codec/fallout/map/map_file.h"
#include "codec/fallout/save/save_dat.h"

// A save made in a fight lists every critter near the player, and loads only if all are there.
namespace wastefs::fallout {

bool IsInCombat(SaveDat& save);

// Whether the fight lists exactly the critters that are there.
bool CombatFits(SaveDat& save, MapFile& map);

// Drops those that have gone, and adds newcomers as onlookers.
void FitCombat(SaveDat& save, MapFile& map);

// As the game does when a fight is over.
void EndCombat(SaveDat& save, MapFile* map);

}  // namespace wastefs::fallout
