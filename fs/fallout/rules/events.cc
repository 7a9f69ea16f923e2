#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// The objects in play by their ids. Of several with one id, one that has had an event.
std::map<std::int32_t, Object*> LikeliestOwners(Slot& slot) {
  std::map<std::int32_t, Object*> owners;
  for (const ObjectSet* objects : slot.ObjectsInPlay()) {
    objects->VisitAll([&](Object& object, bool is_gone) {
      if (is_gone) return;
      Object*& known = owners[object.id()];
      if (known == nullptr || object.Has(object_field::kHadEvent)) known = &object;
    });
  }
  return owners;
}

// Ids repeat, and a removed object's events must not pass to another that shares its id.
std::set<std::int32_t> IdsOfGoneOwners(const std::vector<HeldObject>& gone,
                                       const std::map<std::int32_t, Object*>& owners) {
  std::set<std::int32_t> ids;
  for (const HeldObject& held : gone) {
    const auto other = owners.find(held.object.id());
    if (other == owners.end() || (held.object.Has(object_field::kHadEvent) &&
                                  !other->second->Has(object_field::kHadEvent))) {
      ids.insert(held.object.id());
    }
  }
  return ids;
}

}  // namespace

// As in the game, an event that is given a time comes after the others of that time.
void FollowEventTimes(SlotEdit& edit) {
  EventQueue& queue = edit.slot.body().queue;
  std::multimap<std::size_t, Event*> in_order_of_lines;
  for (Event& event : queue.events()) {
    if (!edit.bytes.HasChanged(event.record, event_field::kTime)) continue;
    in_order_of_lines.emplace(edit.bytes.WhenStated(event.record, event_field::kTime), &event);
  }
  for (const auto& [line, event] : in_order_of_lines) queue.MoveToBack(*event);
}

// An event goes with its owner or its script, and marks an object that becomes its owner.
void FollowEventOwners(SlotEdit& edit) {
  auto& events = edit.slot.body().queue.events();
  const auto has_new_owner = [](const Event& event) { return event.owner() != event.stored_owner; };
  const std::vector<HeldObject> gone = edit.GoneInPlay();
  StoredMap* const open_map = edit.OpenCurrentMap();
  const bool has_lost_scripts = open_map != nullptr && open_map->content().scripts().HasRemoved();
  if (gone.empty() && !has_lost_scripts && std::ranges::none_of(events, has_new_owner)) return;
  StoredMap* const map = edit.slot.CurrentMap();
  if (map == nullptr) return;
  const std::map<std::int32_t, Object*> owners = LikeliestOwners(edit.slot);
  const std::set<std::int32_t> gone_owners = IdsOfGoneOwners(gone, owners);
  for (Event& event : events) {
    if (event.is_removed) continue;
    if (!has_new_owner(event)) {
      const bool is_old_timer = !event.is_added && event.type() == EventType::kScript;
      event.is_removed = gone_owners.contains(event.owner()) ||
                         (is_old_timer && map->content().scripts().WasRemoved(event.Payload(0)));
    } else if (const auto owner = owners.find(event.owner()); owner != owners.end()) {
      edit.bytes.Follow(owner->second->record, object_field::kHadEvent, 1);
    }
  }
}

std::map<std::string, StaleEvents> FindStaleEvents(Slot& slot, MapFile& current_map) {
  std::vector<std::int32_t> ids = {kNoOwner};
  for (const ObjectSet* objects : slot.ObjectsInPlay()) {
    objects->VisitAll([&](const Object& object, bool) { ids.push_back(object.id()); });
  }
  std::sort(ids.begin(), ids.end());
  const std::span<const Word> types = WordsOf(EngineList::kEvents).subspan(1);
  std::map<std::string, StaleEvents> found;
  const auto& events = slot.body().queue.events();
  for (std::size_t position = 0; position < events.size(); ++position) {
    const Event& event = events[position];
    const auto note = [&](std::string_view kind, std::int32_t id) {
      const std::string_view type = types[static_cast<std::size_t>(event.type())].text;
      StaleEvents& stale = found[fmt::format("{}_for_{}_{}", type, kind, id)];
      stale.missing = fmt::format("{} {}", kind, id);
      stale.positions.push_back(position);
    };
    if (!std::binary_search(ids.begin(), ids.end(), event.owner())) {
      note("object", event.owner());
    } else if (event.type() == EventType::kScript && event.owner() != kPlayerId &&
               event.owner() != kNoOwner &&
               current_map.scripts().Find(event.Payload(0)) == nullptr) {
      note("script", event.Payload(0));
    }
  }
  return found;
}

void CheckEvents(Inspection& inspection) {
  for (const auto& [name, stale] : FindStaleEvents(inspection.slot, inspection.map())) {
    const bool is_one = stale.positions.size() == 1;
    inspection
        .Warn("{} {} {} for {}, which is gone", is_one ? "event" : "events",
              fmt::format("{}", fmt::join(stale.positions, ", ")), is_one ? "is" : "are",
              stale.missing)
        .ToRepair(is_one ? "drop it" : "drop them", {fmt::format("queue/stale/{}/remove=1", name)});
  }
}

}  // namespace wastefs::fallout
