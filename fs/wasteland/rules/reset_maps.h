#pragma once

#include <string>
#include <vector>

#include "codec/io/change.h"
#include "fs/wasteland/game_folder.h"

namespace wastefs::wasteland {

// Copies maps, all if none is named, from the masters or from the clean folder or file `from`.
Changes ResetMaps(GameFolder& game, const std::vector<std::string>& maps, const std::string& from);

}  // namespace wastefs::wasteland
