#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "codec/io/problem.h"
#include "fs/fallout/names/game_tables.h"
#include "fs/fallout/slot/slot.h"

// Whether a game can load a save. A save has no names in it, only places in the game's lists, and
// the engine follows them unchecked. A list that the game data lacks is not judged.
namespace wastefs::fallout {

// What a save counts on the game to have. A count of 0 asks for nothing.
struct SaveNeeds {
  Game game = Game::kFallout2;
  std::size_t globals = 0;
  std::size_t party = 0;
  std::size_t towns = 0;
  std::size_t tiles = 0;
  std::size_t encounter_tables = 0;
  std::map<std::string, std::optional<std::size_t>> variables_by_map{};
  std::map<std::string, std::int32_t> number_by_map{};
  // By script, the fewest locals that it was given; 0 if it has none yet.
  std::map<std::size_t, std::size_t> locals_by_script{};
  // By pid, the ints that its objects have of their own.
  std::map<std::int32_t, std::optional<std::size_t>> ints_by_pid{};

  // The map must have all its objects open.
  void NoteMap(std::string_view file, MapFile& map);
};

// An error for each cause why this game would refuse the slot, or overrun one of its tables.
// Too few map variables are a warning. The game is the slot's install or --game-data, if it has
// either. The caller has noted the maps that can be read.
Problems CheckFit(Slot& slot, SaveNeeds of_maps);

// The same without repairs, for a save from the game `older`, whose pids may have moved too.
Problems MisfitsOf(Slot& slot, SaveNeeds of_maps, const GameTables& older, const GameTables& game);

// Why saves of one install or mod's folder would fail in another; empty if they would not. Those
// with Code::kDamaged keep a save from loading. Nothing unless both folders hold game data.
// Throws kDamaged if they cannot tell.
std::optional<Problems> WhyOldSavesFail(const std::string& older, const std::string& newer);

// The AI packet that the prototype of a possible companion names: the slot's, or else the game's.
// Nothing for what is no companion, such as the car's trunk, or if neither has the file.
std::optional<std::int32_t> AiPacketOf(Slot& slot, const GameTables& game, std::int32_t pid);

}  // namespace wastefs::fallout
