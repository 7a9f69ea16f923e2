#pragma once

#include <vector>

#include "fs/store/commit.h"

// Refusals that can be foreseen before anything is written.
namespace wastefs::store {

// For a read-only file, folder or filesystem.
void CheckPermission(const std::vector<FolderEdit>& parts);

// For a full disk, and a history that cannot be kept. A commit finds these out by trying.
void CheckRoom(const std::vector<FolderEdit>& parts);

// For a save in progress, which is given a moment to end. Throws kBusy, or kChanged once it has.
void RefuseOtherWriters(const std::vector<FolderEdit>& parts);

}  // namespace wastefs::store
