#pragma once

#include <string_view>

#include "fs/store/workspace.h"

// On the disks, all of the game lies in one folder. Steam and GOG have rom/WL.exe and
// rom/data/GAME1.
namespace wastefs::wasteland {

// The folder at or below `given` that holds GAME1 or GAME2, or null.
store::Folder* FindGameFolder(store::Workspace& workspace, store::Folder& given);

// Where a file that goes with the game's folder lies: there, or else around a folder named data.
// The game's folder if it is missing.
store::Folder& FolderWith(std::string_view name, store::Workspace& workspace, store::Folder& game);

}  // namespace wastefs::wasteland
