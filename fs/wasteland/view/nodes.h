#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "fs/tree/node.h"
#include "fs/wasteland/game_folder.h"

// Wasteland's directories and the kinds of value in them. Nodes refer to the GameFolder and its
// blocks, and hold copies of all else.
namespace wastefs::wasteland {

tree::Directory SavegameDirectory(GameFolder& game, GameFile& file);
tree::Directory MapDirectory(GameFolder& game, const FileBlock& map);
// actions/CLASS/N/, of the map with this body.
tree::Directory ActionsDirectory(GameFolder& game, Map& map, const tree::Record& body);
// A ranger in a savegame, or an NPC on a map.
tree::Directory CharacterDirectory(GameFolder& game, const tree::Record& record);
// One list's prices and stock.
tree::Directory ShopDirectory(GameFolder& game, const FileBlock& shop);
// What every list repeats about each item.
tree::Directory ItemsDirectory(GameFolder& game);

// The current savegame at a glance, and which map is where.
std::string GameSummary(GameFolder& game);
// Where blocks and names came from, and what cannot be read.
std::string GameStatus(GameFolder& game);

// A block's body, with the place that its bytes have in the file.
tree::Record BodyRecord(GameFolder& game, const FileBlock& block);

// As tree::FieldValue, with ASCII text and with names for the ids of skills and items.
tree::Value GameValue(GameFolder& game, const tree::Record& record, const Field& field);
void AddGameValues(tree::Listing& listing, GameFolder& game, const tree::Record& record,
                   std::span<const Field> fields);
tree::Directory FieldDirectory(GameFolder& game, const tree::Record& record,
                               std::span<const Field> fields);

// Bytes in hex.
tree::Value CellsValue(const tree::Record& record);

tree::Entry& AddNumbered(tree::Listing& listing, std::size_t id, tree::Node&& node,
                         std::string_view name = {});

inline std::size_t AsIndex(const tree::Datum& datum) {
  return static_cast<std::size_t>(std::get<std::int64_t>(datum));
}

}  // namespace wastefs::wasteland
