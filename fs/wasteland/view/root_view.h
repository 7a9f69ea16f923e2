#pragma once

#include "fs/tree/node.h"
#include "fs/wasteland/game/game.h"

namespace wastefs::wasteland {

void ListGame(tree::Listing& listing, Game& game);

}  // namespace wastefs::wasteland
