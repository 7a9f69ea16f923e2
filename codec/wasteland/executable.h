#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "codec/io/bytes.h"
#include "codec/wasteland/block.h"
#include "codec/wasteland/packed_strings.h"

namespace wastefs::wasteland {

// What DOS runs of an MZ file, packed by EXEPACK or not. Only the parts asked for are unpacked.
class LoadImage {
 public:
  explicit LoadImage(Bytes file);

  Bytes Read(std::size_t offset, std::size_t size) const;

 private:
  // A stretch of the image: bytes of the file, or one of them repeated.
  struct Run {
    std::size_t offset = 0;
    std::size_t size = 0;
    std::size_t source = 0;
    bool repeats = false;
  };

  void ReadCommands(std::size_t begin, std::size_t end);

  Bytes file_;
  std::size_t size_ = 0;
  std::vector<Run> runs_;
};

inline constexpr std::size_t kLocationCount = 50;

// Where WL.EXE's load image keeps its tables.
namespace image {

struct Table {
  std::size_t offset = 0;
  std::size_t size = 0;
};

inline constexpr Table kMapOffsets[kDiskCount] = {{0x18A9A, 20 * 4}, {0x18AEA, 22 * 4}};
inline constexpr Table kTileOffsets{0x18B42, kLocationCount * 2};
inline constexpr Table kMapSizes{0x18BA6, kLocationCount * 2};
inline constexpr Table kShopOffsets{0x18C40, 3 * 2};  // In GAME1, from the savegame's end.
inline constexpr Table kLocations{0x18CE9, kLocationCount};
inline constexpr Table kMapEdges{0x18D3C, kLocationCount};
inline constexpr Table kNames{0x18090, 1845};
// Operands in the code: a low word, an opcode and a high word.
inline constexpr Table kSavegameOffsets[kDiskCount] = {{0x860C, 5}, {0x8619, 5}};
inline constexpr Table kSavegameLength{0x8620, 2};

// An entry of kLocations.
constexpr std::size_t LocationEntry(std::size_t disk, std::size_t index) {
  return (2 - disk) << 6 | index;
}

}  // namespace image

// WL.EXE, which alone says where the blocks of GAME1 and GAME2 lie.
class Executable {
 public:
  // Throws kDamaged unless the tables describe two files whose blocks lie end to end.
  explicit Executable(Bytes file);

  const Layout& LayoutOf(std::size_t disk) const { return layouts_[disk]; }

  // The skills by id, then the items by id, then other text. Empty if the table is damaged.
  Strings ReadNames() const;

 private:
  Bytes Read(image::Table table) const { return image_.Read(table.offset, table.size); }
  Layout ReadMaps(std::size_t disk) const;
  void AddSavegameAndShops(std::size_t disk, Layout& layout) const;

  LoadImage image_;
  std::array<Layout, kDiskCount> layouts_;
};

}  // namespace wastefs::wasteland
