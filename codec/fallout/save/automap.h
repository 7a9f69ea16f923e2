#pragma once

#include <cstddef>
#include <cstdint>

#include "codec/fallout/data/game.h"
#include "codec/io/bytes.h"

namespace wastefs::fallout {

// AUTOMAP.SAV: what the player has seen of each elevation of each map.
class Automap {
 public:
  static constexpr std::size_t kSide = 200;
  static constexpr int kElevations = 3;
  enum Cell : std::uint8_t { kNothing, kWall, kScenery };

  // Inflates the file if it is gzipped. Throws kDamaged if not even the header is there.
  Automap(Bytes file, Game game);

  std::size_t size() const { return bytes_.size(); }
  // What the header says that `size` is.
  std::int64_t StatedSize() const;
  std::int64_t map_count() const { return map_count_; }

  bool HasEntry(std::int64_t map, int elevation) const { return OffsetOf(map, elevation) > 0; }
  // Two bits for each hex. Throws kDamaged.
  Bytes ReadEntry(std::int64_t map, int elevation) const;
  // Counted from the top left, as the Pip-Boy draws them.
  static Cell CellAt(ByteView entry, std::size_t x, std::size_t y);

 private:
  std::int64_t OffsetOf(std::int64_t map, int elevation) const;

  Bytes bytes_;
  std::int64_t map_count_;
};

}  // namespace wastefs::fallout
