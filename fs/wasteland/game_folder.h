#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/edited_bytes.h"
#include "codec/io/error.h"
#include "codec/wasteland/game_file.h"
#include "codec/wasteland/names.h"
#include "fs/store/workspace.h"

// On the disks, all of the game lies in one folder. Steam and GOG have rom/WL.exe and
// rom/data/GAME1.
namespace wastefs::wasteland {

inline constexpr std::string_view kGameFileNames[kDiskCount] = {"GAME1", "GAME2"};
inline constexpr std::string_view kDiskDirectories[kDiskCount] = {"game1", "game2"};
inline constexpr std::string_view kExecutableName = "WL.EXE";

// The folder at or below `given` that holds GAME1 or GAME2, or null.
store::Folder* FindGameFolder(store::Workspace& workspace, store::Folder& given);

// Where a file that goes with the game's folder lies: there, or else around a folder named data.
// The game's folder if it is missing.
store::Folder& FolderWith(std::string_view name, store::Workspace& workspace, store::Folder& game);

// A block and the file that holds it, which a GameFolder owns.
struct FileBlock {
  GameFile& file;
  const BlockExtent& extent;

  // Of a map: "game1/maps/03".
  std::string MapPath() const {
    return fmt::format("{}/maps/{:02}", kDiskDirectories[file.disk()], extent.index);
  }
};

// One reading of a game's files. The root's listing owns it and the workspace outlives it, so every
// node below may refer to it and to all that it hands out.
class GameFolder {
 public:
  // The file to read as each disk; empty for one that is not part of this source.
  using FileNames = std::array<std::string, kDiskCount>;

  // Throws the cause if neither file can be shown, unless that will pass, and if the workspace is
  // for an edit that the files cannot take.
  GameFolder(store::Workspace& workspace, store::Folder& folder, FileNames file_names);

  store::Workspace& workspace() { return workspace_; }
  store::Folder& folder() { return folder_; }
  // Which values the lines of an edit state. Null when reading.
  EditedBytes* edit() { return workspace_.access() == store::Access::kEdit ? &edit_ : nullptr; }

  const std::string& FileName(std::size_t disk) const { return disks_[disk].name; }
  // Null if it is missing or cannot be read, and File then throws the cause.
  GameFile* FindFile(std::size_t disk);
  GameFile& File(std::size_t disk);
  std::vector<GameFile*> Files();
  // Of both files, sound or not.
  std::vector<FileBlock> Blocks(BlockKind kind);

  // Absolute: where it is, or would be.
  const std::string& executable_path() const { return executable_path_; }
  // As seen from the folder.
  const std::string& executable_name() const { return executable_name_; }
  // Null if it is missing or cannot be read.
  const Executable* executable() const { return executable_ ? &*executable_ : nullptr; }

  // What opening the files found: any that is missing, unreadable, swapped or not used.
  const Problems& problems() const { return problems_; }

  // Of each savegame that can be read.
  std::array<std::optional<std::int64_t>, kDiskCount> Serials();
  // The disk whose savegame the game would load. Throws why there is none.
  std::size_t CurrentDisk();

  // The lists that can be read.
  std::vector<FileBlock> Shops();
  // An item's record in the first of them; empty if there is no such list or item.
  ByteView ItemRecord(std::size_t item);

  const IdNames& names();
  std::string_view NamesSource();
  // The map that a party's location shows, as far as it is known.
  std::optional<FileBlock> FindLocation(std::size_t location);
  // Its squares a side; 0 if that is not known.
  std::size_t EdgeOf(std::size_t location);
  // Whether the game is known to have no such map.
  bool LacksLocation(std::size_t location);

 private:
  class Document;

  // A disk that is part of the source has either a document or an error.
  struct Disk {
    std::string name;
    std::shared_ptr<Document> document;
    std::optional<Error> error;
  };

  void ReadExecutable();
  void ReadDisk(std::size_t disk);
  void DistrustExecutable(Severity severity, std::string_view cause);
  void SortOutSwappedFiles();
  void RequireAnyFile();
  void RequireNoWriter() const;

  store::Workspace& workspace_;
  store::Folder& folder_;
  std::string executable_path_;
  std::string executable_name_;
  std::optional<Executable> executable_;
  std::array<Disk, kDiskCount> disks_;  // By content, if the two files were swapped.
  Problems problems_;
  EditedBytes edit_;
  std::optional<IdNames> names_;
  std::string_view names_source_;
};

}  // namespace wastefs::wasteland
