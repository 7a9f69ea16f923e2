#include "codec/fallout/world/schema.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// The town of each of Fallout 1's maps, as compiled into the game; -1 for an encounter.
constexpr std::int8_t kTownsOfFallout1Maps[] = {
    -1, -1, -1, 5,  5, 5,  0,  1,  1,  5,  3,  3,  3,  7,  7,  7,  2,  11, 11, -1, -1, -1,
    -1, -1, 4,  2,  2, 9,  10, 10, 8,  8,  8,  11, 11, 0,  6,  6,  6,  6,  6,  6,  9,  9,
    10, 10, 10, 11, 8, -1, -1, -1, -1, -1, -1, 7,  -1, -1, -1, -1, -1, -1, -1, -1, -1, 6,
};

void MoveToFallout1Town(SlotEdit& edit, ByteSpan world, std::size_t map) {
  using namespace world1_field;
  using world::kSubtilePixels;
  if (map >= std::size(kTownsOfFallout1Maps) || kTownsOfFallout1Maps[map] < 0) return;
  const auto [column, row] = kTownSquares[kTownsOfFallout1Maps[map]];
  if (IntAt(world, kX) / kSubtilePixels == column && IntAt(world, kY) / kSubtilePixels == row)
    return;
  edit.bytes.Follow(world, kX, column * kSubtilePixels + kSubtilePixels / 2);
  edit.bytes.Follow(world, kY, row * kSubtilePixels + kSubtilePixels / 2);
}

void EnterFallout2Town(SlotEdit& edit, ByteSpan world, std::int64_t map) {
  if (edit.bytes.IsStated(world, world2_field::kTown)) return;
  if (!AreTownsKnown(edit.slot)) {
    throw Error(Code::kInvalid, "which town the new map lies in is not known")
        .WithRepair(
            "--game-data DIR takes that from the game, or set worldmap/town in the same edit");
  }
  if (const std::optional<std::size_t> town = edit.slot.names().TownOfMap(map)) {
    SetIntAt(world, world2_field::kTown, static_cast<std::int64_t>(*town));
  }
}

}  // namespace

bool AreTownsKnown(Slot& slot) {
  return slot.save().game() == Game::kFallout1 || !slot.names().TownTitle(0).empty();
}

// The party's place on the world map follows its town, and that follows the map.
void FollowTown(SlotEdit& edit) {
  using namespace world2_field;
  SaveDat& save = edit.slot.save();
  const ByteSpan world = save.Section(section::kWorldMap);
  const std::int64_t map = GetNumber(save.header(), header_field::kMapIndex);
  if (save.game() == Game::kFallout1) {
    if (edit.HasTravelled()) MoveToFallout1Town(edit, world, static_cast<std::size_t>(map));
    return;
  }
  if (edit.HasTravelled()) EnterFallout2Town(edit, world, map);
  const auto* const town = EntryAt(&save.layout().world.towns, IntAt(world, kTown));
  if (town == nullptr || !edit.bytes.HasChanged(world, kTown)) return;
  edit.bytes.Follow(world, kX, IntAt(world.subspan(town->offset), kTownX));
  edit.bytes.Follow(world, kY, IntAt(world.subspan(town->offset), kTownY));
}

// Fallout 2 shows a town once it is heard of, and lets nobody in without an open entrance.
void FollowKnownTowns(SlotEdit& edit) {
  using namespace world2_field;
  SaveDat& save = edit.slot.save();
  if (save.game() == Game::kFallout1) return;
  for (const WorldLayout::Town& town : save.layout().world.towns) {
    const FieldArray entrances{kEntrance, town.entrances};
    const ByteSpan record =
        save.Section(section::kWorldMap).subspan(town.offset, entrances[town.entrances].offset);
    if (IntAt(record, kKnown) != 1 || !edit.bytes.HasChanged(record, kKnown)) continue;
    if (IntAt(record, kVisited) == 0) edit.bytes.Follow(record, kVisited, 1);
    bool is_shut = town.entrances > 0;
    for (std::size_t i = 0; i < town.entrances; ++i) is_shut &= IntAt(record, entrances[i]) == 0;
    if (is_shut) edit.bytes.Follow(record, kEntrance, 1);
  }
}

// The game uses both as indexes, unchecked.
void CheckWorldMap(Inspection& inspection) {
  SaveDat& save = inspection.slot.save();
  const ByteView world = save.Section(section::kWorldMap);
  if (save.game() == Game::kFallout1) {
    const std::int32_t town = IntAt(world, world1_field::kTown);
    if (world1_field::kTown.range->Contains(town)) return;
    inspection.Fault("the game has no town {}", town)
        .ToRepair("take the first", {"worldmap/town=0"});
  } else if (IntAt(world, world2_field::kEncounterMap) != -1) {
    inspection.Warn("an encounter is half begun, and may crash the game at the next map")
        .ToRepair("call it off", {"worldmap/encounter/map=-1"});
  }
}

}  // namespace wastefs::fallout
