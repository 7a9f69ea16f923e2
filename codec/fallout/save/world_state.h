#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "codec/fallout/save/probe.h"
#include "codec/fallout/save/save_fields.h"

// What the party has seen of the world map.
namespace wastefs::fallout {

// Where the parts of Fallout 2's are, from its start. worldmap.dat holds the same bytes.
struct WorldLayout {
  static constexpr std::size_t kTileRows = 6;
  static constexpr std::size_t kTileColumns = 7;

  struct Town {
    std::size_t offset = 0;
    std::size_t entrances = 0;

    bool operator==(const Town&) const = default;
  };

  std::vector<Town> towns{};
  std::size_t tiles_at = 0;
  std::size_t tiles = 0;
  std::size_t tiles_across = 0;
  std::size_t counters_at = 0;
  std::size_t counters = 0;

  std::size_t Rows() const { return tiles / tiles_across * kTileRows; }
  std::size_t Columns() const { return tiles_across * kTileColumns; }
  // Of the int for a square of the whole map.
  std::size_t SquareAt(std::size_t row, std::size_t column) const;

  bool operator==(const WorldLayout&) const = default;
};

// Meaningless unless the probe is still ok.
WorldLayout ProbeWorld(Probe& probe);

// Nothing unless the bytes are one world map, whole.
std::optional<WorldLayout> FindWorldLayout(ByteView file);

// worldmap.dat.
class WorldFile {
 public:
  explicit WorldFile(Bytes bytes);

  ByteSpan bytes() { return bytes_; }
  const WorldLayout& layout() const { return layout_; }
  Bytes Encode() const { return bytes_; }  // No value can change its layout.
  std::size_t Footprint() const { return bytes_.size(); }

 private:
  Bytes bytes_;
  WorldLayout layout_;
};

}  // namespace wastefs::fallout
