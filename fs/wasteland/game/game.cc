#include "fs/wasteland/game/game.h"

#include <algorithm>

#include "codec/wasteland/shipped.h"
#include "fs/wasteland/game/install.h"

namespace wastefs::wasteland {
namespace {

// The interiors of derelict buildings have many locations and share two maps.
constexpr std::size_t SharedInterior(std::size_t location) {
  if (location < 128) return location;
  return location < 192 ? 5 : 11;
}

}  // namespace

class Game::Document final : public store::Document {
 public:
  explicit Document(GameFile game_file) : file(std::move(game_file)) {}

  std::optional<Bytes> Encode() override { return file.Encode(); }

  // Decoded in full, a file takes a few times its size.
  std::size_t Footprint() const override { return 4 * file.size(); }

  GameFile file;
};

Game::Game(store::Workspace& workspace, store::Folder& folder, FileNames file_names)
    : workspace_(workspace), folder_(folder) {
  ReadExecutable();
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
    disks_[disk].name = std::move(file_names[disk]);
    ReadDisk(disk);
  }
  SortOutSwappedFiles();
  if (workspace.access() == store::Access::kEdit) GuardEdit();
}

void Game::ReadExecutable() {
  store::Folder& folder = FolderWith(kExecutableName, workspace_, folder_);
  const std::optional<std::string> name = folder.Find(kExecutableName);
  executable_path_ = folder.path() + '/' + name.value_or(std::string(kExecutableName));
  if (!name) return;
  executable_name_ = &folder == &folder_ ? *name : "../" + *name;
  try {
    executable_.emplace(folder.Read(*name));
  } catch (const Error& error) {
    if (error.code() == Code::kChanged) throw;
    executable_error_ = error.what();
  }
}

void Game::ReadDisk(std::size_t disk) {
  Disk& slot = disks_[disk];
  if (slot.name.empty()) return;
  try {
    const std::optional<std::string> spelling = folder_.Find(slot.name);
    if (!spelling) Fail(Code::kNotFound, "{}: is missing", slot.name);
    slot.name = *spelling;
    if (folder_.IsBeingWritten(slot.name)) {
      Fail(Code::kBusy, "{}: is being written by another program; quit the game first", slot.name);
    }
    slot.document = folder_.Load<Document>(slot.name, [&] {
      return std::make_shared<Document>(
          GameFile(slot.name, disk, folder_.Read(slot.name), executable()));
    });
  } catch (const Error& error) {
    if (error.code() == Code::kChanged) throw;
    slot.error = error;
  }
}

void Game::SortOutSwappedFiles() {
  const auto is_misnamed = [&](std::size_t disk) {
    return FindFile(disk) != nullptr && FindFile(disk)->disk() != disk;
  };
  is_swapped_ = is_misnamed(0) && is_misnamed(1);
  if (is_swapped_) return std::swap(disks_[0], disks_[1]);
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
    if (!is_misnamed(disk)) continue;
    disks_[disk].document.reset();
    disks_[disk].error = Error(Code::kDamaged, DescribeSwap(disks_[disk].name, 1 - disk));
  }
}

std::string DescribeSwap(std::string_view name, std::size_t held_disk) {
  return fmt::format(
      "{}: map-00: begins with {}, as the blocks of {} do: the files were swapped or copied over; "
      "put each back under its own name",
      name, MagicOf(held_disk), kGameFileNames[held_disk]);
}

void Game::RequireNoWriter() const {
  for (const Disk& disk : disks_) {
    if (disk.error && disk.error->code() == Code::kBusy) throw Error(*disk.error);
  }
}

void Game::GuardEdit() {
  if (is_swapped_) throw Error(Code::kDamaged, DescribeSwap(FileName(1), 1));
  RequireNoWriter();
  const auto serials = Serials();
  if (serials[0] && serials[0] == serials[1]) workspace_.BeforeEncoding([this] { BreakTie(); });
}

// Nobody knows which of two equal serials the game takes, so the copy behind `save` is made to win.
void Game::BreakTie() {
  const auto serials = Serials();
  Savegame& savegame = File(0).OpenSavegame();
  if (serials[0] == serials[1] && savegame.IsEdited()) {
    SetNumber(savegame.body(), kSerial, *serials[0] + 1);
  }
}

GameFile* Game::FindFile(std::size_t disk) {
  return disks_[disk].document ? &disks_[disk].document->file : nullptr;
}

GameFile& Game::File(std::size_t disk) {
  if (disks_[disk].error) throw Error(*disks_[disk].error);
  if (!disks_[disk].document)
    Fail(Code::kNotFound, "{}: is not part of this source", kGameFileNames[disk]);
  return disks_[disk].document->file;
}

std::vector<GameFile*> Game::Files() {
  std::vector<GameFile*> files{FindFile(0), FindFile(1)};
  std::erase(files, nullptr);
  return files;
}

void Game::RequireAnyFile() {
  if (!Files().empty()) return;
  std::string causes;
  for (const Disk& disk : disks_) {
    if (!disk.error) continue;
    if (disk.error->code() == Code::kBusy) return;
    causes.append(causes.empty() ? "" : "; ").append(disk.error->what());
  }
  throw Error(Code::kDamaged, causes);
}

std::array<std::optional<std::int64_t>, kDiskCount> Game::Serials() {
  std::array<std::optional<std::int64_t>, kDiskCount> serials;
  for (GameFile* const file : Files()) {
    if (file->CanOpen(BlockKind::kSavegame)) {
      serials[file->disk()] = GetNumber(file->OpenSavegame().body(), kSerial);
    }
  }
  return serials;
}

std::size_t Game::CurrentDisk() {
  RequireNoWriter();
  const auto serials = Serials();
  if (!serials[0] && !serials[1])
    Fail(Code::kDamaged, "no savegame can be read; `status` says why");
  return serials[1] > serials[0] ? 1 : 0;
}

std::vector<BlockIn> Game::Shops() {
  std::vector<BlockIn> shops;
  for (GameFile* const file : Files()) {
    for (const BlockPlace& place : file->layout()) {
      if (place.kind == BlockKind::kShop && file->CanOpen(place.kind, place.index)) {
        shops.push_back({*file, place});
      }
    }
  }
  return shops;
}

Shop* Game::ItemTable() {
  const std::vector<BlockIn> shops = Shops();
  return shops.empty() ? nullptr : &shops.front().file.OpenShop(shops.front().place);
}

const Names& Game::names() {
  if (names_) return *names_;
  const std::vector<GameFile*> files = Files();
  Strings table;
  if (std::none_of(files.begin(), files.end(), [](auto file) { return file->is_scanned(); }) &&
      executable_) {
    table = executable_->ReadNames();
    names_source_ = executable_name_;
  }
  if (table.empty()) {
    const bool fits = std::any_of(files.begin(), files.end(), [](auto file) {
      return HasShippedMaps(file->layout(), file->disk());
    });
    if (fits) table = ShippedNames();
    names_source_ = fits ? "the built-in table, since the maps are those of the shipped game"
                         : "nowhere, so ids are shown; put the game's WL.EXE beside the files";
  }
  return names_.emplace(table);
}

std::string_view Game::NamesSource() {
  names();
  return names_source_;
}

std::string_view Game::PlaceName(const BlockIn& map) {
  if (!map.place.location || !HasShippedMaps(map.file.layout(), map.file.disk())) return {};
  if (places_.empty()) places_ = ShippedPlaces();
  return places_[*map.place.location];
}

std::optional<BlockIn> Game::FindLocation(std::size_t location) {
  for (GameFile* const file : Files()) {
    for (const BlockPlace& place : file->layout()) {
      if (place.location == SharedInterior(location)) return BlockIn{*file, place};
    }
  }
  return std::nullopt;
}

bool Game::KnowsAllLocations() {
  const std::vector<GameFile*> files = Files();
  return files.size() == kDiskCount &&
         std::all_of(files.begin(), files.end(), [](auto file) { return file->has_locations(); });
}

}  // namespace wastefs::wasteland
