#include <algorithm>
#include <map>
#include <set>

#include "fs/fallout/names/name_choice.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// Visits the objects whose scripts this map holds. The player's go along on a journey.
template <class Visit>
void VisitScripted(SlotEdit& edit, StoredMap& map, const Visit& visit) {
  map.content().objects().VisitAll(visit);
  if (edit.WasInPlay(map) && !edit.HasTravelled()) edit.slot.body().objects.VisitAll(visit);
}

// The top byte of the sid of an object's script.
std::int32_t SidTypeOf(const Object& object) {
  return static_cast<std::int32_t>(object.type() == ObjectType::kCritter ? ScriptType::kCritter
                                                                         : ScriptType::kItem);
}

// A member's is made of its id, as the game does it.
std::int32_t FreeSidFor(const Object& object, ScriptSet& scripts) {
  std::int32_t sid =
      SidTypeOf(object) << 24 | (object.id() > kPlayerId ? object.id() & 0xFFFFFF : 0);
  while (scripts.Find(sid) != nullptr || scripts.WasRemoved(sid)) ++sid;
  return sid;
}

std::optional<std::int64_t> LocalCountOfNamesake(ScriptSet& scripts, const Script& script) {
  for (const Script* other : scripts.Live()) {
    if (other->index() == script.index() && other->local_count() > 0) return other->local_count();
  }
  return std::nullopt;
}

// A script that takes another's place must not inherit its variables, which may be too few.
void StartAfresh(SlotEdit& edit, StoredMap& map, Script& script) {
  const bool has_old_locals = script.local_offset() >= 0 && !edit.bytes.HasChanged(script.locals);
  if (has_old_locals) map.content().scripts().FreeLocals(script);
  VisitScripted(edit, map, [&](Object& object, bool) {
    if (object.sid() == script.sid()) object.Set(object_field::kScript, script.index());
  });
  if (!edit.WasInPlay(map)) return;
  for (Event& event : edit.slot.body().queue.events()) {
    if (event.type() == EventType::kScript && event.Payload(0) == script.sid() && !event.is_added)
      event.is_removed = true;
  }
}

}  // namespace

void FollowRemovedScripts(SlotEdit& edit) {
  for (StoredMap* map : edit.OpenMaps()) {
    ScriptSet& scripts = map->content().scripts();
    if (!scripts.HasRemoved()) continue;
    VisitScripted(edit, *map, [&](Object& object, bool) {
      if (scripts.WasRemoved(object.sid()))
        edit.bytes.Follow(object.record, object_field::kSid, kNoScript);
    });
  }
}

void FollowChangedScripts(SlotEdit& edit) {
  for (const auto& [object, owner, map] : edit.changed_objects()) {
    if (object.sid() == kNoScript || !edit.bytes.HasChanged(object.record, object_field::kSid))
      continue;
    StoredMap* const holder = map != nullptr ? map : edit.slot.CurrentMap();
    Script* const script =
        holder != nullptr ? holder->content().scripts().Find(object.sid()) : nullptr;
    if (script != nullptr) edit.bytes.Follow(script->tail(), script_field::kOwner, object.id());
  }
  if (edit.slot.has_raw_records) return;
  for (StoredMap* map : edit.OpenMaps()) {
    for (Script* script : map->content().scripts().Live()) {
      const bool is_replaced = edit.bytes.HasChanged(script->tail(), script_field::kIndex);
      const bool is_blank =
          script->is_added && edit.bytes.Before(script->tail(), script_field::kOwner) == -1;
      if (!is_replaced && !is_blank) continue;
      const auto* const known = edit.slot.names().choice().Ask(&NameSource::Scripts);
      if (known != nullptr && EntryAt(known, script->index()) == nullptr) {
        Fail(Code::kInvalid, "script {}: the game's scripts go from 0 to {}", script->sid(),
             known->size() - 1);
      }
      if (is_replaced && !script->is_added) StartAfresh(edit, *map, *script);
    }
  }
}

// A script stays if another object has it, or if the edit gives it a new owner.
void DropScriptsOfGoneObjects(SlotEdit& edit) {
  std::map<StoredMap*, std::set<std::int32_t>> orphans_by_map;
  const auto note = [&](const HeldObject& held, std::int64_t sid) {
    // A spatial script outlives its marker, which the game makes again when it needs one.
    if (sid == kNoScript || held.object.pid() == kMarkerPid) return;
    orphans_by_map[held.map != nullptr ? held.map : edit.OldMap()].insert(
        static_cast<std::int32_t>(sid));
  };
  for (const HeldObject& held : edit.GoneObjects()) note(held, held.object.sid());
  for (const HeldObject& held : edit.changed_objects()) {
    const std::int64_t old_sid = edit.bytes.Before(held.object.record, object_field::kSid);
    if (old_sid != held.object.sid()) note(held, old_sid);
  }
  orphans_by_map.erase(nullptr);
  for (auto& [map, sids] : orphans_by_map) {
    std::set<std::int32_t>& orphans = sids;
    VisitScripted(edit, *map, [&](const Object& object, bool is_gone) {
      if (!is_gone) orphans.erase(object.sid());
    });
    for (Script* script : map->content().scripts().Live()) {
      const bool has_new_owner = script->owner() != script->stored_owner;
      if (orphans.contains(script->sid()) && !has_new_owner) script->is_removed = true;
    }
  }
}

void CheckScripts(Inspection& inspection) {
  MapFile& map = inspection.map();
  std::vector<std::int32_t> sids;
  for (const Script* script : map.scripts().Live()) sids.push_back(script->sid());
  std::ranges::sort(sids);
  for (const Script* script : map.scripts().Live()) {
    if (!script->HasLostLocals()) continue;
    inspection.Fault("the locals of script {} lie outside the map's", script->sid());
    // With a sid that repeats, the command could reach a healthy script.
    const auto [first, last] = std::equal_range(sids.begin(), sids.end(), script->sid());
    if (last - first > 1) continue;
    inspection.ToRepair("start them afresh", {fmt::format("locals/{}/remove=1", script->sid())});
  }
  std::set<std::int32_t> in_use;
  const auto check = [&](const Object& object, bool) {
    if (object.sid() == kNoScript) return;
    if (!std::ranges::binary_search(sids, object.sid())) {
      inspection.Warn("object {} names script {}, which the map lacks, so it will have none",
                      object.id(), object.sid());
    } else if (!object.IsFixture() && object.sid() >> 24 != SidTypeOf(object)) {
      inspection.Warn("object {} has script {}, which is for another kind of object", object.id(),
                      object.sid());
    } else if (!in_use.insert(object.sid()).second && !object.IsFixture()) {
      inspection.Warn("object {} shares script {} with another, and loses it when that one goes",
                      object.id(), object.sid());
    }
  };
  map.objects().VisitAll(check);
  if (inspection.IsMapInPlay()) inspection.slot.body().objects.VisitAll(check);
}

void AttachScript(MapFile& map, Object& object, std::int32_t index) {
  const std::int32_t sid = FreeSidFor(object, map.scripts());
  SetIntAt(map.scripts().Add(BlankScript(sid, index)).tail(), script_field::kOwner, object.id());
  object.Set(object_field::kSid, sid);
}

void RestoreScript(MapFile& map, Object& object) {
  const std::int32_t index = object.Get(object_field::kScript);
  if (index >= 0 && map.scripts().Find(object.sid()) == nullptr) AttachScript(map, object, index);
}

void AdviseRestoringScript(Inspection& inspection, const Object& object) {
  const std::int32_t index = object.Get(object_field::kScript);
  if (index < 0 || object.id() <= kPlayerId) return;  // Only a member's sid is its own for certain.
  const std::int32_t sid = FreeSidFor(object, inspection.map().scripts());
  inspection.ToRepair("give it back", {fmt::format("scripts/{}/script={}", sid, index),
                                       fmt::format("{}/sid={}", inspection.PathOf(object), sid)});
}

void MoveScripts(Object& object, MapFile& from, MapFile& to) {
  VisitWithInventory(object, [&](Object& each, bool is_gone) {
    Script* const script = is_gone ? nullptr : from.scripts().Find(each.sid());
    if (script == nullptr) return;
    const Script* const there = to.scripts().Find(each.sid());
    if (there != nullptr && there->owner() == each.id()) return;
    std::int32_t sid = each.sid();
    while (to.scripts().Find(sid) != nullptr) ++sid;
    Script& copy = to.scripts().Add(script->record);
    SetIntAt(copy.record, script_field::kSid, sid);
    each.Set(object_field::kSid, sid);
    if (!script->locals.empty()) {
      to.scripts().AllocateLocals(copy, script->locals.size() / kIntSize);
      std::copy(script->locals.begin(), script->locals.end(), copy.locals.begin());
    }
    script->is_removed = true;
  });
}

// With too few, the script would run into its neighbour's.
void AddLocals(Slot& slot, ScriptSet& scripts, Script& script, std::optional<std::int64_t> count) {
  if (!script.locals.empty()) Fail(Code::kExists, "script {} has its locals already", script.sid());
  if (!count) count = LocalCountOfNamesake(scripts, script);
  if (!count) count = slot.names().LocalCount(script.index());
  if (!count || !kLocalCounts.Contains(*count)) {
    Fail(Code::kIncomplete,
         "how many locals this script has is not known; give `count` in the same edit");
  }
  scripts.AllocateLocals(script, static_cast<std::size_t>(*count));
}

}  // namespace wastefs::fallout
