#include "codec/fallout/save/world_state.h"

#include "codec/io/error.h"

namespace wastefs::fallout {
namespace {

constexpr std::int32_t kMaxTowns = 4096;
constexpr std::int32_t kMaxEntrances = 10;
constexpr std::int32_t kMaxWorldTiles = 4096;
constexpr std::int32_t kMaxCounters = 1 << 20;
constexpr std::size_t kWorldTileSize =
    WorldLayout::kTileRows * WorldLayout::kTileColumns * kIntSize;

}  // namespace

std::size_t WorldLayout::SquareAt(std::size_t row, std::size_t column) const {
  const std::size_t tile = row / kTileRows * tiles_across + column / kTileColumns;
  const std::size_t square = row % kTileRows * kTileColumns + column % kTileColumns;
  return tiles_at + tile * kWorldTileSize + square * kIntSize;
}

WorldLayout ProbeWorld(Probe& probe) {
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
  layout.tiles = probe.Count(1, kMaxWorldTiles);
  layout.tiles_across = probe.Count(1, kMaxWorldTiles);
  probe.Require(probe.ok() && layout.tiles % layout.tiles_across == 0);
  layout.tiles_at = probe.offset() - start;
  probe.Skip(layout.tiles * kWorldTileSize);
  layout.counters = probe.Count(0, kMaxCounters);
  layout.counters_at = probe.offset() - start;
  probe.Skip(layout.counters * world2_field::kCounterSize);
  return layout;
}

std::optional<WorldLayout> FindWorldLayout(ByteView file) {
  Probe probe(file, 0);
  WorldLayout layout = ProbeWorld(probe);
  if (!probe.IsAtEnd()) return std::nullopt;
  return layout;
}

WorldFile::WorldFile(Bytes bytes) : bytes_(std::move(bytes)) {
  std::optional<WorldLayout> layout = FindWorldLayout(bytes_);
  if (!layout)
    Fail(Code::kDamaged, "is truncated or corrupt: its counts do not add up to its size");
  layout_ = std::move(*layout);
}

}  // namespace wastefs::fallout
