#include <algorithm>

#include "codec/fallout/world/references.h"
#include "codec/fallout/world/world_check.h"
#include "codec/io/text.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kEngineAreaCount = 49;
// With ".MAP", a map's header and a save hold the name in 16 bytes.
constexpr std::size_t kMaxMapFileSize = 11;

void CheckMapFile(const LiveKey& key, const Surroundings& around) {
  const std::string_view name = key.entry.value;
  if (name.size() > kMaxMapFileSize) {
    key.notes.Add(Weight::kWarning, "a save holds only {} bytes of a map's name", kMaxMapFileSize);
  } else if (const std::string path = fmt::format("maps/{}.map", name); around.lacks(path)) {
    key.notes.Add(Weight::kWarning, "the game has no {}", path);
  }
}

void CheckAreaCount(const Notes& notes, const World& world, AreaLimit limit) {
  const std::size_t count = world.areas.size();
  const bool has_more = count > kEngineAreaCount;
  if (count == kEngineAreaCount || (has_more && limit == AreaLimit::kLifted)) return;
  const bool may_start = limit == AreaLimit::kLifted || (has_more && limit == AreaLimit::kUnknown);
  notes.At(count == 0 ? 1 : world.areas[std::min(count - 1, kEngineAreaCount)]->line)
      .AddText(
          may_start ? Weight::kWarning : Weight::kError,
          fmt::format("without sfall the game starts only with exactly {} areas", kEngineAreaCount),
          fmt::format(", and it reads {}", count));
}

void CheckPosition(const LiveKey& key, const World& world) {
  const Position at = ParsePosition(key.entry.value, key.notes);
  if (world.tiles.empty() || world.tiles_across <= 0) return;
  const std::int64_t rows = static_cast<std::int64_t>(world.tiles.size()) / world.tiles_across;
  const std::int64_t width = std::int64_t{world.tiles_across} * kSubtileColumns * kSubtilePixels;
  const std::int64_t height = rows * kSubtileRows * kSubtilePixels;
  if (at.x >= 0 && at.y >= 0 && at.x < width + kAreaOrigin.x && at.y < height + kAreaOrigin.y)
    return;
  key.notes.Add(Weight::kWarning, "{},{} is outside the world map of {} by {}", at.x, at.y, width,
                height);
}

void CheckEntrance(const LiveKey& key, std::size_t area, const World& world,
                   const Surroundings& around) {
  const Entrance entrance = ParseEntrance(key.entry.value, key.notes);
  const bool has_town_map =
      LeadingNumber(ValueOf(*world.areas[area], "townmap_art_idx")).value != -1;
  const bool has_button =
      LeadingNumber(entrance.x).value != -1 && LeadingNumber(entrance.y).value != -1;
  if (has_town_map && has_button) {
    around.CheckMessage(key.notes, "worldmap.msg", EntranceMessage(area, key.number), "its label");
  }
  const auto map = FindMap(key.notes, Weight::kError, world, entrance.map);
  const std::int32_t elevation = LeadingNumber(entrance.elevation).value;
  if (map && elevation > 0 && kElevations.Contains(elevation)) {
    around.CheckMessage(key.notes, "map.msg", MapMessage(*map, static_cast<std::size_t>(elevation)),
                        "the name of that level");
  }
}

}  // namespace

void CheckMapsFile(const Notes& notes, const World& world, const Surroundings& around) {
  StructureChecker file(notes, *world.maps_file);
  NameIndex map_files;
  for (std::size_t map = 0; map < world.maps.size(); ++map) {
    file.CheckSection(kMapSection, *world.maps[map], [&](const LiveKey& key) {
      if (key.rule.syntax == Syntax::kLookupName) {
        CheckLookupName(key, world.map_numbers, world.maps);
      }
      if (key.rule.syntax != Syntax::kMapFile) return;
      CheckMapFile(key, around);
      if (const auto [first, is_new] = map_files.emplace(key.entry.value, map); !is_new) {
        key.notes.Add(Weight::kWarning, "[{}] has the file {} too", world.maps[first->second]->name,
                      Quoted(key.entry.value));
      }
    });
    around.CheckMessage(file.At(*world.maps[map]), "map.msg", MapMessage(map, 0), "its name");
  }
  file.CheckSequenceEnd(kMapSection, world.maps.size(), Weight::kError);
  if (world.maps.empty()) notes.At(1).Add(Weight::kError, "the game reads no map");
  file.Finish("[Map 000], [Map 001] and so on");
}

void CheckCityFile(const Notes& notes, const World& world, const Surroundings& around) {
  StructureChecker file(notes, *world.city_file);
  for (std::size_t area = 0; area < world.areas.size(); ++area) {
    file.CheckSection(kAreaSection, *world.areas[area], [&](const LiveKey& key) {
      if (key.rule.syntax == Syntax::kArtIndex) CheckArtIndex(key, around);
      if (key.rule.syntax == Syntax::kPosition) CheckPosition(key, world);
      if (key.rule.syntax == Syntax::kEntrance) CheckEntrance(key, area, world, around);
    });
    around.CheckMessage(file.At(*world.areas[area]), "map.msg", AreaMessage(area), "its name");
  }
  const bool is_short = world.areas.size() < kEngineAreaCount;
  file.CheckSequenceEnd(kAreaSection, world.areas.size(),
                        is_short ? Weight::kError : Weight::kMisread);
  CheckAreaCount(notes, world, around.area_limit);
  file.Finish("[Area 00], [Area 01] and so on");
}

}  // namespace wastefs::fallout::world
