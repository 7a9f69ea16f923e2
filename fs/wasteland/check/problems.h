#pragma once

#include "codec/io/problem.h"
#include "fs/wasteland/game/game.h"

namespace wastefs::wasteland {

// Decodes every block.
Problems FindProblems(Game& game);

}  // namespace wastefs::wasteland
