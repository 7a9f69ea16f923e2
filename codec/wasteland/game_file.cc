#include "codec/wasteland/game_file.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/wasteland/action_tables.h"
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
  for (const BlockPlace& found : proved) {
    const auto entry = std::find_if(listed.begin(), listed.end(), [&](const BlockPlace& place) {
      return place.offset == found.offset && place.kind == found.kind;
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

std::string DescribeLack(ActionClass action_class) {
  return fmt::format("squares have class {:x} ({}), and no table of such actions can be read",
                     static_cast<unsigned>(action_class), NameOf(action_class));
}

}  // namespace

GameFile::GameFile(std::string name, std::size_t disk, Bytes stored, const Executable* executable)
    : name_(std::move(name)), stored_(std::move(stored)), disk_(DiskOf(stored_, disk)) {
  layout_ = Within(name_, [&] { return Locate(executable); });
  blocks_.resize(layout_.size());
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
  Layout layout = CompleteLayout(stored_, disk_, proved);
  AddShippedLocations(layout, disk_);
  return layout;
}

bool GameFile::Confirms(const Layout& listed) const {
  return listed.back().offset + listed.back().size == stored_.size() &&
         std::all_of(listed.begin(), listed.end(), [&](const BlockPlace& place) {
           return HasMagic(Stored(place), disk_) &&
                  (place.kind != BlockKind::kMap || HasTileHeader(Stored(place), place.shape));
         });
}

std::size_t GameFile::Count(BlockKind kind) const {
  return static_cast<std::size_t>(std::count_if(
      layout_.begin(), layout_.end(), [&](const BlockPlace& place) { return place.kind == kind; }));
}

ByteView GameFile::Stored(const BlockPlace& place) const {
  const ByteView rest = ByteView(stored_).subspan(std::min(place.offset, stored_.size()));
  return rest.first(std::min(place.size, rest.size()));
}

const BlockPlace& GameFile::PlaceOf(BlockKind kind, std::size_t index) const {
  for (const BlockPlace& place : layout_) {
    if (place.kind == kind && place.index == index) return place;
  }
  Fail(Code::kDamaged, "{}: truncated: the file ends at {} without it",
       Describe({.kind = kind, .index = index}), stored_.size());
}

std::size_t GameFile::PositionOf(const BlockPlace& place) const {
  return static_cast<std::size_t>(&place - layout_.data());
}

void GameFile::RequireWhole(const BlockPlace& place) const {
  if (place.offset + place.size > stored_.size()) {
    Fail(Code::kDamaged, "truncated: the block ends at {} and the file at {}",
         place.offset + place.size, stored_.size());
  }
}

std::unique_ptr<Block> GameFile::Decode(const BlockPlace& place) const {
  RequireWhole(place);
  const ByteView stored = Stored(place);
  if (!HasMagic(stored, disk_)) {
    Fail(Code::kDamaged, "offset {}: the block does not begin with {}", place.offset,
         MagicOf(disk_));
  }
  if (place.kind == BlockKind::kMap) {
    if (place.shape.edge == 0) {
      Fail(Code::kDamaged, "offset {}: {}wrong checksum or damaged tiles", place.offset,
           place.offset + place.size == stored_.size() ? "truncated, or " : "");
    }
    return std::make_unique<Map>(stored, place.shape);
  }
  if (place.size != (place.kind == BlockKind::kShop ? kShopBlockSize : kSavegameBlockSize)) {
    Fail(Code::kDamaged, "offset {}: truncated to {} bytes", place.offset, place.size);
  }
  if (place.kind == BlockKind::kShop) return std::make_unique<Shop>(stored);
  return std::make_unique<Savegame>(stored);
}

Block& GameFile::Open(const BlockPlace& place) {
  std::unique_ptr<Block>& block = blocks_[PositionOf(place)];
  if (!block) block = Within(Describe(place), [&] { return Decode(place); });
  return *block;
}

bool GameFile::CanOpen(BlockKind kind, std::size_t index) {
  try {
    Open(PlaceOf(kind, index));
    return true;
  } catch (const Error&) {
    return false;
  }
}

void GameFile::Replace(const BlockPlace& place, ByteView decoded) {
  if (place.kind != BlockKind::kMap) return Open(place).Replace(decoded);
  Map& map = OpenMap(place);
  const std::vector<ActionClass> before = ClassesLackingTable(map);
  map.Replace(decoded);
  for (const ActionClass lacking : ClassesLackingTable(map)) {
    if (std::count(before.begin(), before.end(), lacking) == 0)
      throw Error(Code::kInvalid, DescribeLack(lacking));
  }
}

bool GameFile::RestoreMap(const BlockPlace& place, GameFile& clean) {
  Within(Describe(place), [&] { RequireWhole(place); });
  const BlockPlace& source = clean.PlaceOf(BlockKind::kMap, place.index);
  Map& map = clean.OpenMap(source);
  Within(clean.Describe(source), [&] { map.DecodeAll(); });
  if (source.offset != place.offset || source.size != place.size ||
      (place.shape.edge != 0 && source.shape != place.shape)) {
    Fail(Code::kInvalid,
         "{}: its place or size differs from that in {}, so it is from another version of the game",
         clean.Describe(source), name_);
  }
  const ByteView bytes = clean.Stored(source);
  if (AsText(bytes) == AsText(Stored(place))) return false;
  std::copy(bytes.begin(), bytes.end(), &stored_[place.offset]);
  blocks_[PositionOf(place)].reset();
  is_restored_ = true;
  return true;
}

Problems GameFile::Check() {
  Problems problems;
  const auto attempt = [&](const auto& work) {
    try {
      work();
    } catch (const Error& error) {
      problems.push_back(ErrorIn(name_, error.what()));
    }
  };
  for (const BlockPlace& place : layout_) {
    attempt([&] {
      // Not kept: the next block can reuse its memory.
      Within(place.Name(), [&] {
        const std::unique_ptr<Block> block = Decode(place);
        block->DecodeAll();
        if (place.kind != BlockKind::kMap) return;
        for (const ActionClass lacking : ClassesLackingTable(static_cast<Map&>(*block))) {
          problems.push_back(
              {Severity::kWarning, name_, 0, place.Name() + ": " + DescribeLack(lacking)});
        }
      });
    });
  }
  attempt([&] { PlaceOf(BlockKind::kSavegame); });
  for (std::size_t index = 0; index < kShippedShopCounts[disk_]; ++index) {
    attempt([&] { PlaceOf(BlockKind::kShop, index); });
  }
  return problems;
}

std::optional<Bytes> GameFile::Encode() {
  std::optional<Bytes> file;
  if (is_restored_) file = stored_;
  for (const BlockPlace& place : layout_) {
    const std::unique_ptr<Block>& block = blocks_[PositionOf(place)];
    if (!block) continue;
    const Bytes encoded = Within(place.Name(), [&] { return block->Encode(disk_); });
    if (AsText(encoded) == AsText(Stored(place))) continue;
    if (!file) file = stored_;
    std::copy(encoded.begin(), encoded.end(), &(*file)[place.offset]);
  }
  return file;
}

}  // namespace wastefs::wasteland
