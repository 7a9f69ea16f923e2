#include <algorithm>

#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

Object* FindLivingMember(MapFile& map, std::int32_t id) {
  Object* const member = FindMember(map, id);
  const bool is_dead = member != nullptr && member->type() == ObjectType::kCritter &&
                       member->Has(object_field::kDead);
  return is_dead ? nullptr : member;
}

}  // namespace

// A member is on the current map: one who is removed leaves the party, and one who joins comes.
void FollowParty(SlotEdit& edit) {
  SaveBody& body = edit.slot.body();
  const std::vector<HeldObject> gone = edit.GoneInPlay();
  if (gone.empty() && body.party == body.stored_party && !edit.HasTravelled()) return;
  StoredMap* const map = edit.slot.CurrentMap();
  if (map == nullptr) return;
  std::erase_if(body.party, [&](std::int32_t id) {
    if (FindMember(map->content(), id) != nullptr) return false;
    if (std::ranges::count(body.stored_party, id) > 0) {
      const auto is_member = [id](const HeldObject& held) { return held.object.id() == id; };
      return edit.HasTravelled() || std::ranges::any_of(gone, is_member);
    }
    if (BringToPlayer(edit.slot, id)) return false;
    Fail(Code::kInvalid, "party/{}: no such companion is alive on any map of this save", id);
  });
}

void CheckParty(Inspection& inspection) {
  constexpr std::string_view kAbsent = "party member {} is not on the current map";
  const bool is_fatal = inspection.slot.save().game() == Game::kFallout1;
  for (const std::int32_t id : inspection.slot.body().party) {
    if (FindMember(inspection.map(), id) != nullptr) continue;
    (is_fatal ? inspection.Fault(kAbsent, id) : inspection.Warn(kAbsent, id))
        .ToRepair("drop it", {fmt::format("party/{}/remove=1", id)});
  }
}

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

void BringFrom(Slot& slot, MapFile& from, Object& member) {
  if (slot.CurrentMap() == nullptr) {
    FailIn(slot.PathOf(slot.CurrentMapName()), Code::kInvalid,
           "the current map is missing or damaged");
  }
  MapFile& here = slot.CurrentMap()->content();
  Object* moved = &member;
  if (&from != &here) {
    moved = &here.objects().AddCopy(member);
    MoveScripts(*moved, from, here);
    member.is_removed = true;
  }
  const Object& player = slot.player();
  moved->Set(object_field::kTile, player.tile());
  moved->SetElevation(player.elevation);
  if (moved->type() != ObjectType::kCritter) return;
  moved->Set(object_field::kHidden, 0);
  moved->Set(object_field::kTeam, player.Get(object_field::kTeam));
  moved->Set(object_field::kLastAttacker, -1);
  if (&from != &here) moved->Set(object_field::kCombatId, -1);
}

bool BringToPlayer(Slot& slot, std::int32_t id) {
  StoredMap* from = slot.CurrentMap();
  if (from == nullptr || FindMember(from->content(), id) == nullptr) {
    // Copies are left behind by the game's faults; the one seen last is the real one.
    const std::optional<std::string> name = slot.LatestMap(
        [id](const std::string&, MapFile& map) { return FindLivingMember(map, id) != nullptr; });
    from = name ? slot.ReadableMap(*name) : nullptr;
  }
  Object* const member = from != nullptr ? FindLivingMember(from->content(), id) : nullptr;
  if (member != nullptr) BringFrom(slot, from->content(), *member);
  return member != nullptr;
}

}  // namespace wastefs::fallout
