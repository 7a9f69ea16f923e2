#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "codec/fallout/data/game.h"

namespace wastefs::fallout {

// A game or a mod whose names are built in. Each table is text with one row a line and | between
// cells. Rows are numbered from 0, and a line "@N" makes the next one row N.
struct Edition {
  Game game = Game::kFallout2;
  std::string_view title{};
  std::size_t global_count = 0;   // So that an edition that cannot fit is never read.
  const Edition* base = nullptr;  // Supplies the rows that this one's tables leave out.
  std::int32_t item_art_count = 0;
  std::string_view globals{};
  std::string_view map_variables{};
  std::string_view scripts{};
  std::string_view maps{};
  std::string_view towns{};
  std::string_view items{};
  std::string_view armor{};
  std::string_view critters{};
  std::string_view critter_art{};
  std::string_view scenery{};
  std::string_view party{};
  std::string_view quests{};
  std::string_view holodisks{};
  std::string_view karma{};
  std::string_view titles{};
  std::string_view script_names{};
  std::string_view values{};
  std::string_view locals{};
};

extern const Edition kFallout1Edition;
extern const Edition kFallout2Edition;
extern const Edition kRestorationEdition;

// An edition comes before its base.
inline constexpr std::array kEditions{&kFallout1Edition, &kRestorationEdition, &kFallout2Edition};

}  // namespace wastefs::fallout
