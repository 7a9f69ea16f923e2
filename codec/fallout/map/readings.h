#pragma once

#include <cstddef>

namespace wastefs::fallout {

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

}  // namespace wastefs::fallout
