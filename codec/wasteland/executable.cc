#include "codec/wasteland/executable.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/wasteland/map.h"
#include "codec/wasteland/numbers.h"
#include "codec/wasteland/savegame.h"
#include "codec/wasteland/shop.h"

namespace wastefs::wasteland {
namespace {

void CheckTables(const Layout& layout, std::size_t disk) {
  std::size_t end = 0;
  for (const BlockPlace& place : layout) {
    const auto refuse = [&](std::string_view cause) {
      Fail(Code::kDamaged, "its tables do not describe a game: {} of GAME{} {}", place.Name(),
           disk + 1, cause);
    };
    if (place.offset != end) refuse(fmt::format("starts at {}, not {}", place.offset, end));
    if (place.kind == BlockKind::kMap && !IsPossible(place.shape, place.size)) {
      refuse("has an impossible edge or tile offset");
    }
    if (place.kind == BlockKind::kSavegame && place.size != kSavegameBlockSize) {
      refuse(fmt::format("has {} bytes", place.size));
    }
    end += place.size;
  }
}

}  // namespace

Executable::Executable(Bytes file) : image_(std::move(file)) {
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
    layouts_[disk] = ReadMaps(disk);
    AddSavegameAndShops(disk, layouts_[disk]);
    CheckTables(layouts_[disk], disk);
  }
}

// Offsets go by a map's index in its file, and the other tables by its location.
Layout Executable::ReadMaps(std::size_t disk) const {
  const Bytes offsets = Read(image::kMapOffsets[disk]);
  const Bytes locations = Read(image::kLocations);
  const Bytes sizes = Read(image::kMapSizes);
  const Bytes edges = Read(image::kMapEdges);
  const Bytes tile_offsets = Read(image::kTileOffsets);
  Layout maps;
  for (std::size_t index = 0; index < offsets.size() / 4; ++index) {
    const auto entry =
        std::find(locations.begin(), locations.end(), image::LocationEntry(disk, index));
    if (entry == locations.end()) break;
    const auto location = static_cast<std::size_t>(entry - locations.begin());
    maps.push_back({.index = index,
                    .offset = LongAt(offsets, 4 * index),
                    .size = WordAt(sizes, 2 * location),
                    .shape = {edges[location], WordAt(tile_offsets, 2 * location)},
                    .location = location});
  }
  return maps;
}

void Executable::AddSavegameAndShops(std::size_t disk, Layout& layout) const {
  const Bytes operands = Read(image::kSavegameOffsets[disk]);
  const std::size_t offset = WordAt(operands, 0) | WordAt(operands, 3) << 16;
  const std::size_t size = WordAt(Read(image::kSavegameLength), 0);
  layout.push_back({.kind = BlockKind::kSavegame, .offset = offset, .size = size});
  // GAME2's one list follows its savegame, and has no entry.
  const Bytes shops = disk == 0 ? Read(image::kShopOffsets) : Bytes(2);
  for (std::size_t index = 0; index < shops.size() / 2; ++index) {
    layout.push_back({.kind = BlockKind::kShop,
                      .index = index,
                      .offset = offset + size + WordAt(shops, 2 * index),
                      .size = kShopBlockSize});
  }
}

Strings Executable::ReadNames() const {
  try {
    Strings names = UnpackStrings(Read(image::kNames));
    return names.size() < kSkillCount + kItemCount ? Strings{} : names;
  } catch (const Error&) {
    return {};
  }
}

}  // namespace wastefs::wasteland
