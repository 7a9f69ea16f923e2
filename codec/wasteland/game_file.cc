#include "codec/wasteland/game_file.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/wasteland/action.h"
#include "codec/wasteland/scan.h"
#include "codec/wasteland/shipped.h"

namespace wastefs::wasteland {
namespace {

std::size_t CountMagics(ByteView file, std::size_t disk) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = AsText(file).find(MagicOf(disk), at)) != std::string::npos; ++at) {
    ++count;
  }
  return count;
}

std::size_t DiskOf(ByteView file, std::size_t expected) {
  if (HasMagic(file, expected)) return expected;
  return CountMagics(file, 1 - expected) > CountMagics(file, expected) ? 1 - expected : expected;
}

// The first proved block that the tables do not have.
std::string FindMismatch(const Layout& proved, const Layout& listed) {
  for (const BlockExtent& found : proved) {
    const auto entry = std::find_if(listed.begin(), listed.end(), [&](const BlockExtent& extent) {
      return extent.offset == found.offset && extent.kind == found.kind;
    });
    if (entry == listed.end()) {
      return fmt::format("its tables lack the block at offset {}", found.offset);
    }
    if (entry->shape != found.shape) {
      return fmt::format("it gives {} edge {} and tiles at {}, not {} and {}", entry->Name(),
                         entry->shape.edge, entry->shape.tile_offset, found.shape.edge,
                         found.shape.tile_offset);
    }
  }
  return {};
}

}  // namespace

GameFile::GameFile(std::string name, std::size_t disk, Bytes stored, const Executable* executable)
    : name_(std::move(name)), stored_(std::move(stored)), disk_(DiskOf(stored_, disk)) {
  layout_ = WithinFile(name_, [&] { return Locate(executable); });
  blocks_.resize(layout_.size());
  has_shipped_maps_ = HasShippedMaps(layout_, disk_);
  for (BlockExtent& extent : layout_) {
    if (has_shipped_maps_ && extent.kind == BlockKind::kMap)
      extent.location = ShippedLocation(disk_, extent.index);
  }
}

std::string_view GameFile::PlaceName(const BlockExtent& map) const {
  return has_shipped_maps_ ? ShippedPlace(ShippedLocation(disk_, map.index)) : "";
}

Layout GameFile::Locate(const Executable* executable) {
  if (executable != nullptr && Confirms(executable->LayoutOf(disk_))) {
    return executable->LayoutOf(disk_);
  }
  if (stored_.size() > kMaxGameFileSize) {
    Fail(Code::kTooLarge, "a game's file has at most {} bytes", kMaxGameFileSize);
  }
  const Layout proved = FindProvedBlocks(stored_, disk_);
  if (proved.empty() && !HasMagic(stored_, disk_)) {
    Fail(Code::kDamaged, "{}: no block begins with {}",
         stored_.size() < kMagicSize ? "truncated" : "not a file of Wasteland", MagicOf(disk_));
  }
  if (executable != nullptr) {
    // Either the file is damaged or the tables are another game's, and the sound blocks tell which.
    mismatch_ = FindMismatch(proved, executable->LayoutOf(disk_));
    if (mismatch_.empty()) return executable->LayoutOf(disk_);
  }
  is_scanned_ = true;
  return CompleteLayout(stored_, disk_, proved);
}

bool GameFile::Confirms(const Layout& listed) const {
  return listed.back().offset + listed.back().size == stored_.size() &&
         std::all_of(listed.begin(), listed.end(), [&](const BlockExtent& extent) {
           return HasMagic(Stored(extent), disk_) &&
                  (extent.kind != BlockKind::kMap || HasTileHeader(Stored(extent), extent.shape));
         });
}

std::size_t GameFile::Count(BlockKind kind) const {
  return static_cast<std::size_t>(
      std::count_if(layout_.begin(), layout_.end(),
                    [&](const BlockExtent& extent) { return extent.kind == kind; }));
}

ByteView GameFile::Stored(const BlockExtent& extent) const {
  const ByteView rest = ByteView(stored_).subspan(std::min(extent.offset, stored_.size()));
  return rest.first(std::min(extent.size, rest.size()));
}

const BlockExtent& GameFile::ExtentOf(BlockKind kind, std::size_t index) const {
  for (const BlockExtent& extent : layout_) {
    if (extent.kind == kind && extent.index == index) return extent;
  }
  throw Error({.file = name_,
               .cause = fmt::format("truncated: the file ends at {} without it", stored_.size()),
               .part = BlockExtent{kind, index}.Name()});
}

std::size_t GameFile::PositionOf(const BlockExtent& extent) const {
  return static_cast<std::size_t>(&extent - layout_.data());
}

void GameFile::RequireWhole(const BlockExtent& extent) const {
  if (extent.offset + extent.size > stored_.size()) {
    Fail(Code::kDamaged, "truncated: the block ends at {} and the file at {}",
         extent.offset + extent.size, stored_.size());
  }
}

std::unique_ptr<MsqBlock> GameFile::Decode(const BlockExtent& extent) const {
  RequireWhole(extent);
  const ByteView stored = Stored(extent);
  if (!HasMagic(stored, disk_)) {
    Fail(Code::kDamaged, "offset {}: the block does not begin with {}", extent.offset,
         MagicOf(disk_));
  }
  if (extent.kind == BlockKind::kMap) {
    if (extent.shape.edge == 0) {
      Fail(Code::kDamaged, "offset {}: {}wrong checksum or damaged tiles", extent.offset,
           extent.offset + extent.size == stored_.size() ? "truncated, or " : "");
    }
    return std::make_unique<Map>(stored, extent.shape);
  }
  if (extent.size != (extent.kind == BlockKind::kShop ? kShopBlockSize : kSavegameBlockSize)) {
    Fail(Code::kDamaged, "offset {}: truncated to {} bytes", extent.offset, extent.size);
  }
  if (extent.kind == BlockKind::kShop) return std::make_unique<Shop>(stored);
  return std::make_unique<Savegame>(stored);
}

MsqBlock& GameFile::Open(const BlockExtent& extent) {
  std::unique_ptr<MsqBlock>& block = blocks_[PositionOf(extent)];
  if (!block) block = Inside(extent, [&] { return Decode(extent); });
  return *block;
}

bool GameFile::CanOpen(BlockKind kind, std::size_t index) {
  return !DamageIn([&] { Open(ExtentOf(kind, index)); });
}

void GameFile::Store(const BlockExtent& extent, ByteView bytes) {
  if (AsText(bytes) == AsText(Stored(extent))) return;
  std::ranges::copy(bytes, &stored_[extent.offset]);
  is_changed_ = true;
}

void GameFile::Replace(const BlockExtent& extent, ByteView decoded) {
  const auto missing_tables = [&] {
    if (extent.kind != BlockKind::kMap) return Problems();
    return FindMissingTables(OpenMap(extent), ReadActionTables(OpenMap(extent)));
  };
  const Problems before = missing_tables();
  Open(extent).Replace(decoded);
  for (const Problem& problem : missing_tables()) {
    if (std::ranges::count(before, problem) == 0) throw Error(problem);
  }
  Store(extent, Open(extent).Encode(disk_));
}

bool GameFile::RestoreMap(const BlockExtent& extent, GameFile& clean) {
  Inside(extent, [&] { RequireWhole(extent); });
  const BlockExtent& source = clean.ExtentOf(BlockKind::kMap, extent.index);
  clean.Inside(source, [&] {
    clean.Decode(source)->DecodeAll();
    if (source.offset != extent.offset || source.size != extent.size ||
        (extent.shape.edge != 0 && source.shape != extent.shape)) {
      Fail(Code::kInvalid,
           "its place or size differs from that in {}, so it is from another version of the game",
           name_);
    }
  });
  const bool differs = AsText(clean.Stored(source)) != AsText(Stored(extent));
  Store(extent, clean.Stored(source));
  blocks_[PositionOf(extent)].reset();
  return differs;
}

Problems GameFile::Check(const Inspector& inspect) {
  Problems problems;
  const auto attempt = [&](const auto& work) {
    if (const std::optional<Error> error = DamageIn(work)) problems.push_back(error->problem());
  };
  for (const BlockExtent& extent : layout_) {
    attempt([&] {
      Inside(extent, [&] {
        // Not kept: the next block can reuse its memory.
        const std::unique_ptr<MsqBlock> block = Decode(extent);
        block->DecodeAll();
        if (inspect) inspect(extent, *block, problems);
      });
    });
  }
  attempt([&] { ExtentOf(BlockKind::kSavegame); });
  for (std::size_t index = 0; index < kShippedShopCounts[disk_]; ++index) {
    attempt([&] { ExtentOf(BlockKind::kShop, index); });
  }
  return problems;
}

std::optional<Bytes> GameFile::Encode() {
  for (const BlockExtent& extent : layout_) {
    if (IsOpen(extent)) Inside(extent, [&] { Store(extent, Open(extent).Encode(disk_)); });
  }
  return is_changed_ ? std::optional(stored_) : std::nullopt;
}

}  // namespace wastefs::wasteland
