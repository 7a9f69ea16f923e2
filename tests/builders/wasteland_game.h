#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

#include "codec/io/bytes.h"

// Makes a whole Wasteland game, with invented text and an executable that holds only tables.
namespace wastefs::testing {

struct WastelandSpec {
  // Of GAME1 and GAME2. With 20 and 22 the game has the shipped one's locations and edges.
  std::array<std::size_t, 2> map_counts{2, 2};
  std::array<std::uint32_t, 2> serials{7, 6};
  std::size_t filler_strings = 0;  // For each map; 100 gives it a real one's size.
  std::size_t slack = 0;           // Bytes after each map's strings and tiles. Real ones have none.
  bool packed = true;              // WL.EXE, by EXEPACK.
};

// GAME1, GAME2, MASTER1, MASTER2 and WL.EXE, by name.
std::map<std::string, Bytes> BuildWastelandGame(const WastelandSpec& spec = {});

// An MZ file with this load image, whose size is a multiple of 16.
Bytes BuildDosProgram(ByteView image, bool packed);

}  // namespace wastefs::testing
