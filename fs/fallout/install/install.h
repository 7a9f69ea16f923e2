#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fs/fallout/install/game_files.h"

namespace wastefs::fallout {

// One folder or archive of the search order.
struct Layer {
  FolderPlace place{};  // Spelled as on disk.
  bool is_archive = false;
  bool hides_loose_root = false;
  std::optional<int> patch_number{};  // Of patchNNN.dat.
};

// What an install's files and settings say about its engine's search.
struct Install {
  store::Folder* root = nullptr;
  bool has_config = false;
  bool is_whole = false;  // It has its master.dat, unlike a mod's data folder.
  std::optional<Game> game{};
  std::string language{};       // Empty where no setting gives one.
  FolderPlace loose_root{};     // It need not exist yet.
  std::vector<Layer> layers{};  // First searched first.
  Problems problems{};
};

// Nothing if `folder` is neither an install nor a data folder.
std::optional<Install> FindInstall(store::Workspace& workspace, const std::string& folder);

}  // namespace wastefs::fallout
