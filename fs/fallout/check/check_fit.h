#pragma once

#include <cstdint>
#include <optional>

#include "codec/io/problem.h"
#include "fs/fallout/names/game_tables.h"
#include "fs/fallout/slot/slot.h"

// Whether a game can load a save. A save has no names in it, only places in the game's lists, and
// the engine follows them unchecked. A list that the game data lacks is not judged.
namespace wastefs::fallout {

// An error for each cause why this game would refuse the slot, or overrun one of its tables.
// Too few map variables are a warning.
Problems MisfitsOf(Slot& slot, const GameTables& game);

// The same for the slot's install or --game-data, if it has either, with the repair.
Problems CheckFit(Slot& slot);

// The same for any save that the older of two games can write. They all still load if none is an
// error.
Problems MisfitsOfOldSaves(GameFiles& older, GameFiles& newer);

// The AI packet that the prototype of a possible companion names: the slot's, or else the game's.
// Nothing for what is no companion, such as the car's trunk, or if neither has the file.
std::optional<std::int32_t> AiPacketOf(Slot& slot, const GameTables& game, std::int32_t pid);

}  // namespace wastefs::fallout
