#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wastefs::tree {

// Finds the first entry that had a hash. A standard map allocates for each, and a map's listing
// has thousands.
class FirstByHash {
 public:
  explicit FirstByHash(std::size_t most) : slots_(std::bit_ceil(2 * most)) {}

  std::size_t Note(std::uint64_t hash, std::size_t index) {
    for (std::uint64_t at = hash * 0x9E3779B97F4A7C15 >> 32;; ++at) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.first == kNone) slot = {hash, index};
      if (slot.hash == hash) return slot.first;
    }
  }

 private:
  static constexpr std::size_t kNone = SIZE_MAX;

  struct Slot {
    std::uint64_t hash = 0;
    std::size_t first = kNone;
  };

  std::vector<Slot> slots_;
};

}  // namespace wastefs::tree
