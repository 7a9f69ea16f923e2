#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "codec/fallout/ini/ini.h"
#include "codec/fallout/world/places.h"

namespace wastefs::fallout::world {

inline constexpr std::string_view kMapsPath = "data/maps.txt";
inline constexpr std::string_view kCityPath = "data/city.txt";
inline constexpr std::string_view kWorldmapPath = "data/worldmap.txt";

// What the engine loads from maps.txt, city.txt and worldmap.txt. A mod's folder may lack any.
struct World {
  World(std::optional<std::string_view> maps_text, std::optional<std::string_view> city_text,
        std::optional<std::string_view> worldmap_text);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  // Only one that has a first member, as the engine demands.
  const IniSection* FindGroup(std::string_view name) const;
  const IniSection* FindRandomMaps(std::string_view terrain) const;

  std::optional<Ini> maps_file, city_file, worldmap_file;
  std::vector<const IniSection*> maps, areas, tables, tiles;
  std::vector<NamedNumber> terrains;
  NameIndex map_numbers, table_numbers, terrain_numbers;  // The first of each name.
  std::int32_t tiles_across = 0;
};

// The value of a key that may be absent.
std::string_view ValueOf(const IniSection& section, std::string_view key);

// In map.msg.
std::int64_t AreaMessage(std::size_t area);
std::int64_t MapMessage(std::size_t map, std::size_t elevation);
// In worldmap.msg.
std::int64_t EntranceMessage(std::size_t area, std::size_t entrance);
std::int64_t EncounterMessage(std::size_t table, std::size_t entry);

// The pids in party.txt, the player first.
std::vector<std::int32_t> ParsePartyPids(std::string_view text);

}  // namespace wastefs::fallout::world
