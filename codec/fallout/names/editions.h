#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "codec/fallout/data/game.h"

namespace wastefs::fallout {

enum class Edition : std::uint8_t { kFallout1, kFallout2, kRestoration };

// An edition comes before the one that it extends.
inline constexpr std::array kEditions{Edition::kFallout1, Edition::kRestoration,
                                      Edition::kFallout2};

// The text of an edition's built-in tables; see table.h.
struct EditionTables {
  struct Table {
    std::string_view rows{};
    std::string_view changes{};
  };

  Game game = Game::kFallout2;
  std::string_view title{};
  std::size_t global_count = 0;  // So that a table that cannot fit is never read.
  Table globals{};
  Table map_variables{};
  Table scripts{};
  Table maps{};
  Table towns{};
  Table items{};
  Table critters{};
  Table scenery{};
  Table party{};
  Table quests{};
  Table holodisks{};
  Table karma{};
  Table titles{};
};

EditionTables TablesOf(Edition edition);

}  // namespace wastefs::fallout
