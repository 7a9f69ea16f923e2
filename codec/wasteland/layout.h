#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wastefs::wasteland {

// In the order of a file.
enum class BlockKind : std::uint8_t { kMap, kSavegame, kShop };

// What a map's block does not say about itself.
struct MapShape {
  std::size_t edge = 0;
  std::size_t tile_offset = 0;  // From the start of the block.

  bool operator==(const MapShape&) const = default;
};

struct BlockPlace {
  BlockKind kind = BlockKind::kMap;
  std::size_t index = 0;  // Among those of its kind in the file.
  std::size_t offset = 0;
  std::size_t size = 0;
  MapShape shape{};                       // Zero where a scan could not prove it.
  std::optional<std::size_t> location{};  // The number by which the game knows a map.

  // "map-03", "save" or "shop-0".
  std::string Name() const;
};

// The blocks of GAME1 or GAME2, end to end.
using Layout = std::vector<BlockPlace>;

}  // namespace wastefs::wasteland
