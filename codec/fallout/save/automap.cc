#include "codec/fallout/save/automap.h"

#include <utility>

#include "codec/fallout/data/lzss.h"
#include "codec/io/error.h"
#include "codec/io/field.h"
#include "codec/io/gzip.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

constexpr Field kAutomapVersion{.name = "version", .offset = 0, .storage = kU8};
constexpr Field kAutomapSize{.name = "size", .offset = 1};
constexpr std::size_t kAutomapOffsets = 5;
constexpr std::size_t kCellsPerByte = 4;
constexpr std::size_t kAutomapEntrySize = Automap::kSide * Automap::kSide / kCellsPerByte;

constexpr std::size_t AutomapSlot(std::int64_t map, int elevation) {
  return kAutomapOffsets + 4 * static_cast<std::size_t>(map * Automap::kElevations + elevation);
}

}  // namespace

Automap::Automap(Bytes file, Game game)
    : bytes_(IsGzip(file) ? Gunzip(file) : std::move(file)),
      map_count_(game == Game::kFallout1 ? 66 : 160) {
  if (const std::size_t header = AutomapSlot(map_count_, 0); bytes_.size() < header) {
    Fail(Code::kDamaged, "it has {} bytes, and its header alone takes {}", bytes_.size(), header);
  }
  if (const std::int64_t version = GetNumber(bytes_, kAutomapVersion); version != 1) {
    Fail(Code::kDamaged, "its version is {} instead of 1", version);
  }
}

std::int64_t Automap::StatedSize() const { return GetNumber(bytes_, kAutomapSize); }

std::int64_t Automap::OffsetOf(std::int64_t map, int elevation) const {
  if (map < 0 || map >= map_count_) return 0;
  return LoadNumber(&bytes_[AutomapSlot(map, elevation)], kI32Be);
}

Bytes Automap::ReadEntry(std::int64_t map, int elevation) const {
  Reader reader(bytes_, static_cast<std::size_t>(OffsetOf(map, elevation)));
  const auto size = static_cast<std::size_t>(reader.Number(kU32Be));
  const std::int64_t is_compressed = reader.Number(kU8);
  if (is_compressed > 1 || size > 2 * kAutomapEntrySize) {
    Fail(Code::kDamaged, "no entry begins at offset {}", OffsetOf(map, elevation));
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

Automap::Cell Automap::CellAt(ByteView entry, std::size_t x, std::size_t y) {
  const int bits = entry[(y * kSide + x) / kCellsPerByte] >> 2 * (3 - x % kCellsPerByte) & 3;
  return bits <= kScenery ? static_cast<Cell>(bits) : kNothing;
}

}  // namespace wastefs::fallout
