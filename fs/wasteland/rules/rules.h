#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "codec/io/problem.h"
#include "fs/wasteland/game_folder.h"

// What must hold in a game, and what follows from a change. A rule is a function of two kinds. One
// named Follow reads a record before and after an edit, and completes the change as the game would.
// One named Inspect says what is wrong with a record: `check` prints that, and an edit that adds to
// it is refused.
namespace wastefs::wasteland {

// Runs every rule on the blocks that an edit opened. Throws the first problem that is new.
void FollowEdit(GameFolder& game);

// What the rules find in one block. Parts are paths in it, and no file is named.
Problems InspectBlock(GameFolder& game, const BlockExtent& extent, MsqBlock& block);

// Savegames.
void FollowParties(Savegame& before, Savegame& after);
void FollowSplit(GameFolder& game, Savegame& before, Savegame& after);
void FollowLocation(Savegame& before, Savegame& after);
void FollowArrival(GameFolder& game, Savegame& before, Savegame& after);
void FollowPosition(Savegame& before, Savegame& after);
void FollowTie(GameFolder& game, Savegame& before, Savegame& after);
void InspectParties(Savegame& savegame, Problems& problems);
void InspectLocations(GameFolder& game, Savegame& savegame, Problems& problems);

// Rangers and NPCs.
void FollowRecruit(GameFolder& game, Character recruit);
void FollowArmor(GameFolder& game, Character before, Character after);
void InspectEquipment(Character character, const std::string& path, Problems& problems);

// Maps.
void InspectReferences(GameFolder& game, Map& map, Problems& problems);

// Where a way into this location leads, if any sound map has one.
struct Square {
  std::int64_t x = 0;
  std::int64_t y = 0;
};
std::optional<Square> FindEntrance(GameFolder& game, std::size_t location);

inline constexpr std::size_t kCanteen = 44;

// The first; throws if there is none.
std::size_t FreeSlotOf(Character character);

// Entries come and go as in the game. A new item is fully loaded, and a dropped one is no longer
// held or worn. A new character has what the game most often rolls.
void GiveItem(GameFolder& game, Character character, std::size_t slot, std::size_t item);
void DropItem(GameFolder& game, Character character, std::size_t slot);
void AddCharacter(Savegame& savegame, std::size_t number);

// The game takes an item's statistics from whichever shop list it loaded last, so this sets all.
void SetItemStatistic(GameFolder& game, std::size_t item, const Field& field, std::size_t number);

}  // namespace wastefs::wasteland
