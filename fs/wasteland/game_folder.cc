#include "fs/wasteland/game_folder.h"

#include <algorithm>

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "codec/wasteland/shipped.h"

namespace wastefs::wasteland {
namespace {

// The interiors of derelict buildings have many locations and share two maps.
constexpr std::size_t SharedInterior(std::size_t location) {
  if (location < 128 || location > 252) return location;
  return location < 192 ? 5 : 11;
}

Problem Misnamed(const GameFile& file) {
  return {.file = file.name(),
          .cause = fmt::format(
              "begins with {}, as the blocks of {} do: the files were swapped or copied over",
              MagicOf(file.disk()), kGameFileNames[file.disk()]),
          .part = BlockExtent().Name(),
          .repair = "put each back under its own name"};
}

}  // namespace

store::Folder* FindGameFolder(store::Workspace& workspace, store::Folder& given) {
  for (const std::string_view below : {"", "data/", "rom/data/"}) {
    for (const std::string_view name : kGameFileNames) {
      const std::optional<std::string> found = given.Find(std::string(below).append(name));
      if (found)
        return below.empty() ? &given : &workspace.Open(JoinPath(given.path(), ParentPath(*found)));
    }
  }
  return nullptr;
}

store::Folder& FolderWith(std::string_view name, store::Workspace& workspace, store::Folder& game) {
  if (game.Find(name) || !EqualsIgnoringCase(BaseName(game.path()), "data")) return game;
  store::Folder& around = workspace.Open(ParentPath(game.path()));
  return around.Find(name) ? around : game;
}

class GameFolder::Document final : public store::Document {
 public:
  explicit Document(GameFile game_file) : file(std::move(game_file)) {}

  std::optional<Bytes> Encode() override { return file.Encode(); }

  // Decoded in full, a file takes a few times its size.
  std::size_t Footprint() const override { return 4 * file.size(); }

  GameFile file;
};

GameFolder::GameFolder(store::Workspace& workspace, store::Folder& folder, FileNames file_names)
    : workspace_(workspace), folder_(folder) {
  ReadExecutable();
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
    disks_[disk].name = std::move(file_names[disk]);
    if (!FileName(disk).empty()) disks_[disk].error = DamageIn([&] { ReadDisk(disk); });
  }
  SortOutSwappedFiles();
  for (const Disk& disk : disks_) {
    if (disk.error) problems_.push_back(disk.error->problem());
  }
  if (workspace.access() == store::Access::kEdit) RequireNoWriter();
  RequireAnyFile();
}

void GameFolder::ReadExecutable() {
  store::Folder& folder = FolderWith(kExecutableName, workspace_, folder_);
  const std::optional<std::string> found = folder.Find(kExecutableName);
  const std::string name = found.value_or(std::string(kExecutableName));
  executable_path_ = JoinPath(folder.path(), name);
  executable_name_ = &folder == &folder_ ? name : "../" + name;
  if (!found) return DistrustExecutable(Severity::kWarning, "is missing");
  if (const auto error = DamageIn([&] { executable_.emplace(folder.Read(name)); })) {
    DistrustExecutable(
        Severity::kError,
        error->problem().Text() + "; it does not match the game's files and is not used");
  }
}

void GameFolder::DistrustExecutable(Severity severity, std::string_view cause) {
  problems_.push_back({.severity = severity,
                       .file = executable_name_,
                       .cause = fmt::format("{}; blocks were located by their checksums", cause)});
}

void GameFolder::ReadDisk(std::size_t disk) {
  std::string& name = disks_[disk].name;
  const std::optional<std::string> spelling = folder_.Find(name);
  if (!spelling) FailIn(name, Code::kNotFound, "is missing");
  name = *spelling;
  if (folder_.IsBeingWritten(name)) {
    FailIn(name, Code::kBusy, "is being written by another program; quit the game first");
  }
  disks_[disk].document = folder_.Load<Document>(name, [&] {
    return std::make_shared<Document>(GameFile(name, disk, folder_.Read(name), executable()));
  });
  if (const std::string& how = FindFile(disk)->mismatch(); !how.empty()) {
    DistrustExecutable(Severity::kError,
                       fmt::format("does not match {}: {}; it is not used", name, how));
  }
}

void GameFolder::SortOutSwappedFiles() {
  const auto is_misnamed = [&](std::size_t disk) {
    return FindFile(disk) != nullptr && FindFile(disk)->disk() != disk;
  };
  if (is_misnamed(0) && is_misnamed(1)) {
    if (workspace_.access() == store::Access::kEdit) throw Error(Misnamed(File(0)));
    for (const GameFile* const file : Files()) problems_.push_back(Misnamed(*file));
    std::swap(disks_[0], disks_[1]);
  }
  for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
    if (!is_misnamed(disk)) continue;
    disks_[disk].error = Error(Misnamed(File(disk)));
    disks_[disk].document.reset();
  }
}

void GameFolder::RequireNoWriter() const {
  for (const Disk& disk : disks_) {
    if (disk.error && disk.error->code() == Code::kBusy) throw Error(*disk.error);
  }
}

void GameFolder::RequireAnyFile() {
  std::optional<Error> cause;
  for (const Disk& disk : disks_) {
    if (disk.document || (disk.error && disk.error->code() == Code::kBusy)) return;
    if (disk.error && (!cause || cause->code() == Code::kNotFound)) cause = disk.error;
  }
  if (cause) throw cause->As(Code::kDamaged);
}

GameFile* GameFolder::FindFile(std::size_t disk) {
  return disks_[disk].document ? &disks_[disk].document->file : nullptr;
}

GameFile& GameFolder::File(std::size_t disk) {
  if (disks_[disk].error) throw Error(*disks_[disk].error);
  if (!disks_[disk].document)
    FailIn(kGameFileNames[disk], Code::kNotFound, "is not part of this source");
  return disks_[disk].document->file;
}

std::vector<GameFile*> GameFolder::Files() {
  std::vector<GameFile*> files{FindFile(0), FindFile(1)};
  std::erase(files, nullptr);
  return files;
}

std::vector<FileBlock> GameFolder::Blocks(BlockKind kind) {
  std::vector<FileBlock> blocks;
  for (GameFile* const file : Files()) {
    for (const BlockExtent& extent : file->layout()) {
      if (extent.kind == kind) blocks.push_back({*file, extent});
    }
  }
  return blocks;
}

std::array<std::optional<std::int64_t>, kDiskCount> GameFolder::Serials() {
  std::array<std::optional<std::int64_t>, kDiskCount> serials;
  for (GameFile* const file : Files()) {
    if (file->CanOpen(BlockKind::kSavegame)) {
      serials[file->disk()] = GetNumber(file->OpenSavegame().body(), kSerial);
    }
  }
  return serials;
}

std::size_t GameFolder::CurrentDisk() {
  RequireNoWriter();
  const auto serials = Serials();
  if (!serials[0] && !serials[1])
    Fail(Code::kDamaged, "no savegame can be read; `status` says why");
  return serials[1] > serials[0] ? 1 : 0;
}

std::vector<FileBlock> GameFolder::Shops() {
  std::vector<FileBlock> shops;
  for (const FileBlock& shop : Blocks(BlockKind::kShop)) {
    if (shop.file.CanOpen(BlockKind::kShop, shop.extent.index)) shops.push_back(shop);
  }
  return shops;
}

ByteView GameFolder::ItemRecord(std::size_t item) {
  const std::vector<FileBlock> shops = Shops();
  if (shops.empty() || item >= kItemCount) return {};
  return shops.front().file.OpenShop(shops.front().extent).Item(item);
}

const IdNames& GameFolder::names() {
  if (names_) return *names_;
  const std::vector<GameFile*> files = Files();
  Strings table;
  if (executable_ && std::ranges::none_of(files, &GameFile::is_scanned)) {
    table = executable_->ReadNames();
    names_source_ = executable_name_;
  }
  if (table.empty()) {
    const bool fits = std::ranges::any_of(files, &GameFile::has_shipped_maps);
    if (fits) table = ShippedNames();
    names_source_ = fits ? "the built-in table, since the maps are those of the shipped game"
                         : "nowhere, so ids are shown; put the game's WL.EXE beside the files";
  }
  return names_.emplace(table);
}

std::string_view GameFolder::NamesSource() {
  names();
  return names_source_;
}

std::optional<FileBlock> GameFolder::FindLocation(std::size_t location) {
  for (GameFile* const file : Files()) {
    const auto map = std::ranges::find(file->layout(), std::optional(SharedInterior(location)),
                                       &BlockExtent::location);
    if (map != file->layout().end()) return FileBlock{*file, *map};
  }
  return std::nullopt;
}

std::size_t GameFolder::EdgeOf(std::size_t location) {
  const std::optional<FileBlock> map = FindLocation(location);
  return map ? map->extent.shape.edge : 0;
}

bool GameFolder::LacksLocation(std::size_t location) {
  return !FindLocation(location) && Files().size() == kDiskCount &&
         std::ranges::all_of(Files(), &GameFile::has_locations);
}

}  // namespace wastefs::wasteland
