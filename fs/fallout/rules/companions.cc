#include "fs/fallout/rules/companions.h"

#include <algorithm>

namespace wastefs::fallout {
namespace {

Object* FindLivingMember(MapFile& map, std::int32_t id) {
  Object* const member = FindMember(map, id);
  const bool is_dead = member != nullptr && member->type() == ObjectType::kCritter &&
                       member->Has(object_field::kDead);
  return is_dead ? nullptr : member;
}

// Copies are left behind by the game's faults; the one seen last is the real one.
std::optional<std::string> MapOfMember(Slot& slot, std::int32_t id) {
  std::optional<std::string> found;
  std::int64_t latest = -1;
  for (const std::string& name : slot.save().maps()) {
    if (!slot.HasMapFile(name)) continue;
    DamageIn([&] {
      const std::shared_ptr<StoredMap> map = slot.Parse<MapFile>(name);
      const std::int64_t visit = GetNumber(map->content().bytes(), map_field::kLastVisit);
      if (visit <= latest || FindLivingMember(map->content(), id) == nullptr) return;
      found = name;
      latest = visit;
    });
  }
  return found;
}

}  // namespace

std::string NameOfMember(Slot& slot, std::int32_t id) {
  const std::int32_t critter = CritterPidOfMember(id);
  const std::vector<std::int32_t> pids = slot.names().PartyPids();
  const bool is_item = std::find(pids.begin(), pids.end(), NumberOfPid(critter)) != pids.end();
  const std::string& name = slot.Known(is_item ? NumberOfPid(critter) : critter).name;
  return name.empty() ? std::to_string(id) : name;
}

Object* FindMember(MapFile& map, std::int32_t id) {
  for (Object* object : map.objects().top()) {
    if (object->id() == id && !object->is_removed) return object;
  }
  return nullptr;
}

void BringFrom(Slot& slot, const std::shared_ptr<StoredMap>& from, Object& member) {
  const std::shared_ptr<StoredMap> here = slot.CurrentMap();
  if (here == nullptr) {
    Fail(Code::kInvalid, "{}: the current map is missing or damaged",
         slot.PathOf(slot.CurrentMapName()));
  }
  Object* moved = &member;
  if (from != here) {
    moved = &here->content().objects().AddCopy(member);
    MoveScripts(*moved, from->content(), here->content());
    member.is_removed = true;
  }
  const Object& player = slot.body().player();
  moved->Set(object_field::kTile, player.tile());
  moved->SetElevation(player.elevation);
  if (moved->type() != ObjectType::kCritter) return;
  moved->Set(object_field::kHidden, 0);
  moved->Set(object_field::kTeam, player.Get(object_field::kTeam));
  moved->Set(object_field::kLastAttacker, -1);
  if (from != here) moved->Set(object_field::kCombatId, -1);
}

bool BringToPlayer(Slot& slot, std::int32_t id) {
  std::shared_ptr<StoredMap> from = slot.CurrentMap();
  if (from == nullptr || FindMember(from->content(), id) == nullptr) {
    const std::optional<std::string> name = MapOfMember(slot, id);
    from = name ? slot.ReadableMap(*name) : nullptr;
  }
  Object* const member = from != nullptr ? FindLivingMember(from->content(), id) : nullptr;
  if (member != nullptr) BringFrom(slot, from, *member);
  return member != nullptr;
}

}  // namespace wastefs::fallout
