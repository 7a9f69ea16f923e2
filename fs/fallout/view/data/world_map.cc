#include "fs/fallout/view/data/world_map.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "codec/fallout/world/world_picture.h"
#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fallout/view/data/section.h"

namespace wastefs::fallout::data {
namespace {

using namespace world;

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

// A place in that file, in no section yet.
SectionPlace PlaceIn(DataFiles& data, std::string_view path, const SectionRule& rule) {
  SourceText& source = *data.Text(path);
  const World& world = data.World();
  const auto& ini = path == kMapsPath   ? world.maps_file
                    : path == kCityPath ? world.city_file
                                        : world.worldmap_file;
  return {&data, &rule, &source.edit, &source, &*ini};
}

tree::Directory SectionDirectory(const SectionPlace& place) {
  return {.list = [place](tree::Listing& listing) { ListSection(listing, place); },
          .remove = [place] { RemoveSection(place); }};
}

bool IsPlainName(std::string_view name) {
  const auto is_plain = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  return !name.empty() && std::all_of(name.begin(), name.end(), is_plain);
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

std::string ListedName(DataFiles& data, const NumberedKind& kind, const IniSection& section) {
  if (kind.naming_key.empty()) return "";
  const std::string name = data.code_page().ToUtf8(ValueOf(section, kind.naming_key));
  return kind.rule == &kTableSection && IsPlainName(name) ? name : Slug(name);
}

tree::Entry AddNumbered(const NumberedKind& kind, const SectionPlace& last,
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
  if (!IsPlainName(title)) title = fmt::format("{}{}", kind.new_name, number);
  tree::Directory directory = SectionDirectory(AddSection(last, kind.rule->NameAt(number), title));
  return {.id = std::to_string(number),
          .node = by_number ? directory : IfMeantAsNew(request, kind.naming_key, directory)};
}

void ListNumbered(tree::Listing& listing, DataFiles& data, const NumberedKind& kind) {
  SectionPlace place = PlaceIn(data, kind.path, *kind.rule);
  std::map<std::size_t, const IniSection*> sections;
  for (const IniSection& section : place.ini->sections()) {
    if (const auto number = kind.rule->NumberOf(section.name)) sections[*number] = &section;
  }
  const auto taken = std::make_shared<std::set<std::size_t>>();
  for (const auto& [number, section] : sections) {
    place.section = section;
    taken->insert(number);
    listing.Add(static_cast<std::int64_t>(number), ListedName(data, kind, *section),
                SectionDirectory(place));
  }
  listing.add = [&kind, place, taken](const tree::NewEntry& request) {
    return AddNumbered(kind, place, *taken, request);
  };
}

void RequirePlainName(std::string_view name) {
  if (!IsPlainName(name)) Fail(Code::kNotFound, "a new name takes letters, digits and underscores");
}

void ListGroups(tree::Listing& listing, DataFiles& data) {
  const std::string_view prefix = kGroupSection.prefix;
  SectionPlace place = PlaceIn(data, kWorldmapPath, kGroupSection);
  for (const IniSection& section : place.ini->sections()) {
    if (!StartsWithIgnoringCase(section.name, prefix)) continue;
    place.section = &section;
    const std::string name = data.code_page().ToUtf8(section.name.substr(prefix.size()));
    if (!name.empty()) listing.Add(name, SectionDirectory(place));
  }
  listing.add = [place, prefix](const tree::NewEntry& request) {
    RequirePlainName(request.name);
    const SectionPlace added = AddSection(place, std::string(prefix) + request.name, "");
    return tree::Entry{.name = request.name,
                       .node = IfMeantAsNew(request, "type_00", SectionDirectory(added))};
  };
}

// Its difficulty is a part of `types`, and its maps are a section that need not exist yet.
tree::Directory TerrainDirectory(DataFiles& data, const KeyPlace& types, NamedNumber terrain) {
  return {[&data, types, terrain](tree::Listing& listing) {
    PartLister(listing, types).Number("difficulty", terrain.number, kNotNegative);
    SectionPlace maps = PlaceIn(data, kWorldmapPath, kRandomMapsSection);
    maps.section = data.World().FindRandomMaps(terrain.name);
    if (maps.section != nullptr) return ListSection(listing, maps);
    listing.add = [maps, terrain,
                   added = std::make_shared<tree::Listing>()](const tree::NewEntry& request) {
      const std::string name = std::string(kRandomMapsSection.prefix).append(terrain.name);
      if (!added->add) ListSection(*added, AddSection(maps, name, ""));
      return added->add(request);
    };
  }};
}

void ListTerrains(tree::Listing& listing, DataFiles& data) {
  const std::vector<NamedNumber>& terrains = data.World().terrains;
  if (terrains.empty()) return;
  const SectionPlace place = PlaceIn(data, kWorldmapPath, kDataSection);
  const KeyPlace types{place.edit, place.source,
                       *place.ini->Find(kDataSection.prefix)->Find("terrain_types")};
  std::int64_t index = 0;
  for (const NamedNumber& terrain : terrains) {
    listing.Add(index++, Slug(data.code_page().ToUtf8(terrain.name)),
                TerrainDirectory(data, types, terrain));
  }
  listing.add = [&data, types](const tree::NewEntry& request) {
    RequirePlainName(IsAllDigits(request.name) ? "" : request.name);
    KeyPlace added = types;
    added.edit = &types.edit->InsertAfter(types.entry.value, ", " + request.name + ":1", 0);
    const NamedNumber terrain = ParseNamedNumbers(added.edit->text()).back();
    return tree::Entry{
        .name = request.name,
        .node = IfMeantAsNew(request, "difficulty", TerrainDirectory(data, added, terrain))};
  };
}

void AddWorldmapFile(tree::Listing& listing, DataFiles& data) {
  for (const SectionRule* rule : {&kDataSection, &kTileDataSection}) {
    SectionPlace place = PlaceIn(data, kWorldmapPath, *rule);
    place.section = place.ini->Find(rule->prefix);
    if (place.section == nullptr) continue;
    listing.Add(Slug(rule->prefix), tree::Directory{SectionDirectory(place).list});
  }
  listing.Add("terrain", tree::Directory{[&data](auto& list) { ListTerrains(list, data); }});
  listing.Add("encounter_groups", tree::Directory{[&data](auto& list) { ListGroups(list, data); }});
  if (data.World().tiles.empty() || data.World().tiles_across <= 0) return;
  const auto draw = [&data] { return std::string(AsText(DrawWorld(data.World()).ToPng())); };
  listing.Add("map.png", tree::Report{.read = draw, .is_picture = true});
}

void ListWorldMap(tree::Listing& listing, DataFiles& data) {
  for (const NumberedKind& kind : kNumberedKinds) {
    if (data.Text(kind.path) == nullptr) continue;
    const auto list = [&data, &kind](tree::Listing& all) { ListNumbered(all, data, kind); };
    listing.Add(kind.directory, tree::Directory{list});
  }
  if (data.Text(kWorldmapPath) != nullptr) AddWorldmapFile(listing, data);
}

}  // namespace

void AddWorldMap(tree::Listing& listing, DataFiles& data) {
  if (!data.MayHave(kMapsPath) && !data.MayHave(kCityPath) && !data.MayHave(kWorldmapPath)) return;
  const std::vector<std::string> paths{std::string(kMapsPath), std::string(kCityPath),
                                       std::string(kWorldmapPath), "map.msg", "worldmap.msg"};
  listing.Add("worldmap", data.DirectoryOf(paths, tree::Form::kFolder,
                                           [&data](auto& world) { ListWorldMap(world, data); }));
}

}  // namespace wastefs::fallout::data
