#include "fs/fallout/view/data/text_values.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "codec/fallout/ini/notes.h"
#include "codec/fallout/world/encounters.h"
#include "codec/fallout/world/places.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout::data {
namespace {

using namespace world;

constexpr Range kNoneOrMore{-1, INT32_MAX};

tree::Origin OriginOf(const EditableKey& key) {
  return {.file = key.source->label, .line = key.entry.line};
}

// With the end that an overlong line loses, which must not be left to join a new value.
std::string_view WrittenValue(const EditableKey& key) {
  if (!key.entry.is_cut) return key.entry.value;
  const std::string_view line = key.edit->LineAround(key.entry.value);
  const std::string_view rest(key.entry.value.data(), line.data() + line.size());
  return Trim(Before(rest, ';'));
}

// "Script:" of ", Script:", and "Dead" of "Dead,". Empty for a clause that is known by its place.
std::string_view KeyOfClause(std::string_view text) {
  const std::string_view key = Trim(text.substr(text.starts_with(',') ? 1 : 0));
  return key.starts_with('(') ? "" : Before(key, ',');
}

void RemoveMisplaced(const EditableKey& key, std::string_view clause_key, const Clause& read) {
  if (clause_key.empty()) return;
  for (const auto text : MisplacedClauses(key.entry.value, clause_key, read)) {
    key.edit->Replace(text, "");
  }
}

tree::Value PartValue(const EditableKey& key, tree::Type type, tree::Datum current,
                      std::function<void(const std::string&)> store) {
  const auto checked_store = [source = key.source,
                              store = std::move(store)](const std::string& text) {
    RequireListItem(text);
    source->Refuse(Severity::kOutOfRange);
    store(text);
  };
  return StoredValue(type, OriginOf(key), std::move(current), checked_store);
}

// How an optional clause is written, and what is shown when it is absent.
struct ClauseForm {
  std::string_view prefix{};
  std::string_view suffix{};
  std::string_view absent{};
  std::string_view key{};  // What it begins with, where `prefix` does not tell.
};

// Adds values for the parts of one key, in the order in which they stand in it.
class PartLister {
 public:
  PartLister(tree::Listing& listing, const EditableKey& key) : listing_(listing), key_(key) {}

  const EditableKey& key() const { return key_; }
  tree::Listing& listing() { return listing_; }

  void Number(std::string_view name, std::string_view text, Range range) {
    listing_.Add(name, NumberPart(key_, text, range));
  }

  // `words` are only shown: the checks enforce them, and the case that was typed survives.
  void Text(std::string_view name, std::string_view text, std::span<const Word> words = {}) {
    const auto store = [edit = key_.edit, text](const std::string& typed) {
      edit->Replace(text, typed);
    };
    listing_.Add(name, PartValue(key_, {.kind = tree::Kind::kText, .words = words},
                                 std::string(text), store));
  }

  void Number(std::string_view name, const Clause& clause, ClauseForm form, Range range) {
    const std::int64_t number = clause.Or(LeadingNumber(form.absent).value);
    const auto store = ClauseWriter(clause, LeadingNumber(clause.value).text, form);
    listing_.Add(name, PartValue(key_, {.range = range}, number, store));
  }

  void Text(std::string_view name, const Clause& clause, ClauseForm form,
            std::span<const Word> words = {}) {
    const std::string text(clause.IsGiven() ? clause.value : form.absent);
    const auto store = ClauseWriter(clause, clause.value, form);
    listing_.Add(name, PartValue(key_, {.kind = tree::Kind::kText, .words = words}, text, store));
  }

  void Flag(std::string_view name, const Clause& clause, std::string_view text) {
    const auto store = [key = key_, clause, text, rank = ++rank_](const std::string& digit) {
      // For a misplaced Special the game steps over other text, which must stay.
      const std::string word = AsciiLower(KeyOfClause(text));
      const bool is_in_place = AsciiLower(clause.whole).find(word) != std::string::npos;
      const Clause read = is_in_place ? clause : Clause{clause.whole.substr(0, 0)};
      RemoveMisplaced(key, word, read);
      const std::string_view spelled = read.IsGiven() ? read.whole : text;
      key.edit->Replace(read.whole, std::string(digit == "1" ? spelled : ""), rank);
    };
    listing_.Add(name,
                 PartValue(key_, {.words = kNoYes}, std::int64_t{clause.IsGiven() ? 1 : 0}, store));
  }

 private:
  // Writing what is shown for an absent clause removes it. Any write also removes the copies of
  // the clause that stand where the game does not read them.
  std::function<void(const std::string&)> ClauseWriter(const Clause& clause, std::string_view value,
                                                       ClauseForm form) {
    return [key = key_, clause, value, form, rank = ++rank_](const std::string& text) {
      TextEdit* const edit = key.edit;
      RemoveMisplaced(key, form.key.empty() ? KeyOfClause(form.prefix) : form.key, clause);
      if (EqualsIgnoringCase(text, form.absent)) {
        edit->Replace(clause.whole, "", rank);
      } else if (clause.IsGiven()) {
        edit->Replace(value, text, rank);
      } else {
        edit->Replace(clause.whole, std::string(form.prefix).append(text).append(form.suffix),
                      rank);
      }
    };
  }

  tree::Listing& listing_;
  EditableKey key_;
  TextEdit::Rank rank_ = 0;
};

// A numbered directory for each item.
template <class Item>
void AddItems(PartLister& parts, std::string_view name, std::vector<Item> items,
              void (*list)(PartLister&, const Item&)) {
  const auto list_all = [key = parts.key(), items = std::move(items), list](tree::Listing& all) {
    std::int64_t index = 0;
    for (const Item& item : items) {
      all.Add(index++, "", tree::Directory{[key, item, list](tree::Listing& one) {
                PartLister item_parts(one, key);
                list(item_parts, item);
              }});
    }
  };
  parts.listing().Add(name, tree::Directory{list_all});
}

void ListEntrance(PartLister& parts) {
  const Entrance entrance = ParseEntrance(parts.key().entry.value);
  parts.Text("state", entrance.state, kOffOn);
  parts.Number("x", entrance.x, kTownMapPixels);
  parts.Number("y", entrance.y, kTownMapPixels);
  parts.Text("map", entrance.map);
  parts.Number("elevation", entrance.elevation, kElevationOrAnyRange);
  parts.Number("tile", entrance.tile, kHexes);
  parts.Number("rotation", entrance.rotation, kRotations);
}

void ListStartPoint(PartLister& parts) {
  const StartPoint point = ParseStartPoint(parts.key().entry.value);
  if (point.elevation.IsGiven())
    parts.Number("elevation", point.elevation.value, kElevationOrAnyRange);
  if (point.tile.IsGiven()) parts.Number("tile", point.tile.value, kHexes);
}

void ListSubtile(PartLister& parts) {
  const Subtile subtile = ParseSubtile(parts.key().entry.value);
  parts.Text("terrain", subtile.terrain);
  parts.Text("fill", subtile.fill, kFills);
  parts.Text("morning", subtile.frequencies[0], kFrequencies);
  parts.Text("afternoon", subtile.frequencies[1], kFrequencies);
  parts.Text("night", subtile.frequencies[2], kFrequencies);
  parts.Text("encounter_table", subtile.table);
}

void ListCondition(PartLister& parts, const Condition& condition) {
  parts.listing().Add(
      "subject", tree::ConstantNumber(static_cast<std::int64_t>(condition.subject), kSubjects));
  if (condition.subject == Subject::kRandom) parts.Number("chance", condition.parameter, {0, 100});
  if (condition.subject == Subject::kGlobal) {
    parts.Number("global", condition.parameter, kNotNegative);
  }
  if (condition.comparison.empty()) return;
  parts.Text("comparison", condition.comparison, kComparisons);
  parts.Number("value", condition.value, kAnyInt);
}

void AddConditions(PartLister& parts, const Conditions& conditions) {
  parts.Text("condition", conditions.text, {.prefix = ", ", .key = "If"});
  AddItems(parts, "conditions", conditions.list, ListCondition);
}

void ListMetGroup(PartLister& parts, const MetGroup& met) {
  parts.Text("count", met.count, {"(", ") ", "1-1"});
  parts.Text("name", met.group);
  parts.Text("situation", met.situation, {" ", "", "nothing"}, kSituations);
}

void ListTableEntry(PartLister& parts) {
  const TableEntry entry = ParseTableEntry(parts.key().entry.value);
  parts.Number("chance", entry.chance, {"Chance:", "%,"}, kNotNegative);
  parts.Number("counter", entry.counter, {"Counter:", ",", "-1"}, kNoneOrMore);
  parts.Flag("special", entry.special, "Special,");
  parts.Text("map", entry.map, {"Map:", ","});
  AddItems(parts, "groups", entry.groups, ListMetGroup);
  parts.Text("scenery", entry.scenery, {",Scenery:", "", "normal"}, kSceneries);
  AddConditions(parts, entry.conditions);
}

void ListCarriedItem(PartLister& parts, const CarriedItem& item) {
  parts.Text("count", item.count, {"(", ")", "1"});
  parts.Number("pid", item.pid, kNotNegative);
  parts.Flag("equipped", item.equipped, "(wielded)");
}

void ListGroupMember(PartLister& parts) {
  const GroupMember member = ParseGroupMember(parts.key().entry.value);
  parts.Number("ratio", member.ratio, {"Ratio:", "%,", "-1"}, kNoneOrMore);
  parts.Flag("dead", member.dead, "Dead,");
  parts.Number("pid", member.pid, {"pid:", ","}, kNoneOrMore);
  parts.Number("distance", member.distance, {", Distance:", "", "0"}, kNotNegative);
  parts.Number("tile", member.tile, {", TileNum:", "", "-1"}, kHexes);
  AddItems(parts, "items", member.items, ListCarriedItem);
  parts.Number("script", member.script, {", Script:", "", "-1"}, kNoneOrMore);
  AddConditions(parts, member.conditions);
}

struct PartsOfKeys {
  Syntax syntax;
  std::string_view directory;
  void (*list)(PartLister& parts);
};

constexpr PartsOfKeys kPartsOfKeys[] = {{Syntax::kEntrance, "entrances", ListEntrance},
                                        {Syntax::kStartPoint, "start_points", ListStartPoint},
                                        {Syntax::kSubtile, "subtiles", ListSubtile},
                                        {Syntax::kTableEntry, "entries", ListTableEntry},
                                        {Syntax::kGroupMember, "members", ListGroupMember}};

}  // namespace

void RequirePlainText(const GameText& file) {
  if (Problems unreadable; !CheckPlainText(Notes(unreadable, file.label), file.edit.text()))
    throw Error(unreadable.front());
}

tree::Value StoredValue(tree::Type type, tree::Origin origin, tree::Datum current,
                        std::function<void(const std::string&)> store) {
  const auto held = std::make_shared<tree::Datum>(std::move(current));
  return {.type = type,
          .origin = origin,
          .get = [held] { return *held; },
          .set =
              [held, store = std::move(store)](const tree::Datum& datum) {
                const auto* const number = std::get_if<std::int64_t>(&datum);
                store(number != nullptr ? std::to_string(*number) : std::get<std::string>(datum));
                *held = datum;
              }};
}

tree::Value MessageValue(GameText& file, const Messages& messages, std::int64_t id) {
  const auto held = std::make_shared<std::string>(messages.Find(id).value_or(""));
  const auto set = [&file, &messages, id, held](const tree::Datum& datum) {
    // Setting it to what it is must not join the lines that it is written on.
    if (std::get<std::string>(datum) == *held) return;
    WithinFile(file.label, [&] { messages.Set(file.edit, id, std::get<std::string>(datum)); });
    *held = std::get<std::string>(datum);
  };
  return {.type = {.kind = tree::Kind::kText},
          .origin = {.file = file.label},
          .get = [held] { return tree::Datum(*held); },
          .set = set};
}

tree::Entry* AddMessage(tree::Listing& listing, GameFiles& files, std::string_view name,
                        std::string_view file, std::int64_t id) {
  const Messages* const messages = files.ReadableMessages(file);
  if (messages == nullptr) return nullptr;
  tree::Entry& entry = listing.Add(name, MessageValue(*files.Text(file), *messages, id));
  entry.listed = !messages->Find(id).value_or("").empty();
  return &entry;
}

tree::Value KeyValue(const EditableKey& key, const world::KeyRule* rule) {
  const auto store = [key](const std::string& text) {
    RequireIniValue(text);
    key.source->Refuse(Severity::kGarbled);
    key.edit->Replace(WrittenValue(key), text);
  };
  const std::string_view text = key.entry.value;
  const std::int64_t number = LeadingNumber(text).value;
  if (rule != nullptr && rule->IsInteger() && text == std::to_string(number)) {
    return StoredValue({.range = rule->range}, OriginOf(key), number, store);
  }
  tree::Type type{.kind = tree::Kind::kText};
  if (rule != nullptr) type.words = rule->words;
  return StoredValue(type, OriginOf(key), std::string(text), store);
}

tree::Value NumberPart(const EditableKey& key, std::string_view text, Range range) {
  const Number number = LeadingNumber(text);
  const auto store = [edit = key.edit, digits = number.text.empty() ? text : number.text](
                         const std::string& typed) { edit->Replace(digits, typed); };
  return PartValue(key, {.range = range}, std::int64_t{number.value}, store);
}

std::string_view DirectoryOfParts(Syntax syntax) {
  const auto* parts = std::ranges::find(kPartsOfKeys, syntax, &PartsOfKeys::syntax);
  return parts == std::end(kPartsOfKeys) ? "" : parts->directory;
}

void ListParts(tree::Listing& listing, const EditableKey& key, Syntax syntax) {
  PartLister parts(listing, key);
  std::ranges::find(kPartsOfKeys, syntax, &PartsOfKeys::syntax)->list(parts);
}

}  // namespace wastefs::fallout::data
