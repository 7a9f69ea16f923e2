#pragma once

#include "fs/source/view.h"

namespace wastefs::fallout {

// A lone prototype, MSG file, file of the world map or archive, by its name. It goes before the
// saves, as a prototype can begin like a map.
OpenView OpenFalloutDataFile;

// A Fallout install, a mod's data folder, a lone GAM file, or an archive that is damaged.
OpenView OpenFalloutData;

// Why saves of one install or mod's folder would not load in another; empty if they would. Nothing
// unless both folders are such.
std::optional<Problems> WhyOldSavesFail(const std::string& older, const std::string& newer);

}  // namespace wastefs::fallout
