#pragma once

#include "fs/tree/node.h"
#include "fs/wasteland/game/game.h"

namespace wastefs::wasteland {

// actions/CLASS/N/, of the map with this body.
tree::Directory ActionsDirectory(Game& game, Map& map, const tree::Record& body);

}  // namespace wastefs::wasteland
