#pragma once

#include <string>
#include <string_view>

#include "codec/fallout/ini/ini.h"
#include "codec/fallout/world/field_reader.h"
#include "codec/fallout/world/schema.h"
#include "fs/fallout/view/data/source_text.h"

namespace wastefs::fallout::data {

// One `key=value` of an INI text, which is a file or lines that this edit adds to one.
struct KeyPlace {
  TextEdit* edit = nullptr;
  SourceText* source = nullptr;
  IniEntry entry{};
};

// How an optional clause is written, and what is shown when it is absent.
struct ClauseForm {
  std::string_view prefix{};
  std::string_view suffix{};
  std::string_view absent{};
  std::string_view key{};  // What it begins with, where `prefix` does not tell.
};

// The value as the file spells it. `rule` is null for a key that the game does not read.
tree::Value KeyValue(const KeyPlace& key, const world::KeyRule* rule);

// Adds values for the parts of one key, in the order in which they stand in it.
class PartLister {
 public:
  PartLister(tree::Listing& listing, const KeyPlace& key) : listing_(listing), key_(key) {}

  const KeyPlace& key() const { return key_; }
  tree::Listing& listing() { return listing_; }

  void Number(std::string_view name, std::string_view text, Range range);
  // `words` are only shown: the validator enforces them, and the case that was typed survives.
  void Text(std::string_view name, std::string_view text, std::span<const Word> words = {});

  // Writing what is shown for an absent clause removes it. Any write also removes the copies of
  // the clause that stand where the game does not read them.
  void Number(std::string_view name, const world::Clause& clause, ClauseForm form, Range range);
  void Text(std::string_view name, const world::Clause& clause, ClauseForm form,
            std::span<const Word> words = {});
  void Flag(std::string_view name, const world::Clause& clause, std::string_view text);

 private:
  void Add(std::string_view name, tree::Type type, tree::Datum current,
           std::function<void(const std::string&)> store);
  std::function<void(const std::string&)> ClauseWriter(const world::Clause& clause,
                                                       std::string_view value, ClauseForm form);

  tree::Listing& listing_;
  KeyPlace key_;
  TextEdit::Rank rank_ = 0;
};

}  // namespace wastefs::fallout::data
