#pragma once

#include "fs/tree/node.h"
#include "fs/wasteland/game/game.h"

namespace wastefs::wasteland {

tree::Directory SavegameDirectory(Game& game, GameFile& file);

}  // namespace wastefs::wasteland
