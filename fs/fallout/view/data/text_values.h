#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "codec/fallout/ini/ini.h"
#include "codec/fallout/world/schema.h"
#include "fs/fallout/install/game_files.h"
#include "fs/tree/node.h"

// Values that are stretches of the game's text files.
namespace wastefs::fallout::data {

// Throws for a file that the game cannot read at all, which would otherwise be listed as empty.
void RequirePlainText(const GameText& file);

// A value that starts as `current`, and calls `store` with the text of each new one.
tree::Value StoredValue(tree::Type type, tree::Origin origin, tree::Datum current,
                        std::function<void(const std::string&)> store);

// A message of a MSG file, which need not have it yet. Both must outlive the value.
tree::Value MessageValue(GameText& file, const Messages& messages, std::int64_t id);
// The same as `name`, from a file in the game's language. It is unlisted while it is empty, and
// is left out if the game has no such file. Returns the entry, or null.
tree::Entry* AddMessage(tree::Listing& listing, GameFiles& files, std::string_view name,
                        std::string_view file, std::int64_t id);

// One `key=value` of an INI text. GameFiles owns what it points to, and outlives every listing.
struct EditableKey {
  TextEdit* edit = nullptr;  // The file's, or that of lines which this edit adds to the file.
  GameText* source = nullptr;
  IniEntry entry{};  // Views of `edit`.
};

// The value as the file spells it. `rule` is null for a key that the game does not read.
tree::Value KeyValue(const EditableKey& key, const world::KeyRule* rule);

// A number that is the part `text` of a key's value.
tree::Value NumberPart(const EditableKey& key, std::string_view text, Range range);

// The directory, such as "entrances", in which keys of this syntax are taken apart. Or empty.
std::string_view DirectoryOfParts(world::Syntax syntax);
void ListParts(tree::Listing& listing, const EditableKey& key, world::Syntax syntax);

}  // namespace wastefs::fallout::data
