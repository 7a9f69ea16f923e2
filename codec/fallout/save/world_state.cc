#include "codec/fallout/save/world_state.h"

#include "codec/io/error.h"

namespace wastefs::fallout {
namespace {

constexpr std::int32_t kMaxTowns = 4096;
constexpr std::int32_t kMaxWorldTiles = 4096;
constexpr std::int32_t kMaxCounters = 1 << 20;

// Fallout 2 stores its squares tile by tile.
constexpr std::size_t kTileRows = 6;
constexpr std::size_t kTileColumns = 7;

WorldLayout ProbeFallout1World(Probe& probe) {
  using namespace world1_field;
  probe.Skip(kSize);
  WorldLayout layout{.game = Game::kFallout1, .rows = kRows, .columns = kColumns};
  for (std::size_t town = 0; town < kTowns; ++town) {
    layout.towns.push_back({town * kEntrances.count, kEntrances.count});
  }
  return layout;
}

}  // namespace

Field WorldLayout::Square(std::size_t row, std::size_t column) const {
  if (game == Game::kFallout1) return Byte("square", row * columns + column);
  const std::size_t tile = row / kTileRows * (columns / kTileColumns) + column / kTileColumns;
  const std::size_t in_tile = row % kTileRows * kTileColumns + column % kTileColumns;
  return Int("square", squares_at + (tile * kTileRows * kTileColumns + in_tile) * kIntSize);
}

std::size_t WorldLayout::Tiles() const { return rows * columns / (kTileRows * kTileColumns); }

ByteView WorldLayout::Counter(ByteView world, std::size_t index) const {
  return world.subspan(counters_at + index * world2_field::kCounterSize,
                       world2_field::kCounterSize);
}

WorldParts::WorldParts(ByteView world, const WorldLayout& layout)
    : party(ToBytes(world.first(world2_field::kTownsOffset))),
      tiles_across(layout.columns / kTileColumns) {
  using namespace world2_field;
  for (const WorldLayout::Town& town : layout.towns) {
    towns.push_back(
        {ToBytes(world.subspan(town.offset, kEntranceCount.offset)),
         ToBytes(world.subspan(town.offset + kEntrance.offset, town.entrances * kIntSize))});
  }
  constexpr std::size_t kTileSize = kTileRows * kTileColumns * kIntSize;
  for (std::size_t i = 0; i < layout.Tiles(); ++i) {
    tiles.push_back(ToBytes(world.subspan(layout.squares_at + i * kTileSize, kTileSize)));
  }
  for (std::size_t i = 0; i < layout.counters; ++i) {
    const ByteView counter = layout.Counter(world, i);
    const auto index = [&](const Field& field) {
      return static_cast<std::uint32_t>(IntAt(counter, field));
    };
    counters[{index(kCounterTable), index(kCounterEntry)}] = IntAt(counter, std::end(kCounter)[-1]);
  }
}

WorldParts::Town WorldParts::NewTown(std::int32_t x, std::int32_t y, std::int32_t known) {
  Town town{Bytes(world2_field::kEntranceCount.offset)};
  SetIntAt(town.record, world2_field::kTownX, x);
  SetIntAt(town.record, world2_field::kTownY, y);
  SetIntAt(town.record, world2_field::kKnown, known);
  return town;
}

Bytes WorldParts::Encode() const {
  Bytes out = party;
  AppendCount(out, towns.size());
  for (const Town& town : towns) {
    Append(out, town.record);
    AppendCount(out, town.entrances.size() / kIntSize);
    Append(out, town.entrances);
  }
  AppendCount(out, tiles.size());
  AppendCount(out, tiles_across);
  for (const Bytes& tile : tiles) Append(out, tile);
  AppendCount(out, counters.size());
  for (const auto& [place, times_left] : counters) {
    AppendCount(out, place.first);
    AppendCount(out, place.second);
    AppendInt(out, times_left);
  }
  return out;
}

WorldLayout ProbeWorld(Probe& probe, Game game) {
  if (game == Game::kFallout1) return ProbeFallout1World(probe);
  WorldLayout layout;
  const std::size_t start = probe.offset();
  probe.Skip(world2_field::kTownsOffset);
  for (std::size_t left = probe.Count(1, kMaxTowns); left > 0; --left) {
    const std::size_t offset = probe.offset() - start;
    probe.Skip(world2_field::kEntranceCount.offset);
    const std::size_t entrances = probe.Count(0, kMaxEntrances);
    probe.Skip(entrances * kIntSize);
    if (!probe.ok()) break;
    layout.towns.push_back({offset, entrances});
  }
  const std::size_t tiles = probe.Count(1, kMaxWorldTiles);
  const std::size_t across = probe.Count(1, kMaxWorldTiles);
  probe.Require(probe.ok() && tiles % across == 0);
  if (!probe.ok()) return layout;
  layout.rows = tiles / across * kTileRows;
  layout.columns = across * kTileColumns;
  layout.squares_at = probe.offset() - start;
  probe.Skip(layout.rows * layout.columns * kIntSize);
  layout.counters = probe.Count(0, kMaxCounters);
  layout.counters_at = probe.offset() - start;
  probe.Skip(layout.counters * world2_field::kCounterSize);
  return layout;
}

std::optional<WorldLayout> FindWorldLayout(ByteView file) {
  Probe probe(file, 0);
  WorldLayout layout = ProbeWorld(probe, Game::kFallout2);
  if (!probe.IsAtEnd()) return std::nullopt;
  return layout;
}

WorldFile::WorldFile(Bytes bytes) : FixedFile(std::move(bytes)) {
  std::optional<WorldLayout> layout = FindWorldLayout(bytes_);
  if (!layout)
    Fail(Code::kDamaged, "is truncated or corrupt: its counts do not add up to its size");
  layout_ = std::move(*layout);
}

}  // namespace wastefs::fallout
