#pragma once

#include "codec/io/problem.h"
#include "fs/wasteland/game_folder.h"

namespace wastefs::wasteland {

// Decodes every block.
Problems FindProblems(GameFolder& game);

}  // namespace wastefs::wasteland
