#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "codec/fallout/map/map_file.h"
#include "codec/fallout/save/save_dat.h"

// A save made in a fight lists every critter near the player, and loads only if all are there.
namespace wastefs::fallout {

namespace combat_at {
inline constexpr std::size_t kFighting = 16;
inline constexpr std::size_t kWatching = 20;
inline constexpr std::size_t kTotal = 24;
inline constexpr std::size_t kPlayer = 28;
inline constexpr std::size_t kTurns = 32;  // A combat id each; then Fallout 2's four words each.
}  // namespace combat_at

inline constexpr std::size_t kCombatMemorySize = 4 * kWordSize;

bool IsInCombat(SaveDat& save);

// Whether the fight lists exactly the critters that are there.
bool CombatFits(SaveDat& save, MapFile& map);

// Drops those that have gone, and adds newcomers as onlookers.
void FitCombat(SaveDat& save, MapFile& map);

// As the game does when a fight is over.
void EndCombat(SaveDat& save, MapFile* map);

}  // namespace wastefs::fallout
