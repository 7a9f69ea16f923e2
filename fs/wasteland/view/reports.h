#pragma once

#include <string>

#include "fs/wasteland/game/game.h"

namespace wastefs::wasteland {

// The current savegame at a glance, and which map is where.
std::string GameSummary(Game& game);

// Where blocks and names came from, and what cannot be read.
std::string GameStatus(Game& game);

}  // namespace wastefs::wasteland
