#pragma once

#include <string>

#include "fs/source/view.h"

namespace wastefs::fallout {

// A slot, its SAVE.DAT, a folder of slots, a lone map or worldmap.dat.
OpenView OpenFalloutSaves;

// The `root` and `check` of a folder of slots, which may be empty or missing. It reads nothing yet.
// Problems name their files from the folder down, as in "SLOT01/SAVE.DAT".
View OpenSlotFolder(store::Workspace& workspace, const std::string& path,
                    const SourceOptions& options);

}  // namespace wastefs::fallout
