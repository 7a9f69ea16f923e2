#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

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

// The executables use these globals by their index, in any mod.
constexpr std::size_t KarmaGlobal(Game game) { return game == Game::kFallout1 ? 155 : 0; }

struct Addiction {
  std::string_view name;
  std::size_t global;
  Range drug_pids;
  std::int32_t perk;           // Whose effect is the withdrawal; -1 where that is not known.
  std::int64_t onset_minutes;  // From the last dose to the withdrawal; 0 where that is not known.
};

inline constexpr std::int32_t kJetAddiction = 70;  // Its perk.

// In the order of their titles in editor.msg.
std::span<const Addiction> AddictionsOf(Game game);

}  // namespace wastefs::fallout
