#include <algorithm>
#include <map>
#include <set>

#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// Visits the objects whose scripts this map holds. The player's go along on a journey.
template <class Visit>
void VisitScripted(SlotEdit& edit, StoredMap& map, const Visit& visit) {
  map.content().objects().VisitAll(visit);
  if (edit.slot.readable() == Readable::kBody && edit.slot.IsCurrentMap(map.name()) &&
      !edit.HasTravelled()) {
    edit.slot.body().objects.VisitAll(visit);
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

// A script stays if another object has it, or if the edit gives it a new owner.
void DropScriptsOfGoneObjects(SlotEdit& edit) {
  std::map<StoredMap*, std::set<std::int32_t>> orphans_by_map;
  for (const auto& [object, owner, map] : edit.GoneObjects()) {
    // A spatial script outlives its marker, which the game makes again when it needs one.
    if (object.sid() == kNoScript || object.pid() == kMarkerPid) continue;
    orphans_by_map[map != nullptr ? map : edit.OldMap()].insert(object.sid());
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
  map.objects().VisitAll([&](const Object& object, bool) {
    if (object.sid() == kNoScript || std::ranges::binary_search(sids, object.sid())) return;
    inspection.Warn("object {} names script {}, which the map lacks, so it will have none",
                    object.id(), object.sid());
  });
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
  for (const Script* other : count ? std::vector<Script*>() : scripts.Live()) {
    if (!count && other->index() == script.index() && other->local_count() > 0) {
      count = other->local_count();
    }
  }
  if (!count) count = slot.names().LocalCount(script.index());
  if (!count || !kLocalCounts.Contains(*count)) {
    Fail(Code::kIncomplete,
         "how many locals this script has is not known; give `count` in the same edit");
  }
  scripts.AllocateLocals(script, static_cast<std::size_t>(*count));
}

}  // namespace wastefs::fallout
