#pragma once

#include "fs/source/view.h"

namespace wastefs::fallout {

// A lone prototype, MSG file, file of the world map or archive, by its name. It goes before the
// saves, as a prototype can begin like a map.
OpenView OpenFalloutDataFile;

// A Fallout install, a mod's data folder, a lone GAM file, or an archive that is damaged.
OpenView OpenFalloutData;

}  // namespace wastefs::fallout
