#include "fs/wasteland/view/nodes.h"

#include <algorithm>

namespace wastefs::wasteland {

tree::Record BodyRecord(GameFolder& game, const FileBlock& block) {
  return {block.file.Open(block.extent).body(),
          {block.file.name(), block.extent.offset + kBlockHeaderSize},
          game.edit()};
}

tree::Value GameValue(GameFolder& game, const tree::Record& record, const Field& field) {
  tree::Value value = tree::FieldValue(record, field);
  if (field.text_size != 0) value.type.kind = tree::Kind::kAsciiText;
  if (IdNames::HasWordsFor(field)) {
    value.type.words = game.names().WordsFor(field);
    value.type.range = field.range;
  }
  return value;
}

void AddGameValues(tree::Listing& listing, GameFolder& game, const tree::Record& record,
                   std::span<const Field> fields) {
  for (const Field& field : fields) listing.Add(field.name, GameValue(game, record, field));
}

tree::Directory FieldDirectory(GameFolder& game, const tree::Record& record,
                               std::span<const Field> fields) {
  return {[&game, record, fields](tree::Listing& listing) {
    AddGameValues(listing, game, record, fields);
  }};
}

tree::Value CellsValue(const tree::Record& record) {
  const ByteSpan bytes = record.bytes;
  return {.type = {tree::Kind::kCells, Range{0, 0xFF}},
          .origin = record.origin,
          .get = [bytes] { return tree::Datum(std::string(AsText(bytes))); },
          .set =
              [bytes](const tree::Datum& datum) {
                std::copy_n(std::get<std::string>(datum).begin(), bytes.size(), bytes.begin());
              }};
}

tree::Entry& AddNumbered(tree::Listing& listing, std::size_t id, tree::Node&& node,
                         std::string_view name) {
  return listing.Add(static_cast<std::int64_t>(id), name, std::move(node));
}

}  // namespace wastefs::wasteland
