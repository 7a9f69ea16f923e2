#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "codec/io/bytes.h"

// The size of an item or of scenery is in the game's prototypes, not in the save. These functions
// try every size, and throw kDamaged unless the bytes can be read in exactly one way.
namespace wastefs::fallout {

inline constexpr std::size_t kMaxObjectNesting = 16;

struct ObjectPlace {
  std::uint32_t offset = 0;
  std::uint8_t size = 0;
  std::uint8_t depth = 0;  // 0 unless it is carried.
  std::uint8_t list = 0;   // The elevation, on a map.

  bool operator==(const ObjectPlace&) const = default;
};

using ObjectPlaces = std::vector<ObjectPlace>;

// The total and the three lists, from `offset` to the end of the file.
ObjectPlaces FindMapObjects(ByteView file, std::size_t offset);

// One object and its inventory. `count_endings` tells in how many ways the rest of the file can be
// read if the inventory ends at a given offset.
ObjectPlaces FindOneObject(ByteView file, std::size_t offset,
                           const std::function<std::size_t(std::size_t)>& count_endings);

}  // namespace wastefs::fallout
