#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "codec/fallout/world/world.h"
#include "codec/io/picture.h"

namespace wastefs::fallout::world {

// Terrain, encounter frequency and towns, at the game's own scale, above a legend. Throws kDamaged
// for a world without tiles, and kTooLarge for one of more than 400.
Picture DrawWorld(const World& world);

// What a save knows of the world. Positions are in the game's units, and may lie anywhere.
struct Travels {
  struct Town {
    Position at{};
    std::string name{};
    bool is_visited = false;
  };

  std::vector<std::string> fog{};  // Rows of squares, at least one: 0 unknown, 1 seen, 2 visited.
  std::vector<Town> towns{};       // The known ones.
  Position party{};
  std::optional<Position> car{};
};

Picture DrawTravels(const Travels& travels);

}  // namespace wastefs::fallout::world
