#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "codec/fallout/world/world_picture.h"
#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fallout/view/data/data_views.h"
#include "fs/fallout/view/data/text_values.h"

namespace wastefs::fallout::data {
namespace {

using namespace world;

// One section of an INI text, which is a file or lines that this edit adds to one. The files own
// what it points to, and outlive every listing.
struct EditableSection {
  GameFiles* files = nullptr;
  const world::SectionRule* rule = nullptr;
  TextEdit* edit = nullptr;
  GameText* source = nullptr;
  const Ini* ini = nullptr;
  const IniSection* section = nullptr;
  std::shared_ptr<const Ini> owner{};  // Of a new section's `ini`.
};

EditableKey KeyIn(const EditableSection& target, const IniEntry& entry) {
  return {target.edit, target.source, entry};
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
std::string_view LastLineOf(const EditableSection& target, const KeyRule* series = nullptr) {
  const IniEntry* last = nullptr;
  for (const IniEntry& entry : target.section->entries) {
    if (series != nullptr && target.rule->FindKey(entry.key).rule != series) continue;
    if (last == nullptr || entry.line > last->line) last = &entry;
  }
  if (last != nullptr) return last->key;
  return series != nullptr ? LastLineOf(target) : target.section->name;
}

EditableKey AddKey(const EditableSection& target, const KeyRule& rule, const std::string& key,
                   const std::string& value) {
  target.source->Refuse(Severity::kOutOfRange);
  TextEdit& line = target.edit->AddLinesAfter(LastLineOf(target, &rule), key + "=" + value);
  const std::string_view text = line.text();
  return {&line, target.source, {.value = text.substr(text.size() - value.size())}};
}

tree::Entry AddWholeKey(const EditableSection& target, const tree::NewEntry& request) {
  const std::string key = AsciiLower(request.name);
  const KeyRule* const rule = target.rule->FindKey(key).rule;
  if (rule == nullptr) {
    std::string keys;
    for (const KeyRule& each : target.rule->keys) {
      if (each.syntax == Syntax::kUnread) continue;
      keys += (keys.empty() ? "" : ", ") + each.KeyAt(0) + (each.series.digits > 0 ? "..." : "");
    }
    if (target.rule == &kMapSection && key == "display_name")
      Fail(Code::kNotFound, "each level has its own: display_name_0, _1 and _2");
    Fail(Code::kNotFound, "the game reads no such key here, only {}", keys);
  }
  const EditableKey added = AddKey(target, *rule, key, rule->IsInteger() ? "0" : "");
  return {.name = key, .node = KeyValue(added, rule)};
}

void AddDisplayNames(tree::Listing& listing, const EditableSection& target) {
  constexpr std::size_t kLevels = 3;
  const std::size_t number = target.rule->NumberOf(target.section->name).value_or(0);
  if (target.rule == &kAreaSection) {
    AddMessage(listing, *target.files, "display_name", "map.msg", AreaMessage(number));
  }
  for (std::size_t level = 0; target.rule == &kMapSection && level < kLevels; ++level) {
    AddMessage(listing, *target.files, fmt::format("display_name_{}", level), "map.msg",
               MapMessage(number, level));
  }
}

tree::Entry PartsEntry(const EditableSection& target, const KeyRule& rule, std::size_t number,
                       const EditableKey& key) {
  const auto list = [target, &rule, number, key](tree::Listing& listing) {
    ListParts(listing, key, rule.syntax);
    const std::size_t section = target.rule->NumberOf(target.section->name).value_or(0);
    if (rule.syntax == Syntax::kEntrance) {
      AddMessage(listing, *target.files, "display_name", "worldmap.msg",
                 EntranceMessage(section, number));
    } else if (rule.syntax == Syntax::kTableEntry) {
      AddMessage(listing, *target.files, "description", "worldmap.msg",
                 EncounterMessage(section, number));
    }
  };
  if (rule.syntax == Syntax::kSubtile) {
    return {.name = rule.KeyAt(number), .node = tree::Directory{list}};
  }
  const auto remove = [key] {
    key.source->Refuse(Severity::kMisread);
    WithinFile(key.source->label, [&key] { RemoveIniKey(*key.edit, key.entry); });
  };
  return {.id = std::to_string(number), .node = tree::Directory{.list = list, .remove = remove}};
}

void ListSeries(tree::Listing& listing, const EditableSection& target, const KeyRule& rule) {
  for (const IniEntry& entry : target.section->entries) {
    const SectionRule::Key key = target.rule->FindKey(entry.key);
    if (key.rule != &rule) continue;
    listing.entries.push_back(PartsEntry(target, rule, key.number, KeyIn(target, entry)));
  }
  if (rule.syntax == Syntax::kSubtile) return;
  listing.add = [target, &rule](const tree::NewEntry& request) {
    if (!IsAllDigits(request.name)) Fail(Code::kNotFound, "entries here are numbered from 0");
    const auto number = static_cast<std::size_t>(ParseDecimal(request.name).value_or(INT32_MAX));
    const std::string key = rule.KeyAt(number);
    if (target.section->Find(key) != nullptr) Fail(Code::kExists, "{} exists already", key);
    const std::string value = InitialText(target.files->World(), rule, "");
    return PartsEntry(target, rule, number, AddKey(target, rule, key, value));
  };
}

// Its keys, their parts and its display names. Setting a key that it lacks adds that key.
void ListSection(tree::Listing& listing, const EditableSection& target) {
  for (const IniEntry& entry : target.section->entries) {
    const KeyRule* const rule = target.rule->FindKey(entry.key).rule;
    const std::string name = target.files->code_page().ToUtf8(AsciiLower(entry.key));
    if (name.empty()) continue;
    // terrain/ shows the terrains one by one.
    listing.Add(name, KeyValue(KeyIn(target, entry), rule)).listed =
        rule == nullptr || rule->syntax != Syntax::kTerrains;
  }
  AddDisplayNames(listing, target);
  for (const KeyRule& rule : target.rule->keys) {
    const std::string_view directory = DirectoryOfParts(rule.syntax);
    if (directory.empty()) continue;
    const auto list = [target, &rule](tree::Listing& series) { ListSeries(series, target, rule); };
    listing.Add(directory, tree::Directory{list, tree::Form::kSheet}).repeats = true;
  }
  listing.add = [target](const tree::NewEntry& request) { return AddWholeKey(target, request); };
}

// Adds a section with its required keys to the file of `beside`, after that section if it has one.
// `title` is the first value of the keys that name it.
EditableSection AddSection(const EditableSection& beside, const std::string& name,
                           std::string_view title) {
  if (beside.ini->Find(name) != nullptr) Fail(Code::kExists, "[{}] exists already", name);
  std::string lines = "\n[" + name + "]";
  for (const KeyRule& rule : beside.rule->keys) {
    const std::size_t count = rule.is_required ? std::max<std::size_t>(rule.series.capacity, 1)
                                               : rule.syntax == Syntax::kGroupMember;
    for (std::size_t number = 0; number < count; ++number) {
      lines += "\n" + rule.KeyAt(number) + "=" + InitialText(beside.files->World(), rule, title);
    }
  }
  beside.source->Refuse(Severity::kMisread);
  EditableSection added = beside;
  const std::string_view after = beside.section ? LastLineOf(beside) : beside.edit->End();
  added.edit = &beside.edit->AddLinesAfter(after, lines, TextEdit::kSectionRank);
  added.owner = std::make_shared<Ini>(added.edit->text());
  added.ini = added.owner.get();
  added.section = &added.ini->sections().front();
  return added;
}

void RemoveSection(const EditableSection& target) {
  target.source->Refuse(Severity::kMisread);
  WithinFile(target.source->label, [&target] { RemoveIniSection(*target.edit, *target.section); });
}

// A directory of the numbered sections of one kind.
struct NumberedKind {
  std::string_view directory;
  std::string_view path;
  const SectionRule* rule;
  std::string_view naming_key;
  std::string_view new_name;  // With its number, the name of one that was given none.
};

constexpr NumberedKind kNumberedKinds[] = {
    {"maps", kMapsPath, &kMapSection, "lookup_name", "map"},
    {"areas", kCityPath, &kAreaSection, "area_name", "area"},
    {"tiles", kWorldmapPath, &kTileSection, "", ""},
    {"encounter_tables", kWorldmapPath, &kTableSection, "lookup_name", "table"}};

// That file, in no section yet.
EditableSection InFile(GameFiles& files, std::string_view path, const SectionRule& rule) {
  GameText& source = *files.Text(path);
  const World& world = files.World();
  const auto& ini = path == kMapsPath   ? world.maps_file
                    : path == kCityPath ? world.city_file
                                        : world.worldmap_file;
  return {&files, &rule, &source.edit, &source, &*ini};
}

tree::Directory SectionDirectory(const EditableSection& target) {
  return {.list = [target](tree::Listing& listing) { ListSection(listing, target); },
          .remove = [target] { RemoveSection(target); }};
}

// A mistyped name must not pass for a new entry: `mkdir` makes one, and so does an edit that sets
// its `key`. Only the latter looks inside.
tree::Directory IfMeantAsNew(const tree::NewEntry& request, std::string_view key,
                             tree::Directory directory) {
  if (request.given && request.given(key, {.kind = tree::Kind::kText})) return directory;
  return {[key](tree::Listing&) {
    Fail(Code::kNotFound, "no such entry; to add one, use mkdir or set its {} too", key);
  }};
}

std::string ListedName(GameFiles& files, const NumberedKind& kind, const IniSection& section) {
  if (kind.naming_key.empty()) return "";
  const std::string name = files.code_page().ToUtf8(ValueOf(section, kind.naming_key));
  return kind.rule == &kTableSection && IsIdentifier(name) ? name : Slug(name);
}

tree::Entry AddNumbered(const NumberedKind& kind, const EditableSection& last,
                        std::set<std::size_t>& taken, const tree::NewEntry& request) {
  const bool by_number = IsAllDigits(request.name);
  if (!by_number && kind.naming_key.empty())
    Fail(Code::kNotFound, "entries here are numbered from 0");
  const std::size_t next = taken.empty() ? 0 : *taken.rbegin() + 1;
  const auto number =
      by_number ? static_cast<std::size_t>(LeadingNumber(request.name).value) : next;
  if (number > next + 1000) Fail(Code::kNotFound, "no such entry; the next new one is {}", next);
  taken.insert(number);
  std::string title = by_number ? request.label : request.name;
  if (!IsIdentifier(title)) title = fmt::format("{}{}", kind.new_name, number);
  tree::Directory directory = SectionDirectory(AddSection(last, kind.rule->NameAt(number), title));
  return {.id = std::to_string(number),
          .node = by_number ? directory : IfMeantAsNew(request, kind.naming_key, directory)};
}

void ListNumbered(tree::Listing& listing, GameFiles& files, const NumberedKind& kind) {
  EditableSection target = InFile(files, kind.path, *kind.rule);
  RequirePlainText(*target.source);
  std::map<std::size_t, const IniSection*> sections;
  for (const IniSection& section : target.ini->sections()) {
    if (const auto number = kind.rule->NumberOf(section.name)) sections[*number] = &section;
  }
  const auto taken = std::make_shared<std::set<std::size_t>>();
  for (const auto& [number, section] : sections) {
    target.section = section;
    taken->insert(number);
    listing.Add(static_cast<std::int64_t>(number), ListedName(files, kind, *section),
                SectionDirectory(target));
  }
  listing.add = [&kind, target, taken](const tree::NewEntry& request) {
    return AddNumbered(kind, target, *taken, request);
  };
}

void RequirePlainName(std::string_view name) {
  if (!IsIdentifier(name))
    Fail(Code::kNotFound, "a new name takes letters, digits and underscores");
}

void ListGroups(tree::Listing& listing, GameFiles& files) {
  const std::string_view prefix = kGroupSection.prefix;
  EditableSection target = InFile(files, kWorldmapPath, kGroupSection);
  for (const IniSection& section : target.ini->sections()) {
    if (!StartsWithIgnoringCase(section.name, prefix)) continue;
    target.section = &section;
    const std::string name = files.code_page().ToUtf8(section.name.substr(prefix.size()));
    if (!name.empty()) listing.Add(name, SectionDirectory(target));
  }
  listing.add = [target, prefix](const tree::NewEntry& request) {
    RequirePlainName(request.name);
    const EditableSection added = AddSection(target, std::string(prefix) + request.name, "");
    return tree::Entry{.name = request.name,
                       .node = IfMeantAsNew(request, "type_00", SectionDirectory(added))};
  };
}

// Its difficulty is a part of `types`, and its maps are a section that need not exist yet.
tree::Directory TerrainDirectory(GameFiles& files, const EditableKey& types, NamedNumber terrain) {
  return {[&files, types, terrain](tree::Listing& listing) {
    listing.Add("difficulty", NumberPart(types, terrain.number, kNotNegative));
    EditableSection maps = InFile(files, kWorldmapPath, kRandomMapsSection);
    maps.section = files.World().FindRandomMaps(terrain.name);
    if (maps.section != nullptr) return ListSection(listing, maps);
    listing.add = [maps, terrain,
                   added = std::make_shared<tree::Listing>()](const tree::NewEntry& request) {
      const std::string name = std::string(kRandomMapsSection.prefix).append(terrain.name);
      if (!added->add) ListSection(*added, AddSection(maps, name, ""));
      return added->add(request);
    };
  }};
}

void ListTerrains(tree::Listing& listing, GameFiles& files) {
  const std::vector<NamedNumber>& terrains = files.World().terrains;
  if (terrains.empty()) return;
  const EditableSection target = InFile(files, kWorldmapPath, kDataSection);
  const EditableKey types{target.edit, target.source,
                          *target.ini->Find(kDataSection.prefix)->Find("terrain_types")};
  std::int64_t index = 0;
  for (const NamedNumber& terrain : terrains) {
    listing.Add(index++, Slug(files.code_page().ToUtf8(terrain.name)),
                TerrainDirectory(files, types, terrain));
  }
  listing.add = [&files, types](const tree::NewEntry& request) {
    RequirePlainName(IsAllDigits(request.name) ? "" : request.name);
    EditableKey added = types;
    added.edit = &types.edit->InsertAfter(types.entry.value, ", " + request.name + ":1", 0);
    const NamedNumber terrain = ParseNamedNumbers(added.edit->text()).back();
    return tree::Entry{
        .name = request.name,
        .node = IfMeantAsNew(request, "difficulty", TerrainDirectory(files, added, terrain))};
  };
}

void AddWorldmapFile(tree::Listing& listing, GameFiles& files) {
  for (const SectionRule* rule : {&kDataSection, &kTileDataSection}) {
    EditableSection target = InFile(files, kWorldmapPath, *rule);
    target.section = target.ini->Find(rule->prefix);
    if (target.section == nullptr) continue;
    listing.Add(Slug(rule->prefix), tree::Directory{SectionDirectory(target).list});
  }
  listing.Add("terrain", tree::Directory{[&files](auto& list) { ListTerrains(list, files); }});
  listing.Add("encounter_groups",
              tree::Directory{[&files](auto& list) { ListGroups(list, files); }});
  if (files.World().tiles.empty() || files.World().tiles_across <= 0) return;
  const auto draw = [&files] { return std::string(AsText(DrawWorld(files.World()).ToPng())); };
  listing.Add("map.png", tree::Report{.read = draw, .is_picture = true});
}

}  // namespace

void ListWorldMap(tree::Listing& listing, GameFiles& files) {
  for (const NumberedKind& kind : kNumberedKinds) {
    if (files.Text(kind.path) == nullptr) continue;
    const auto list = [&files, &kind](tree::Listing& all) { ListNumbered(all, files, kind); };
    listing.Add(kind.directory, tree::Directory{list});
  }
  if (files.Text(kWorldmapPath) != nullptr) AddWorldmapFile(listing, files);
}

}  // namespace wastefs::fallout::data
