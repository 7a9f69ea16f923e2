#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/map/map_fields.h"

namespace wastefs::fallout {

inline constexpr std::string_view kAutomapFile = "AUTOMAP.SAV";

// AUTOMAP.SAV, inflated: what the player has seen of each elevation of each map.
class Automap : public FixedFile {
 public:
  static constexpr std::size_t kSide = 200;
  enum Cell : std::uint8_t { kNothing, kWall, kScenery };

  static constexpr std::int64_t MapCount(Game game) { return game == Game::kFallout1 ? 66 : 160; }

  // Both throw kDamaged if not even the header is there. The file does not tell its game, and
  // Fallout 1's header is the shorter.
  explicit Automap(Bytes bytes);
  void RequireHeader(Game game) const;

  // What the header says that the file's size is.
  std::int64_t StatedSize() const;

  bool HasEntry(Game game, std::int64_t map, int elevation) const;
  // Two bits for each hex. Throws kDamaged.
  Bytes ReadEntry(std::int64_t map, int elevation) const;
  // Fallout 2: gives each map the entries of the one that `sources` has in its place, or none.
  void MoveMaps(const std::vector<std::optional<std::size_t>>& sources);
  // Counted from the top left, as the Pip-Boy draws them.
  static Cell CellAt(ByteView entry, std::size_t x, std::size_t y);
};

}  // namespace wastefs::fallout
