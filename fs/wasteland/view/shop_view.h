#pragma once

#include "fs/tree/node.h"
#include "fs/wasteland/game/game.h"

namespace wastefs::wasteland {

// One list's prices and stock.
tree::Directory ShopDirectory(Game& game, const BlockIn& shop);

// What every list repeats about each item.
tree::Directory ItemsDirectory(Game& game);

}  // namespace wastefs::wasteland
