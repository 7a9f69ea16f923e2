#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "codec/io/bytes.h"

// The size of an item or of scenery is in the game's prototypes, not in the save. These functions
// try every size, and throw kDamaged unless one reading is likelier than every other.
namespace wastefs::fallout {

inline constexpr std::size_t kMaxObjectNesting = 16;

// The likeliest of the ways in which some bytes can be read. An oddity is a value that the game
// itself would not write. Mods and editors do, so it counts against a reading without ruling it
// out.
struct Readings {
  std::size_t count = 0;     // How many are equally likely.
  std::size_t oddities = 0;  // In each of them.

  // Keeps the likelier, and returns whether `other` is likelier than all before it.
  bool Weigh(const Readings& other) {
    if (other.count == 0) return false;
    if (count == 0 || other.oddities < oddities) {
      *this = other;
      return true;
    }
    if (other.oddities == oddities) count += other.count;
    return false;
  }
};

struct ObjectSpan {
  std::uint32_t offset = 0;
  std::uint8_t size = 0;
  std::uint8_t depth = 0;  // 0 unless it is carried.
  std::uint8_t list = 0;   // The elevation, on a map.

  bool operator==(const ObjectSpan&) const = default;
};

using ObjectLayout = std::vector<ObjectSpan>;

// The total and the three lists, from `offset` to the end of the file.
ObjectLayout FindMapObjects(ByteView file, std::size_t offset);

// How the rest of a file can be read if its objects end at an offset.
using ReadRest = std::function<Readings(std::size_t)>;

// One object and its inventory.
ObjectLayout FindOneObject(ByteView file, std::size_t offset, const ReadRest& read_rest);

// The same, where they are all that there is.
ObjectLayout FindLoneObject(ByteView bytes);

}  // namespace wastefs::fallout
