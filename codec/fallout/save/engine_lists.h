#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "codec/fallout/data/game.h"
#include "codec/io/field.h"

namespace wastefs::fallout {

// What the executables number, so that no data file can add to it. Mods can rename it.
enum class EngineList : std::uint8_t {
  kStats,  // The saved ones, then hit points, poison and radiation.
  kSkills,
  kKills,
  kPerks,
  kTraits,
  kEvents,
  kMovies,
};

// "none" for -1, then the names from 0. Fallout 1 may use only the first of them.
std::span<const Word> WordsOf(EngineList list, Game game = Game::kFallout2);

}  // namespace wastefs::fallout
