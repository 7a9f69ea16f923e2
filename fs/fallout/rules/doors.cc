#include <algorithm>
#include <array>
#include <span>

#include "codec/fallout/names/door_poses.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

const DoorPose* FindDoorPose(std::span<const DoorPose> table, const Object& door) {
  const auto found = std::ranges::find(table, door.Get(object_field::kArtIndex), &DoorPose::art);
  return found != table.end() ? &*found : nullptr;
}

// Only the art tells the last frame, and how far the picture has moved by then.
std::array<std::int32_t, 3> PoseWhenOpen(Slot& slot, MapFile& map, const Object& door) {
  using namespace object_field;
  for (const Object* other : map.objects().WithPid(door.pid())) {
    const bool looks_alike =
        other->Get(kArt) == door.Get(kArt) && other->Get(kRotation) == door.Get(kRotation);
    if (looks_alike && other->Has(kOpen) && slot.edit().Before(other->record, kFrame) != 0) {
      return {other->Get(kFrame), other->Get(kX), other->Get(kY)};
    }
  }
  const DoorPose* const pose = map.game() == Game::kFallout1 ? FindDoorPose(kFallout1Doors, door)
                               : slot.HasStockLists()        ? FindDoorPose(kFallout2Doors, door)
                                                             : nullptr;
  if (pose == nullptr) return {1, 0, 0};
  return {pose->frame, pose->x, pose->y};
}

// Null unless it is a door or an item.
const Field* LockOf(const Object& object, Game game) {
  if (IsDoor(object, game)) return &object_field::kDoorLocked;
  return object.type() == ObjectType::kItem ? &object_field::kContainerLocked : nullptr;
}

// The local by which a script locks its door or container again: 0 for locked, 1 for unlocked.
std::optional<std::size_t> LocalOfLock(Slot& slot, const Script& script) {
  const NamedVariables names = slot.names().Locals(script.index());
  const auto index =
      static_cast<std::size_t>(std::ranges::find(names, "LVAR_Locked") - names.begin());
  if (index >= std::min(names.size(), script.locals.size() / kIntSize)) return std::nullopt;
  return index;
}

}  // namespace

bool IsDoor(const Object& object, Game game) {
  constexpr std::int32_t kBitsOfDoor = 0x06000001;  // A ladder has a hex here, or -1.
  if (!MayBeDoor(object)) return false;
  return game == Game::kFallout2 || ((object.Get(object_field::kUnnamed[0]) & ~kBitsOfDoor) == 0 &&
                                     FindDoorPose(kFallout1Doors, object) != nullptr);
}

bool MayBeDoor(const Object& object) {
  return object.type() == ObjectType::kScenery && object.own_ints() == 1;
}

// The game goes by the frame when a door is used, and by the flags when something is to pass.
void FollowDoors(SlotEdit& edit) {
  using namespace object_field;
  for (const auto& [door, owner, map] : edit.Changed(ObjectType::kScenery, kOpen)) {
    if (map == nullptr || !IsDoor(door, map->content().game())) continue;
    for (const Field& field : kDoorWay) edit.bytes.Follow(door.record, field, door.Get(kOpen));
    std::array<std::int32_t, std::size(kDoorPose)> pose{};
    if (door.Has(kOpen)) {
      pose = PoseWhenOpen(edit.slot, map->content(), door);
      for (const Field& lock : kDoor) edit.bytes.Follow(door.record, lock, 0);
    }
    for (std::size_t i = 0; i < pose.size(); ++i)
      edit.bytes.Follow(door.record, kDoorPose[i], pose[i]);
  }
}

void FollowLocks(SlotEdit& edit) {
  for (const auto& [object, owner, map] : edit.changed_objects()) {
    const Field* const lock = map != nullptr ? LockOf(object, map->content().game()) : nullptr;
    if (lock == nullptr || !edit.bytes.HasChanged(object.record, *lock)) continue;
    const Script* const script = map->content().scripts().Find(object.sid());
    if (const auto local = script != nullptr ? LocalOfLock(edit.slot, *script) : std::nullopt) {
      edit.bytes.Follow(script->locals, Int("", kIntSize * *local), object.Has(*lock) ? 0 : 1);
    }
  }
}

std::uint64_t CauseOfLocal(Slot& slot, MapFile& map, const Script& script, std::size_t local) {
  if (LocalOfLock(slot, script) != local) return 0;
  for (const Object* object : map.objects().top()) {
    const Field* const lock = object->sid() == script.sid() ? LockOf(*object, map.game()) : nullptr;
    if (lock != nullptr) return object->Has(*lock) ? 1 : 0;
  }
  return 0;
}

void CheckDoors(Inspection& inspection) {
  using namespace object_field;
  for (const Object* door : inspection.map().objects().top()) {
    if (!IsDoor(*door, inspection.map().game()) || !door->Has(kOpen) || door->Has(kFrame)) continue;
    inspection
        .Warn("door {} is marked as open but its frame is 0, so nobody can use it", door->id())
        .ToRepair("close it", {inspection.PathOf(*door) + "/open=0"});
  }
}

}  // namespace wastefs::fallout
