#include <algorithm>

#include "codec/fallout/save/companion_file.h"
#include "fs/fallout/rules/bonuses.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

bool IsCorpse(const Object& object) {
  return object.type() == ObjectType::kCritter && object.Has(object_field::kDead);
}

// The game deletes such a critter on loading if it has no script, or if it is a member's double.
bool IsCompanionsPid(Slot& slot, Game game, std::int32_t pid) {
  constexpr std::int32_t kOfFallout1[] = {16777279, 16777292, 16777338, 16777426, 16777518};
  if (game == Game::kFallout1) return std::ranges::count(kOfFallout1, pid) > 0;
  return pid != kPlayerPid && slot.CompanionFileOf(pid).has_value();
}

void Join(SlotEdit& edit, Object& member, MapFile& map) {
  if (IsCorpse(member)) {
    Fail(Code::kInvalid, "party/{0}: is dead; to revive them too, set party/{0}/dead=0",
         member.id());
  }
  if (!edit.bytes.IsStated(member.record, object_field::kSid)) RestoreScript(map, member);
}

// Copies are left behind by the game's faults. The real one is the last seen alive, or else dead.
bool BringToPlayer(Slot& slot, std::int32_t id) {
  StoredMap* from = slot.CurrentMap();
  if (from == nullptr || FindMember(from->content(), id) == nullptr) {
    const auto latest = [&](bool must_live) {
      return slot.LatestMap([&](const std::string&, MapFile& map) {
        const Object* const member = FindMember(map, id);
        return member != nullptr && !(must_live && IsCorpse(*member));
      });
    };
    std::optional<std::string> name = latest(true);
    if (!name) name = latest(false);
    from = name ? slot.ReadableMap(*name) : nullptr;
  }
  Object* const member = from != nullptr ? FindMember(from->content(), id) : nullptr;
  if (member == nullptr) return false;
  if (member->type() == ObjectType::kCritter) {
    if (member->Has(object_field::kHidden)) member->Set(object_field::kPassable, 0);
    member->Set(object_field::kHidden, 0);
    member->Set(object_field::kTeam, 0);
  }
  BringFrom(slot, from->content(), *member);
  return true;
}

}  // namespace

// A member is on the current map: one who is removed leaves the party, and one who joins comes.
// Fallout 2 stops the timers of both.
void FollowParty(SlotEdit& edit) {
  SaveBody& body = edit.slot.body();
  const std::vector<HeldObject> gone = edit.GoneInPlay();
  if (gone.empty() && body.party == body.stored_party && !edit.HasTravelled()) return;
  StoredMap* const map = edit.slot.CurrentMap();
  if (map == nullptr) return;
  std::erase_if(body.party, [&](std::int32_t id) {
    if (FindMember(map->content(), id) != nullptr) return false;
    if (body.WasMember(id)) {
      const auto is_member = [id](const HeldObject& held) { return held.object.id() == id; };
      return edit.HasTravelled() || std::ranges::any_of(gone, is_member);
    }
    if (BringToPlayer(edit.slot, id)) return false;
    Fail(Code::kInvalid, "party/{}: no such companion is on any map of this save", id);
  });
  for (Object* object : map->content().objects().top()) {
    if (object->is_removed || object->id() <= kPlayerId) continue;
    const bool is_member = body.IsMember(object->id());
    if (is_member == body.WasMember(object->id())) continue;
    if (is_member) Join(edit, *object, map->content());
    if (map->content().game() == Game::kFallout2) DropEvents(edit, *object, EventType::kScript);
  }
}

void RefuseNewCompanions(SlotEdit& edit) {
  if (edit.slot.has_raw_records) return;
  for (const auto& [object, owner, map] : edit.changed_objects()) {
    if (map == nullptr || !object.is_added || object.HasJoined()) continue;
    if (!IsCompanionsPid(edit.slot, map->content().game(), object.pid())) continue;
    throw Error(
        Code::kInvalid,
        fmt::format("pid {} is a companion's, and the game deletes a copy of one on loading",
                    object.pid()))
        .WithRepair("to fetch a former companion, add them to party/");
  }
}

// The order says how much of its health a companion loses before it flees.
void FollowOrdersToFlee(SlotEdit& edit) {
  constexpr std::int64_t kPercentLost[] = {0, 25, 40, 60, 75, 100};
  Slot& slot = edit.slot;
  const ByteSpan packets = slot.save().Section(section::kAi);
  for (std::size_t at = 0; at < packets.size(); at += ai_field::kSize) {
    const ByteSpan packet = packets.subspan(at, ai_field::kSize);
    const auto mode = static_cast<std::size_t>(IntAt(packet, ai_field::kRunAway));
    if (!edit.bytes.HasChanged(packet, ai_field::kRunAway) || mode >= std::size(kPercentLost))
      continue;
    for (const std::int32_t id : slot.body().party) {
      const Object* const member =
          slot.CurrentMap() != nullptr ? FindMember(slot.CurrentMap()->content(), id) : nullptr;
      const auto file = member != nullptr ? slot.CompanionFileOf(member->pid()) : std::nullopt;
      if (!file || member->Get(object_field::kAiPacket) != IntAt(packet, ai_field::kPacket))
        continue;
      const ByteView character = slot.Load<CompanionFile>(*file)->content().character();
      const std::int64_t most = BaseWithBonus(character, kMaxHitPoints);
      edit.bytes.Follow(packet, ai_field::kMinHitPoints, most - most * kPercentLost[mode] / 100);
    }
  }
}

void CheckParty(Inspection& inspection) {
  constexpr std::string_view kAbsent = "party member {} is not on the current map";
  Slot& slot = inspection.slot;
  for (const std::int32_t id : slot.body().party) {
    const Object* const member = FindMember(inspection.map(), id);
    const std::string path = fmt::format("party/{}/", id);
    if (member == nullptr) {
      (slot.save().game() == Game::kFallout1 ? inspection.Fault(kAbsent, id)
                                             : inspection.Warn(kAbsent, id))
          .ToRepair("drop it", {path + "remove=1"});
    } else if (IsCorpse(*member)) {
      inspection.Warn("{} is dead, and still follows the player", NameOfMember(slot, id))
          .ToRepair("leave the corpse", {path + "remove=1"});
    } else if (member->type() == ObjectType::kCritter && member->Get(object_field::kTeam) != 0) {
      inspection.Warn("{} is in the party, but not on the player's team", NameOfMember(slot, id))
          .ToRepair("change sides", {path + "team=0"});
    }
  }
}

void CheckCompanions(Inspection& inspection) {
  Slot& slot = inspection.slot;
  MapFile& map = inspection.map();
  const bool is_in_play = inspection.IsMapInPlay();
  for (const Object* object : map.objects().top()) {
    const bool is_critter = object->type() == ObjectType::kCritter;
    if (!(is_critter && is_in_play) && !object->HasJoined()) continue;
    const std::int32_t id = MemberIdOfPid(object->pid());
    const bool pid_is_in_party = is_in_play && slot.body().IsMember(id);
    const Object* const member = pid_is_in_party ? FindMember(map, id) : nullptr;
    // Fallout 1 deletes the corpse on loading, and leaves its turn pointing at freed memory.
    if (is_in_play && IsCorpse(*object) && map.game() == Game::kFallout1 &&
        IsInFight(slot.save()) && object->elevation == slot.player().elevation &&
        IsCompanionsPid(slot, map.game(), object->pid())) {
      inspection
          .Fault("{} lies dead in a fight that has not ended, which crashes Fallout 1",
                 NameOfMember(slot, id))
          .ToRepair("end it", {"combat/fight/remove=1"});
    }
    if (IsCorpse(*object) ||
        (member != object && !IsCompanionsPid(slot, map.game(), object->pid())))
      continue;
    if (member != nullptr && member != object) {
      inspection.Warn("critter {} is a double of {}, and the game deletes it on loading",
                      object->id(), NameOfMember(slot, id));
    } else if (object->sid() == kNoScript) {
      inspection.Fault(
          member != nullptr
              ? "{} is in the party without a script, which stops the game at the next map"
              : "{} has no script, and the game deletes such a companion on loading",
          NameOfMember(slot, id));
      AdviseRestoringScript(inspection, *object);
    }
  }
}

std::string NameOfMember(Slot& slot, std::int32_t id) {
  const std::int32_t critter = CritterPidOfMember(id);
  const std::vector<std::int32_t> pids = slot.names().PartyPids();
  const bool is_item = std::find(pids.begin(), pids.end(), NumberOfPid(critter)) != pids.end();
  const std::string& name = slot.Known(is_item ? NumberOfPid(critter) : critter).name;
  return name.empty() ? std::to_string(id) : name;
}

std::optional<std::size_t> RowOfCompanion(Slot& slot, std::int32_t pid) {
  const std::vector<std::int32_t> pids = slot.names().PartyPids();
  const auto row = static_cast<std::size_t>(std::ranges::find(pids, pid) - pids.begin());
  if (row == 0 || row == pids.size() || pids.size() != slot.save().layout().party_size) {
    return std::nullopt;
  }
  return row;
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
  if (moved->type() == ObjectType::kCritter && &from != &here) {
    moved->Set(object_field::kLastAttacker, -1);
    moved->Set(object_field::kCombatId, -1);
  }
  PlaceBeside(*moved, slot.player(), here);
}

std::int32_t JoinParty(Slot& slot, const std::vector<std::int32_t>& ids,
                       const std::function<bool(std::int32_t)>& is_brought_along) {
  for (const std::int32_t id : ids) {
    if (slot.body().IsMember(id)) Fail(Code::kExists, "is in the party already");
    if (id <= kPlayerId || !(is_brought_along(id) || BringToPlayer(slot, id))) continue;
    return slot.body().party.emplace_back(id);
  }
  Fail(Code::kNotFound, "no former companion of this name or id is on any map of this save");
}

}  // namespace wastefs::fallout
