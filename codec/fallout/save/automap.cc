#include "codec/fallout/save/automap.h"

#include <utility>

#include "codec/fallout/data/lzss.h"
#include "codec/fallout/names/name_source.h"
#include "codec/io/error.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

constexpr Field kAutomapVersion = Byte("version", 0);
constexpr Field kAutomapSize = Int("size", 1);
constexpr std::size_t kCellsPerByte = 4;
constexpr std::size_t kAutomapEntrySize = Automap::kSide * Automap::kSide / kCellsPerByte;

// Where an entry begins, if it is above 0.
constexpr Field EntryOffset(std::int64_t map, int elevation) {
  return Int("offset", 5 + kIntSize * static_cast<std::size_t>(map * kElevations + elevation));
}

std::size_t AutomapHeaderSize(Game game) { return EntryOffset(Automap::MapCount(game), 0).offset; }

}  // namespace

Automap::Automap(Bytes bytes) : FixedFile(std::move(bytes)) {
  RequireHeader(Game::kFallout1);
  if (const std::int64_t version = GetNumber(bytes_, kAutomapVersion); version != 1) {
    Fail(Code::kDamaged, "its version is {} instead of 1", version);
  }
}

void Automap::RequireHeader(Game game) const {
  if (bytes_.size() >= AutomapHeaderSize(game)) return;
  Fail(Code::kDamaged, "truncated: its {} bytes end within the header", bytes_.size());
}

std::int64_t Automap::StatedSize() const { return GetNumber(bytes_, kAutomapSize); }

bool Automap::HasEntry(Game game, std::int64_t map, int elevation) const {
  return map >= 0 && map < MapCount(game) && bytes_.size() >= AutomapHeaderSize(game) &&
         GetNumber(bytes_, EntryOffset(map, elevation)) > 0;
}

Bytes Automap::ReadEntry(std::int64_t map, int elevation) const {
  const std::int64_t offset = GetNumber(bytes_, EntryOffset(map, elevation));
  Reader reader(bytes_, static_cast<std::size_t>(offset));
  const auto size = static_cast<std::size_t>(reader.Number(kU32Be));
  const std::int64_t is_compressed = reader.Number(kU8);
  if (is_compressed > 1 || size > 2 * kAutomapEntrySize) {
    Fail(Code::kDamaged, "no entry begins at offset {}", offset);
  }
  Bytes packed;
  if (is_compressed == 1) {
    ExpandLzss(reader.Take(size), kAutomapEntrySize, packed);
  } else {
    packed = ToBytes(reader.Take(size));
  }
  if (packed.size() != kAutomapEntrySize) {
    Fail(Code::kDamaged, "its entry holds {} bytes instead of {}", packed.size(),
         kAutomapEntrySize);
  }
  return packed;
}

void Automap::MoveMaps(const std::vector<std::optional<std::size_t>>& sources) {
  RequireHeader(Game::kFallout2);
  const Bytes before = bytes_;
  const std::int64_t count = MapCount(Game::kFallout2);
  for (std::int64_t map = 0; map < count; ++map) {
    const auto* const source = EntryAt(&sources, map);
    const auto old = source != nullptr && *source ? static_cast<std::int64_t>(**source) : count;
    for (int elevation = 0; elevation < kElevations; ++elevation) {
      SetNumber(bytes_, EntryOffset(map, elevation),
                old < count ? GetNumber(before, EntryOffset(old, elevation)) : 0);
    }
  }
}

Automap::Cell Automap::CellAt(ByteView entry, std::size_t x, std::size_t y) {
  const int bits = entry[(y * kSide + x) / kCellsPerByte] >> 2 * (3 - x % kCellsPerByte) & 3;
  return bits <= kScenery ? static_cast<Cell>(bits) : kNothing;
}

}  // namespace wastefs::fallout
