#include "fs/fallout/view/data/section.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fallout/view/data/key_parts.h"

namespace wastefs::fallout::data {
namespace {

using namespace world;

KeyPlace PlaceOfKey(const SectionPlace& place, const IniEntry& entry) {
  return {place.edit, place.source, entry};
}

std::string_view FirstLookupName(const std::vector<const IniSection*>& sections) {
  return sections.empty() ? "" : ValueOf(*sections.front(), "lookup_name");
}

std::string InitialText(const World& world, const KeyRule& rule, std::string_view title) {
  if (rule.syntax == Syntax::kEntrance) title = FirstLookupName(world.maps);
  if (rule.syntax == Syntax::kSubtile && !world.terrains.empty()) title = world.terrains[0].name;
  return fmt::format(fmt::runtime(rule.initial), title, FirstLookupName(world.tables));
}

// The last line that holds one of the section's keys, or one of a series if it has any.
std::string_view LastLineOf(const SectionPlace& place, const KeyRule* series = nullptr) {
  const IniEntry* last = nullptr;
  for (const IniEntry& entry : place.section->entries) {
    if (series != nullptr && place.rule->FindKey(entry.key).rule != series) continue;
    if (last == nullptr || entry.line > last->line) last = &entry;
  }
  if (last != nullptr) return last->key;
  return series != nullptr ? LastLineOf(place) : place.section->name;
}

KeyPlace AddKey(const SectionPlace& place, const KeyRule& rule, const std::string& key,
                const std::string& value) {
  place.source->Refuse(Weight::kOutOfRange);
  TextEdit& line = place.edit->AddLinesAfter(LastLineOf(place, &rule), key + "=" + value);
  const std::string_view text = line.text();
  return {&line, place.source, {.value = text.substr(text.size() - value.size())}};
}

tree::Entry AddWholeKey(const SectionPlace& place, const tree::NewEntry& request) {
  const std::string key = AsciiLower(request.name);
  const KeyRule* const rule = place.rule->FindKey(key).rule;
  if (rule == nullptr) {
    std::string keys;
    for (const KeyRule& each : place.rule->keys) {
      if (each.syntax == Syntax::kUnread) continue;
      keys += (keys.empty() ? "" : ", ") + each.KeyAt(0) + (each.series.digits > 0 ? "..." : "");
    }
    Fail(Code::kNotFound, "the game reads no such key here, only {}", keys);
  }
  const KeyPlace added = AddKey(place, *rule, key, rule->IsInteger() ? "0" : "");
  return {.name = key, .node = KeyValue(added, rule)};
}

// Otherwise the line that it had replaced would take its place.
void RequireUnrepeated(const SectionPlace& place, std::string_view key) {
  for (const IniOddity& oddity : place.ini->oddities()) {
    const bool is_this_key = oddity.kind == IniOddity::Kind::kRepeatedKey &&
                             EqualsIgnoringCase(oddity.section, place.section->name) &&
                             (key.empty() || EqualsIgnoringCase(oddity.text, key));
    const bool is_this_section = oddity.kind == IniOddity::Kind::kRepeatedSection && key.empty() &&
                                 EqualsIgnoringCase(oddity.text, place.section->name);
    if (!is_this_key && !is_this_section) continue;
    Fail(Code::kInvalid, "{}:{}: repeats line {}; remove both in sources/", place.source->label,
         oddity.line, oddity.earlier_line);
  }
}

void AddMessage(tree::Listing& listing, DataFiles& data, std::string_view name,
                std::string_view file, std::int64_t id) {
  const Messages* messages = nullptr;
  DamageIn([&] { messages = data.MessagesIn(file); });
  const std::optional<std::string_view> text = messages ? messages->Find(id) : std::nullopt;
  if (text && !text->empty()) listing.Add(name, tree::ConstantText(std::string(*text)));
}

void AddDisplayNames(tree::Listing& listing, const SectionPlace& place) {
  constexpr std::size_t kLevels = 3;
  const std::size_t number = place.rule->NumberOf(place.section->name).value_or(0);
  if (place.rule == &kAreaSection) {
    AddMessage(listing, *place.data, "display_name", "map.msg", AreaMessage(number));
  }
  for (std::size_t level = 0; place.rule == &kMapSection && level < kLevels; ++level) {
    AddMessage(listing, *place.data, fmt::format("display_name_{}", level), "map.msg",
               MapMessage(number, level));
  }
}

tree::Entry PartsEntry(const SectionPlace& place, const KeyRule& rule, std::size_t number,
                       const KeyPlace& key) {
  const auto list = [place, &rule, number, key](tree::Listing& listing) {
    PartLister parts(listing, key);
    PartsFor(rule.syntax)->list(parts);
    const std::size_t section = place.rule->NumberOf(place.section->name).value_or(0);
    if (rule.syntax == Syntax::kEntrance) {
      AddMessage(listing, *place.data, "display_name", "worldmap.msg",
                 EntranceMessage(section, number));
    } else if (rule.syntax == Syntax::kTableEntry) {
      AddMessage(listing, *place.data, "description", "worldmap.msg",
                 EncounterMessage(section, number));
    }
  };
  if (rule.syntax == Syntax::kSubtile) {
    return {.name = rule.KeyAt(number), .node = tree::Directory{list}};
  }
  const auto remove = [place, key] {
    RequireUnrepeated(place, key.entry.key);
    key.source->Refuse(Weight::kMisread);
    key.edit->RemoveLine(key.entry.value);
  };
  return {.id = std::to_string(number), .node = tree::Directory{.list = list, .remove = remove}};
}

void ListSeries(tree::Listing& listing, const SectionPlace& place, const KeyRule& rule) {
  for (const IniEntry& entry : place.section->entries) {
    const SectionRule::Key key = place.rule->FindKey(entry.key);
    if (key.rule != &rule) continue;
    listing.entries.push_back(PartsEntry(place, rule, key.number, PlaceOfKey(place, entry)));
  }
  if (rule.syntax == Syntax::kSubtile) return;
  listing.add = [place, &rule](const tree::NewEntry& request) {
    if (!IsAllDigits(request.name)) Fail(Code::kNotFound, "entries here are numbered from 0");
    const auto number = static_cast<std::size_t>(ParseDecimal(request.name).value_or(INT32_MAX));
    const std::string key = rule.KeyAt(number);
    if (place.section->Find(key) != nullptr) Fail(Code::kExists, "{} exists already", key);
    const std::string value = InitialText(place.data->World(), rule, "");
    return PartsEntry(place, rule, number, AddKey(place, rule, key, value));
  };
}

}  // namespace

void ListSection(tree::Listing& listing, const SectionPlace& place) {
  for (const IniEntry& entry : place.section->entries) {
    const KeyRule* const rule = place.rule->FindKey(entry.key).rule;
    const std::string name = place.data->code_page().ToUtf8(AsciiLower(entry.key));
    if (name.empty()) continue;
    // terrain/ shows the terrains one by one.
    listing.Add(name, KeyValue(PlaceOfKey(place, entry), rule)).listed =
        rule == nullptr || rule->syntax != Syntax::kTerrains;
  }
  AddDisplayNames(listing, place);
  for (const KeyRule& rule : place.rule->keys) {
    const PartsOfKeys* const parts = PartsFor(rule.syntax);
    if (parts == nullptr) continue;
    const auto list = [place, &rule](tree::Listing& series) { ListSeries(series, place, rule); };
    listing.Add(parts->directory, tree::Directory{list, tree::Form::kSheet}).repeats = true;
  }
  listing.add = [place](const tree::NewEntry& request) { return AddWholeKey(place, request); };
}

SectionPlace AddSection(const SectionPlace& beside, const std::string& name,
                        std::string_view title) {
  if (beside.ini->Find(name) != nullptr) Fail(Code::kExists, "[{}] exists already", name);
  std::string lines = "\n[" + name + "]";
  for (const KeyRule& rule : beside.rule->keys) {
    const std::size_t count = rule.is_required ? std::max<std::size_t>(rule.series.capacity, 1)
                                               : rule.syntax == Syntax::kGroupMember;
    for (std::size_t number = 0; number < count; ++number) {
      lines += "\n" + rule.KeyAt(number) + "=" + InitialText(beside.data->World(), rule, title);
    }
  }
  beside.source->Refuse(Weight::kMisread);
  SectionPlace added = beside;
  const std::string_view after = beside.section ? LastLineOf(beside) : beside.edit->End();
  added.edit = &beside.edit->AddLinesAfter(after, lines, TextEdit::kSectionRank);
  added.owner = std::make_shared<Ini>(added.edit->text());
  added.ini = added.owner.get();
  added.section = &added.ini->sections().front();
  return added;
}

void RemoveSection(const SectionPlace& place) {
  RequireUnrepeated(place, "");
  place.source->Refuse(Weight::kMisread);
  place.edit->RemoveLine(place.section->name, true);
  for (const IniEntry& entry : place.section->entries) place.edit->RemoveLine(entry.key);
}

}  // namespace wastefs::fallout::data
