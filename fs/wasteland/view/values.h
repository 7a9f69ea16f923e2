#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "codec/wasteland/packed_strings.h"
#include "fs/tree/node.h"
#include "fs/wasteland/game/game.h"

// The kinds of node that all of Wasteland's directories are made of.
namespace wastefs::wasteland {

// A block's body, with the place that its bytes have in the file.
tree::Record BodyRecord(const BlockIn& block, ByteSpan body);

// As tree::FieldValue, with ASCII text and with names for the ids of skills and items.
tree::Value GameValue(Game& game, const tree::Record& record, const Field& field);
void AddGameValues(tree::Listing& listing, Game& game, const tree::Record& record,
                   std::span<const Field> fields);
tree::Directory FieldDirectory(Game& game, const tree::Record& record,
                               std::span<const Field> fields);

// One of a map's strings or monsters' names.
tree::Value StringValue(Strings& strings, std::size_t index, const tree::Origin& origin);

// Bytes in hex.
tree::Value CellsValue(const tree::Record& record);

tree::Entry& AddNumbered(tree::Listing& listing, std::size_t id, tree::Node&& node,
                         std::string_view name = {});

inline std::size_t AsIndex(const tree::Datum& datum) {
  return static_cast<std::size_t>(std::get<std::int64_t>(datum));
}

}  // namespace wastefs::wasteland
