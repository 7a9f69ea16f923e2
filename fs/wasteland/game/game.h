#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/error.h"
#include "codec/wasteland/game_file.h"
#include "codec/wasteland/names.h"
#include "fs/store/workspace.h"

namespace wastefs::wasteland {

inline constexpr std::string_view kGameFileNames[kDiskCount] = {"GAME1", "GAME2"};
inline constexpr std::string_view kMasterFileNames[kDiskCount] = {"MASTER1", "MASTER2"};
inline constexpr std::string_view kDiskDirectories[kDiskCount] = {"game1", "game2"};
inline constexpr std::string_view kExecutableName = "WL.EXE";

// A block and the file that holds it.
struct BlockIn {
  GameFile& file;
  const BlockPlace& place;
};

// The error for a file that holds the other disk's blocks.
std::string DescribeSwap(std::string_view name, std::size_t held_disk);

// One reading of a game's files. Nodes refer to it and to all that it hands out.
class Game {
 public:
  // The file to read as each disk; empty for one that is not part of this source.
  using FileNames = std::array<std::string, kDiskCount>;

  Game(store::Workspace& workspace, store::Folder& folder, FileNames file_names);

  store::Workspace& workspace() { return workspace_; }
  store::Folder& folder() { return folder_; }

  const std::string& FileName(std::size_t disk) const { return disks_[disk].name; }
  // Null if it is missing or cannot be read, and File then throws the cause.
  GameFile* FindFile(std::size_t disk);
  GameFile& File(std::size_t disk);
  std::vector<GameFile*> Files();
  // Throws the cause if neither file can be shown, unless that will pass.
  void RequireAnyFile();
  // Whether GAME1 holds the blocks of GAME2 and the reverse. They are then shown by content.
  bool is_swapped() const { return is_swapped_; }

  // Absolute: where it is, or would be.
  const std::string& executable_path() const { return executable_path_; }
  // As seen from the folder; empty if there is none.
  const std::string& executable_name() const { return executable_name_; }
  // Null if it is missing or cannot be read.
  const Executable* executable() const { return executable_ ? &*executable_ : nullptr; }
  const std::string& executable_error() const { return executable_error_; }

  // Of each savegame that can be read.
  std::array<std::optional<std::int64_t>, kDiskCount> Serials();
  // The disk whose savegame the game would load. Throws why there is none.
  std::size_t CurrentDisk();

  // The lists that can be read.
  std::vector<BlockIn> Shops();
  // The first of them, or null.
  Shop* ItemTable();

  const Names& names();
  std::string_view NamesSource();
  // Empty unless the file has the shipped maps.
  std::string_view PlaceName(const BlockIn& map);
  // The map that a party's location shows, as far as it is known.
  std::optional<BlockIn> FindLocation(std::size_t location);
  bool KnowsAllLocations();

 private:
  class Document;

  struct Disk {
    std::string name;
    std::shared_ptr<Document> document;
    std::optional<Error> error;
  };

  void ReadExecutable();
  void ReadDisk(std::size_t disk);
  void SortOutSwappedFiles();
  void RequireNoWriter() const;
  void GuardEdit();
  void BreakTie();

  store::Workspace& workspace_;
  store::Folder& folder_;
  std::string executable_path_;
  std::string executable_name_;
  std::optional<Executable> executable_;
  std::string executable_error_;
  std::array<Disk, kDiskCount> disks_;
  bool is_swapped_ = false;
  std::optional<Names> names_;
  std::string_view names_source_;
  std::vector<std::string_view> places_;
};

}  // namespace wastefs::wasteland
