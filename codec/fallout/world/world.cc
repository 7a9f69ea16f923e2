#include "codec/fallout/world/world.h"

#include <string>

#include "codec/fallout/world/schema.h"

namespace wastefs::fallout::world {
namespace {

NameIndex ByLookupName(const std::vector<const IniSection*>& sections) {
  NameIndex index;
  for (std::size_t number = 0; number < sections.size(); ++number) {
    index.emplace(ValueOf(*sections[number], "lookup_name"), number);
  }
  return index;
}

const IniSection* FindNamed(const Ini& ini, const SectionRule& rule, std::string_view name) {
  return ini.Find(std::string(rule.prefix).append(name).substr(0, kMaxNameSize));
}

}  // namespace

World::World(std::optional<std::string_view> maps_text, std::optional<std::string_view> city_text,
             std::optional<std::string_view> worldmap_text) {
  if (maps_text) maps = kMapSection.LiveSections(maps_file.emplace(*maps_text));
  if (city_text) areas = kAreaSection.LiveSections(city_file.emplace(*city_text));
  map_numbers = ByLookupName(maps);
  if (!worldmap_text) return;
  const Ini& ini = worldmap_file.emplace(*worldmap_text);
  tables = kTableSection.LiveSections(ini);
  tiles = kTileSection.LiveSections(ini);
  table_numbers = ByLookupName(tables);
  terrains = ParseNamedNumbers(ini.Get(kDataSection.prefix, "terrain_types").value_or(""));
  for (std::size_t number = 0; number < terrains.size(); ++number) {
    terrain_numbers.emplace(terrains[number].name, number);
  }
  const auto across = ini.Get(kTileDataSection.prefix, "num_horizontal_tiles");
  tiles_across = LeadingNumberInAnyBase(across.value_or("")).value;
}

const IniSection* World::FindGroup(std::string_view name) const {
  const IniSection* const group = FindNamed(*worldmap_file, kGroupSection, name);
  return group != nullptr && group->Find("type_00") != nullptr ? group : nullptr;
}

const IniSection* World::FindRandomMaps(std::string_view terrain) const {
  return FindNamed(*worldmap_file, kRandomMapsSection, terrain);
}

std::string_view ValueOf(const IniSection& section, std::string_view key) {
  const IniEntry* const entry = section.Find(key);
  return entry != nullptr ? entry->value : std::string_view();
}

std::int64_t AreaMessage(std::size_t area) { return static_cast<std::int64_t>(1500 + area); }

std::int64_t MapMessage(std::size_t map, std::size_t elevation) {
  return static_cast<std::int64_t>(200 + 3 * map + elevation);
}

std::int64_t EntranceMessage(std::size_t area, std::size_t entrance) {
  return static_cast<std::int64_t>(200 + 10 * area + entrance);
}

std::int64_t EncounterMessage(std::size_t table, std::size_t entry) {
  return static_cast<std::int64_t>(3000 + 50 * table + entry);
}

std::vector<std::int32_t> ParsePartyPids(std::string_view text) {
  const Ini ini(text);
  std::vector<std::int32_t> pids;
  for (const IniSection* member : kPartyMemberSection.LiveSections(ini)) {
    pids.push_back(LeadingNumberInAnyBase(ValueOf(*member, "party_member_pid")).value);
  }
  return pids;
}

}  // namespace wastefs::fallout::world
