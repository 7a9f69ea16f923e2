#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/save/probe.h"
#include "codec/fallout/save/save_fields.h"

// What the party has seen of the world map.
namespace wastefs::fallout {

// Where the parts of a save's world map are, from its start. worldmap.dat holds Fallout 2's.
struct WorldLayout {
  struct Town {
    std::size_t offset = 0;  // Of its record, or in Fallout 1 what to add to the first town's.
    std::size_t entrances = 0;

    bool operator==(const Town&) const = default;
  };

  Game game = Game::kFallout2;
  std::vector<Town> towns{};
  std::size_t rows = 0;  // Of squares. Neither is 0.
  std::size_t columns = 0;
  std::size_t squares_at = 0;
  std::size_t counters_at = 0;
  std::size_t counters = 0;

  // How well the party knows a square: 0, 1 for seen or 2 for visited.
  Field Square(std::size_t row, std::size_t column) const;

  bool operator==(const WorldLayout&) const = default;
};

// Meaningless unless the probe is still ok.
WorldLayout ProbeWorld(Probe& probe, Game game);

// Nothing unless the bytes are one world map, whole.
std::optional<WorldLayout> FindWorldLayout(ByteView file);

// worldmap.dat.
class WorldFile : public FixedFile {
 public:
  explicit WorldFile(Bytes bytes);

  const WorldLayout& layout() const { return layout_; }

 private:
  WorldLayout layout_;
};

}  // namespace wastefs::fallout
