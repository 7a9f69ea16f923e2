#pragma once

#include "fs/tree/node.h"
#include "fs/wasteland/game/game.h"

namespace wastefs::wasteland {

// A ranger in a savegame, or an NPC on a map.
tree::Directory CharacterDirectory(Game& game, const tree::Record& record);

}  // namespace wastefs::wasteland
