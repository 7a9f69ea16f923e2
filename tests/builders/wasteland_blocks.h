#pragma once

#include <cstddef>
#include <cstdint>

#include "codec/io/bytes.h"
#include "tests/builders/wasteland_game.h"

// The stored blocks of the sample Wasteland game. Disk 0 is GAME1.
namespace wastefs::testing {

struct WastelandMapBlock {
  Bytes stored{};
  std::size_t tile_offset = 0;
};

// A walled yard with an action of every class but radiation, whose offset is stale.
WastelandMapBlock BuildWastelandMap(const WastelandSpec& spec, std::size_t disk, std::size_t edge,
                                    std::size_t location);

// Three rangers in one party, and a keyboard macro that holds both magics.
Bytes BuildWastelandSavegame(std::size_t disk, std::uint32_t serial);

Bytes BuildWastelandShop(std::size_t disk, std::uint8_t stock);

}  // namespace wastefs::testing
