#include <algorithm>

#include "fs/fallout/check/data/ini_check.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kEngineAreaCount = 49;

void CheckAreaCount(const Notes& notes, const World& world, const Install& install) {
  const std::size_t count = world.areas.size();
  const bool is_lifted = install.takes_any_towns.value_or(false);
  const bool has_more = count > kEngineAreaCount;
  if (count == kEngineAreaCount || (has_more && is_lifted)) return;
  // A mod's folder need not tell which engine will run it.
  const bool may_start = is_lifted || (has_more && !install.takes_any_towns);
  notes.At(count == 0 ? 1 : world.areas[std::min(count - 1, kEngineAreaCount)]->line)
      .AddText(
          may_start ? Severity::kWarning : Severity::kError,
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
  key.notes.Add(Severity::kWarning, "{},{} is outside the world map of {} by {}", at.x, at.y, width,
                height);
}

void CheckEntrance(const LiveKey& key, std::size_t area, CheckedGame& game) {
  const Entrance entrance = ParseEntrance(key.entry.value, key.notes);
  const bool has_town_map =
      LeadingNumber(ValueOf(*game.world().areas[area], "townmap_art_idx")).value != -1;
  const bool has_button =
      LeadingNumber(entrance.x).value != -1 && LeadingNumber(entrance.y).value != -1;
  if (has_town_map && has_button) {
    game.CheckMessage(key.notes, "worldmap.msg", EntranceMessage(area, key.number), "its label");
  }
  const auto map = game.FindMap(key.notes, Severity::kError, entrance.map);
  const std::int32_t elevation = LeadingNumber(entrance.elevation).value;
  if (map && elevation > 0 && kElevationOrAnyRange.Contains(elevation)) {
    game.CheckMessage(key.notes, "map.msg", MapMessage(*map, static_cast<std::size_t>(elevation)),
                      "the name of that level");
  }
}

}  // namespace

void CheckMapsFile(const Notes& notes, std::string_view /*text*/, CheckedGame& game) {
  const World& world = game.world();
  IniChecker file(notes, *world.maps_file, game);
  for (std::size_t map = 0; map < world.maps.size(); ++map) {
    file.CheckSection(kMapSection, *world.maps[map]);
    game.CheckMessage(file.At(*world.maps[map]), "map.msg", MapMessage(map, 0), "its name");
  }
  file.CheckSequenceEnd(kMapSection, world.maps.size(), Severity::kError);
  if (world.maps.empty()) notes.At(1).Add(Severity::kError, "the game reads no map");
  file.Finish("[Map 000], [Map 001] and so on");
}

void CheckCityFile(const Notes& notes, std::string_view /*text*/, CheckedGame& game) {
  const World& world = game.world();
  IniChecker file(notes, *world.city_file, game);
  for (std::size_t area = 0; area < world.areas.size(); ++area) {
    file.CheckSection(kAreaSection, *world.areas[area], [&](const LiveKey& key) {
      if (key.rule.syntax == Syntax::kPosition) CheckPosition(key, world);
      if (key.rule.syntax == Syntax::kEntrance) CheckEntrance(key, area, game);
    });
    game.CheckMessage(file.At(*world.areas[area]), "map.msg", AreaMessage(area), "its name");
  }
  const bool is_short = world.areas.size() < kEngineAreaCount;
  file.CheckSequenceEnd(kAreaSection, world.areas.size(),
                        is_short ? Severity::kError : Severity::kMisread);
  CheckAreaCount(notes, world, game.files().install());
  file.Finish("[Area 00], [Area 01] and so on");
}

}  // namespace wastefs::fallout::world
