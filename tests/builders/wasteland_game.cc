#include "tests/builders/wasteland_game.h"

#include <algorithm>
#include <numeric>

#include "codec/io/storage.h"
#include "codec/wasteland/executable.h"
#include "codec/wasteland/shipped.h"
#include "tests/builders/wasteland_blocks.h"

namespace wastefs::testing {
namespace {

namespace tables = wasteland::image;

constexpr std::size_t kWastelandImageSize = 169312;
constexpr std::size_t kDosHeaderSize = 512;

void StoreSize(Bytes& bytes, std::size_t offset, Storage storage, std::size_t number) {
  StoreNumber(&bytes[offset], storage, static_cast<std::int64_t>(number));
}

// Runs of 16 zeros or more become fills. The first command in the file is the last to run.
Bytes Exepack(ByteView image) {
  constexpr std::size_t kShortestFill = 16;
  Bytes packed;
  for (ByteView rest = image; !rest.empty();) {
    const std::string_view ahead = AsText(rest).substr(0, 0xFFF0);
    const std::size_t next_fill = ahead.find(std::string(kShortestFill, 0));
    const bool is_fill = next_fill == 0;
    const std::size_t size =
        std::min(is_fill ? ahead.find_first_not_of('\0') : next_fill, ahead.size());
    const bool is_last = packed.empty();
    Append(packed, rest.first(is_fill ? 1 : size));
    AppendNumber(packed, kU16Le, static_cast<std::int64_t>(size));
    AppendNumber(packed, kU8, (is_fill ? 0xB0 : 0xB2) + (is_last ? 1 : 0));
    rest = rest.subspan(size);
  }
  packed.resize((packed.size() + 15) / 16 * 16, 0xFF);
  return packed;
}

// With no stub and no relocations.
Bytes ExepackTrailer(std::size_t image_size) {
  Bytes trailer(0x117);
  Append(trailer, AsBytes("Packed file is corrupt"));
  trailer.resize(trailer.size() + 16 * 2);
  StoreSize(trailer, 6, kU16Le, trailer.size());
  StoreSize(trailer, 12, kU16Le, image_size / 16);
  trailer[14] = 1;
  trailer[16] = 'R';
  trailer[17] = 'B';
  return trailer;
}

Bytes BuildGameFile(const WastelandSpec& spec, std::size_t disk, Bytes& image) {
  Bytes file;
  for (std::size_t index = 0; index < spec.map_counts[disk]; ++index) {
    const std::size_t location = wasteland::ShippedLocation(disk, index);
    const std::size_t edge = wasteland::ShippedEdge(location);
    const WastelandMapBlock map = BuildWastelandMap(spec, disk, edge, location);
    StoreSize(image, tables::kMapOffsets[disk].offset + 4 * index, kU32Le, file.size());
    StoreSize(image, tables::kLocations.offset + location, kU8, tables::LocationEntry(disk, index));
    StoreSize(image, tables::kMapEdges.offset + location, kU8, edge);
    StoreSize(image, tables::kMapSizes.offset + 2 * location, kU16Le, map.stored.size());
    StoreSize(image, tables::kTileOffsets.offset + 2 * location, kU16Le, map.tile_offset);
    Append(file, map.stored);
  }
  StoreSize(image, tables::kSavegameOffsets[disk].offset, kU16Le, file.size());
  StoreSize(image, tables::kSavegameOffsets[disk].offset + 3, kU16Le, file.size() >> 16);
  const Bytes savegame = BuildWastelandSavegame(disk, spec.serials[disk]);
  StoreSize(image, tables::kSavegameLength.offset, kU16Le, savegame.size());
  Append(file, savegame);
  const std::size_t shops = file.size();
  for (std::uint8_t index = 0; index < wasteland::kShippedShopCounts[disk]; ++index) {
    if (disk == 0)
      StoreSize(image, tables::kShopOffsets.offset + 2 * index, kU16Le, file.size() - shops);
    Append(file, BuildWastelandShop(disk, index + 1));
  }
  return file;
}

}  // namespace

Bytes BuildDosProgram(ByteView image, bool packed) {
  Bytes file{'M', 'Z'};
  file.resize(kDosHeaderSize);
  StoreSize(file, 0x08, kU16Le, kDosHeaderSize / 16);
  Append(file, packed ? Exepack(image) : ToBytes(image));
  if (packed) {
    StoreSize(file, 0x14, kU16Le, 18);
    StoreSize(file, 0x16, kU16Le, (file.size() - kDosHeaderSize) / 16);
    Append(file, ExepackTrailer(image.size()));
  }
  StoreSize(file, 0x02, kU16Le, file.size() % 512);
  StoreSize(file, 0x04, kU16Le, (file.size() + 511) / 512);
  return file;
}

std::map<std::string, Bytes> BuildWastelandGame(const WastelandSpec& spec) {
  Bytes image(kWastelandImageSize);
  std::iota(&image[tables::kLocations.offset],
            &image[tables::kLocations.offset + tables::kLocations.size], std::uint8_t{0});
  const Bytes names = wasteland::PackStrings(wasteland::ShippedNames());
  std::copy(names.begin(), names.end(), &image[tables::kNames.offset]);
  std::map<std::string, Bytes> files;
  files["MASTER1"] = files["GAME1"] = BuildGameFile(spec, 0, image);
  files["MASTER2"] = files["GAME2"] = BuildGameFile(spec, 1, image);
  files["WL.EXE"] = BuildDosProgram(image, spec.packed);
  return files;
}

}  // namespace wastefs::testing
