#pragma once

#include "fs/store/folder.h"

namespace wastefs::fallout {

// Whether it holds SAVE.DAT, or what the game renames it to while it saves.
bool IsSlot(store::Folder& folder, const std::string& directory = "");

bool IsSlotFolder(store::Folder& folder);

}  // namespace wastefs::fallout
