#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wastefs::fallout {

// In the games' own units, of which a square has 50.
struct WorldPoint {
  std::int64_t x = 0;
  std::int64_t y = 0;
};

inline constexpr std::int64_t kWorldSquareSize = 50;

struct WorldSketch {
  struct Town {
    WorldPoint at{};
    std::string name{};
    bool is_visited = false;
  };

  std::vector<std::string> fog{};  // Rows of squares: 0 unknown, 1 seen, 2 visited.
  std::vector<Town> towns{};       // The known ones.
  WorldPoint party{};
  std::optional<WorldPoint> car{};
};

std::string WorldPng(const WorldSketch& sketch);

}  // namespace wastefs::fallout
