#include "codec/wasteland/executable.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/wasteland/map.h"
#include "codec/wasteland/numbers.h"
#include "codec/wasteland/savegame.h"
#include "codec/wasteland/shop.h"

namespace wastefs::wasteland {
namespace {

constexpr std::size_t kParagraph = 16;

// In the MZ header.
constexpr std::size_t kHeaderParagraphsAt = 0x08;
constexpr std::size_t kCodeSegmentAt = 0x16;

// In the EXEPACK header, which lies at the code segment. An older one lacks the skip length.
constexpr std::size_t kImageParagraphsAt = 12;
constexpr std::size_t kSkipLengthAt = 14;
constexpr std::size_t kPackerMarkAt = 16;

constexpr std::uint8_t kFillCommand = 0xB0;
constexpr std::uint8_t kCopyCommand = 0xB2;
constexpr std::uint8_t kLastCommandBit = 1;

bool HasPackerMark(ByteView file, std::size_t offset) {
  return offset < file.size() && AsText(file.subspan(offset)).starts_with("RB");
}

void CheckTables(const Layout& layout, std::size_t disk) {
  std::size_t end = 0;
  for (const BlockExtent& extent : layout) {
    const auto refuse = [&](std::string_view cause) {
      Fail(Code::kDamaged, "its tables do not describe a game: {} of GAME{} {}", extent.Name(),
           disk + 1, cause);
    };
    if (extent.offset != end) refuse(fmt::format("starts at {}, not {}", extent.offset, end));
    if (extent.kind == BlockKind::kMap && !IsPossible(extent.shape, extent.size)) {
      refuse("has an impossible edge or tile offset");
    }
    if (extent.kind == BlockKind::kSavegame && extent.size != kSavegameBlockSize) {
      refuse(fmt::format("has {} bytes", extent.size));
    }
    end += extent.size;
  }
}

}  // namespace

LoadImage::LoadImage(Bytes file) : file_(std::move(file)) {
  if (!AsText(file_).starts_with("MZ")) Fail(Code::kDamaged, "not a DOS program");
  const std::size_t begin = U16At(file_, kHeaderParagraphsAt) * kParagraph;
  if (begin > file_.size()) Fail(Code::kDamaged, "truncated inside its header");
  const std::size_t packer = begin + U16At(file_, kCodeSegmentAt) * kParagraph;
  const bool has_skip_length = HasPackerMark(file_, packer + kPackerMarkAt);
  if (!has_skip_length && !HasPackerMark(file_, packer + kSkipLengthAt)) {
    size_ = file_.size() - begin;
    runs_.push_back({.size = size_, .source = begin});
    return;
  }
  const std::size_t skip = has_skip_length ? U16At(file_, packer + kSkipLengthAt) : 1;
  if (skip == 0 || (skip - 1) * kParagraph > packer - begin) {
    Fail(Code::kDamaged, "the EXEPACK header is damaged");
  }
  size_ = U16At(file_, packer + kImageParagraphsAt) * kParagraph;
  ReadCommands(begin, packer - (skip - 1) * kParagraph);
}

// Commands run from the end of the packed data towards its start, and fill the image likewise.
void LoadImage::ReadCommands(std::size_t begin, std::size_t end) {
  const auto step_back = [&](std::size_t size) {
    if (size > end - begin) Fail(Code::kDamaged, "offset {}: the packed data ends early", end);
    return end -= size;
  };
  while (end > begin && file_[end - 1] == 0xFF) --end;
  std::size_t unfilled = size_;
  for (bool last = false; !last;) {
    const std::uint8_t command = file_[step_back(1)];
    const std::size_t size = U16At(file_, step_back(2));
    last = (command & kLastCommandBit) != 0;
    const bool repeats = (command & ~kLastCommandBit) == kFillCommand;
    if ((!repeats && (command & ~kLastCommandBit) != kCopyCommand) || size > unfilled) {
      Fail(Code::kDamaged, "offset {}: not an EXEPACK command", end + 2);
    }
    unfilled -= size;
    runs_.push_back({unfilled, size, step_back(repeats ? 1 : size), repeats});
  }
  // The start of the image was never packed.
  runs_.push_back({.size = std::min(unfilled, end - begin), .source = begin});
}

Bytes LoadImage::Read(std::size_t offset, std::size_t size) const {
  if (offset + size > size_) {
    Fail(Code::kDamaged, "truncated, or another program: its {} bytes end before the game's tables",
         size_);
  }
  Bytes bytes(size);
  for (const Run& run : runs_) {
    const std::size_t end = std::min(offset + size, run.offset + run.size);
    for (std::size_t at = std::max(offset, run.offset); at < end; ++at) {
      bytes[at - offset] = file_[run.source + (run.repeats ? 0 : at - run.offset)];
    }
  }
  return bytes;
}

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
                    .offset = U32At(offsets, 4 * index),
                    .size = U16At(sizes, 2 * location),
                    .shape = {edges[location], U16At(tile_offsets, 2 * location)},
                    .location = location});
  }
  return maps;
}

void Executable::AddSavegameAndShops(std::size_t disk, Layout& layout) const {
  const Bytes operands = Read(image::kSavegameOffsets[disk]);
  const std::size_t offset = U16At(operands, 0) | U16At(operands, 3) << 16;
  const std::size_t size = U16At(Read(image::kSavegameLength), 0);
  layout.push_back({.kind = BlockKind::kSavegame, .offset = offset, .size = size});
  // GAME2's one list follows its savegame, and has no entry.
  const Bytes shops = disk == 0 ? Read(image::kShopOffsets) : Bytes(2);
  for (std::size_t index = 0; index < shops.size() / 2; ++index) {
    layout.push_back({.kind = BlockKind::kShop,
                      .index = index,
                      .offset = offset + size + U16At(shops, 2 * index),
                      .size = kShopBlockSize});
  }
}

Strings Executable::ReadNames() const {
  Strings names;
  DamageIn([&] { names = UnpackStrings(Read(image::kNames)); });
  return names.size() < kSkillCount + kItemCount ? Strings{} : names;
}

}  // namespace wastefs::wasteland
