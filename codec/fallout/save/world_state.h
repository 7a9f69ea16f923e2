#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/save/probe.h"
#include "codec/fallout/save/save_fields.h"

// What the party has seen of the world map.
namespace wastefs::fallout {

inline constexpr std::size_t kMaxEntrances = 10;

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
  // These two are Fallout 2's.
  std::size_t Tiles() const;
  ByteView Counter(ByteView world, std::size_t index) const;

  bool operator==(const WorldLayout&) const = default;
};

// Fallout 2's world map taken apart, so that its counts can change.
struct WorldParts {
  struct Town {
    Bytes record{};  // Up to the count of entrances.
    Bytes entrances{};
  };
  // How often an encounter can still be met, by its table and its entry.
  using Counters = std::map<std::pair<std::size_t, std::size_t>, std::int32_t>;

  WorldParts(ByteView world, const WorldLayout& layout);
  static Town NewTown(std::int32_t x, std::int32_t y, std::int32_t known);
  Bytes Encode() const;

  Bytes party;  // All before the towns.
  std::vector<Town> towns;
  std::vector<Bytes> tiles;  // Row by row.
  std::size_t tiles_across;
  Counters counters;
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
