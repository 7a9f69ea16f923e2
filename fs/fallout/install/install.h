#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/io/problem.h"
#include "fs/store/workspace.h"

namespace wastefs::fallout {

// A name inside a folder, which the workspace owns. It need not exist.
struct DiskPath {
  store::Folder* folder = nullptr;
  std::string name{};

  std::string AbsolutePath() const;
  bool operator==(const DiskPath&) const = default;
};

inline constexpr std::string_view kModsOrder = "mods/mods_order.txt";

// One folder or archive of the search order.
struct Layer {
  DiskPath disk{};  // Spelled as on disk.
  bool is_archive = false;
  bool hides_loose_root = false;
  std::optional<int> patch_number{};  // Of patchNNN.dat.
  std::string lone_path{};  // If set, the layer is one file, which stands for this game path.
};

// What an install's files and settings say about its engine's search.
struct Install {
  store::Folder* root = nullptr;  // The install, or the mod's data folder. Never null.
  bool has_config = false;
  // It has its master.dat. A file that a mod's folder lacks may be one that the mod leaves alone.
  bool is_whole = false;
  bool reads_mods = false;  // Its engine searches mods/ right after the loose root.
  // Whether its engine starts with any number of towns; nothing if the files do not tell.
  std::optional<bool> takes_any_towns{};
  std::optional<Game> game{};
  std::string language{};       // Empty where no setting gives one.
  DiskPath loose_root{};        // It need not exist yet.
  std::vector<Layer> layers{};  // First searched first.
  Problems problems{};
  std::string patch_pattern = "patch%03d.dat";  // ddraw.ini may give another, with that "%03d".

  std::string PatchName(int number) const;
};

// Nothing if `folder` is neither an install nor a data folder. The data folder of an install stands
// for that install, and a mod's archive for its folder.
std::optional<Install> FindInstall(store::Workspace& workspace, const std::string& folder);

// A game that has only this file, as `path`. Without a path, the file is an archive.
Install LoneFile(store::Folder& folder, const std::string& name, std::string path);

}  // namespace wastefs::fallout
