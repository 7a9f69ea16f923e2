#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "codec/io/text.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

constexpr std::int32_t kHexesInRow = 200;

std::vector<std::int32_t> HexesAround(std::int32_t hex) {
  constexpr std::int32_t kSteps[2][6] = {{-1, 199, 200, 201, 1, -200},
                                         {-201, -1, 200, 1, -199, -200}};
  const std::int32_t column = hex % kHexesInRow;
  std::vector<std::int32_t> around;
  if (column <= 0 || column == kHexesInRow - 1) return around;
  for (const std::int32_t step : kSteps[column % 2]) {
    if (kTileRange.Contains(hex + step)) around.push_back(hex + step);
  }
  return around;
}

// A hex is taken by a critter or an exit grid, and closed by a wall or scenery.
enum class Hex : std::uint8_t { kFree, kTaken, kClosed };

std::map<std::int32_t, Hex> HexesInUse(MapFile& map, const Object& newcomer) {
  using namespace object_field;
  std::map<std::int32_t, Hex> hexes;
  for (const Object* object : map.objects().top()) {
    if (object == &newcomer || object->is_removed || object->elevation != newcomer.elevation)
      continue;
    const ObjectType type = object->type();
    // A hidden member's script may show it at any time.
    const bool blocks = object->Has(kHidden)
                            ? type == ObjectType::kCritter && object->id() > kPlayerId
                            : !object->Has(kPassable);
    Hex use =
        IsExitGrid(*object) || (blocks && type == ObjectType::kCritter) ? Hex::kTaken : Hex::kFree;
    if (blocks && (type == ObjectType::kScenery || type == ObjectType::kWall)) use = Hex::kClosed;
    if (use == Hex::kFree) continue;
    std::vector<std::int32_t> covered;
    if (blocks && object->Has(kSevenHexes)) covered = HexesAround(object->tile());
    covered.push_back(object->tile());
    for (const std::int32_t hex : covered) hexes[hex] = std::max(hexes[hex], use);
  }
  return hexes;
}

// Moves a critter to the nearest free hex that it can walk to, if there is one near by.
void StepAside(Object& critter, MapFile& map, std::optional<std::int32_t> players_hex) {
  constexpr std::size_t kMostHexes = 500;
  std::map<std::int32_t, Hex> hexes = HexesInUse(map, critter);
  std::set<std::int32_t> seen = {critter.tile()};
  for (std::deque<std::int32_t> next = {critter.tile()}; !next.empty() && seen.size() < kMostHexes;
       next.pop_front()) {
    if (hexes[next.front()] == Hex::kFree && next.front() != players_hex) {
      return critter.Set(object_field::kTile, next.front());
    }
    for (const std::int32_t hex : HexesAround(next.front())) {
      if (hexes[hex] != Hex::kClosed && seen.insert(hex).second) next.push_back(hex);
    }
  }
}

void RequireFloor(MapFile& map, std::int32_t elevation) {
  if (kElevationRange.Contains(elevation) && map.HasTiles(elevation)) return;
  Fail(Code::kInvalid, "elevation {} of {} has no floor", elevation, Printable(map.name()));
}

}  // namespace

bool IsExitGrid(const Object& object) {
  return object.type() == ObjectType::kMisc &&
         object.own_ints() == std::size(object_field::kExitGrid);
}

void PlaceAtEntrance(Object& object, MapFile& map) {
  object.Set(object_field::kTile, std::clamp(map.Get(map_field::kEntryTile), 0, kLastTile));
  object.SetElevation(std::clamp(map.Get(map_field::kEntryElevation), 0, kElevations - 1));
  if (object.pid() == kPlayerPid) StepAside(object, map, std::nullopt);
}

void PlaceBeside(Object& member, const Object& player, MapFile& map) {
  member.Set(object_field::kTile, player.tile());
  member.SetElevation(player.elevation);
  if (member.type() == ObjectType::kCritter) StepAside(member, map, player.tile());
}

// The party comes along, the view is centred on the player, and the load screen names the
// elevation.
void FollowPlayersPlace(SlotEdit& edit) {
  using namespace object_field;
  SaveDat& save = edit.slot.save();
  const Object& player = edit.slot.player();
  if (edit.bytes.HasChanged(player.record, kTile)) {
    SetNumber(save.Section(section::kCenterTile), settings_field::kCenterTile, player.tile());
  }
  if (!edit.bytes.HasChanged(player.record, kElevation)) return;
  SetNumber(save.header(), header_field::kElevation, player.elevation);
  StoredMap* const map = edit.slot.CurrentMap();
  if (map == nullptr) return;
  for (const std::int32_t id : save.body().party) {
    Object* const member = FindMember(map->content(), id);
    if (member == nullptr || member->type() != ObjectType::kCritter || member->Has(kHidden) ||
        member->is_added)
      continue;
    if (edit.bytes.IsStated(member->record, kElevation) || member->elevation == player.elevation)
      continue;
    const std::int32_t stated_tile = member->tile();
    PlaceBeside(*member, player, map->content());
    if (edit.bytes.IsStated(member->record, kTile)) member->Set(kTile, stated_tile);
  }
}

void CheckFloor(Inspection& inspection) {
  MapFile& map = inspection.map();
  const std::int32_t elevation = inspection.slot.player().elevation;
  if (map.HasTiles(elevation)) return;
  inspection.Warn("the player is on elevation {}, which has no floor", elevation);
  if (const std::int32_t entry = map.Get(map_field::kEntryElevation);
      kElevationRange.Contains(entry) && map.HasTiles(entry)) {
    inspection.ToRepair("go to the map's entrance",
                        {fmt::format("player/elevation={}", entry),
                         fmt::format("player/tile={}", map.Get(map_field::kEntryTile))});
  }
}

// The game's own maps have such faults here and there, so `check` does not ask.
void RefuseLostPlaces(SlotEdit& edit) {
  using namespace object_field;
  if (edit.slot.has_raw_records) return;
  for (StoredMap* map : edit.LoadedMaps()) {
    if (!edit.bytes.HasChanged(map->content().bytes(), map_field::kEntryElevation)) continue;
    RequireFloor(map->content(), map->content().Get(map_field::kEntryElevation));
  }
  for (const auto& [object, owner, map] : edit.changed_objects()) {
    if (map == nullptr || owner != nullptr) continue;
    if (edit.bytes.HasChanged(object.record, kElevation))
      RequireFloor(map->content(), object.elevation);
    if (!IsExitGrid(object) || !edit.bytes.HasChanged(object.record, kToMap)) continue;
    const Names& names = edit.slot.names();
    if (object.Get(kToMap) > 0 && !names.MapFile(0).empty() &&
        names.MapFile(object.Get(kToMap)).empty()) {
      Fail(Code::kInvalid, "exit grid {}: the game has no map {}", object.id(), object.Get(kToMap));
    }
  }
}

}  // namespace wastefs::fallout
