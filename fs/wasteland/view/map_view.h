#pragma once

#include "fs/tree/node.h"
#include "fs/wasteland/game/game.h"

namespace wastefs::wasteland {

tree::Directory MapDirectoryOf(Game& game, const BlockIn& map);

}  // namespace wastefs::wasteland
