#pragma once

#include <array>
#include <cstddef>

#include "codec/io/bytes.h"

namespace wastefs::wasteland {

inline constexpr std::size_t kActionClassCount = 16;
inline constexpr std::size_t kMapDirectorySize = 42;
inline constexpr std::size_t kMapInfoSize = 50;

// A map's body begins with a nibble of action class and a byte of action number for each square.
constexpr std::size_t ActionNumbersOffset(std::size_t edge) { return edge * edge / 2; }
constexpr std::size_t DirectoryOffset(std::size_t edge) { return edge * edge * 3 / 2; }
constexpr std::size_t InfoOffset(std::size_t edge) {
  return DirectoryOffset(edge) + kMapDirectorySize;
}
constexpr std::size_t SectionsOffset(std::size_t edge) { return InfoOffset(edge) + kMapInfoSize; }

// The offsets of a map's sections in its body. One that the map lacks is 0, or stale: it then
// holds that of another section.
class MapDirectory {
 public:
  // The place of each in the directory.
  enum Entry : std::size_t {
    kStrings = 0,  // Also where the encrypted part ends.
    kMonsterNames = 1,
    kMonsters = 2,
    kFirstActionTable = 3,
    kScripts = kFirstActionTable + kActionClassCount,
    kNpcs,
    kEntryCount,
  };

  MapDirectory(ByteView body, std::size_t edge);

  std::size_t operator[](std::size_t entry) const { return offsets_[entry]; }

  // Whether an offset lies among the sections, before the strings.
  bool Contains(std::size_t offset) const {
    return begin_ <= offset && offset < offsets_[kStrings];
  }

  // Where the section that holds this offset ends at the latest.
  std::size_t EndOf(std::size_t offset) const;

 private:
  std::size_t begin_;
  std::array<std::size_t, kEntryCount> offsets_{};
};

}  // namespace wastefs::wasteland
