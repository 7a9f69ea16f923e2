#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// The pids of the items that the game gives events to, in both games.
constexpr std::int32_t kLitFlare = 205;
constexpr std::int32_t kArmedDynamite = 206;
constexpr std::int32_t kRunningGeigerCounter = 207;
constexpr std::int32_t kArmedPlasticExplosive = 209;
constexpr std::int32_t kRunningStealthBoy = 210;

std::vector<std::int32_t> PidsThatOwn(EventType type) {
  if (type == EventType::kFlare) return {kLitFlare};
  if (type == EventType::kItemCharge) return {kRunningGeigerCounter, kRunningStealthBoy};
  return {kArmedDynamite, kArmedPlasticExplosive};
}

// The event of an item destroys or drains its owner, whatever that is.
void RequireSwitchedOnOwner(Slot& slot, const Event& event) {
  const std::vector<std::int32_t> pids = PidsThatOwn(event.type());
  for (ObjectSet* objects : slot.ObjectsInPlay()) {
    for (const std::int32_t pid : pids) {
      if (std::ranges::count(objects->WithPid(pid), event.owner(), &Object::id) > 0) return;
    }
  }
  Fail(Code::kInvalid,
       "queue: this type of event needs an `owner`: the id of an item in play that is lit, armed "
       "or switched on, such as pid {}",
       pids.front());
}

// Of several that can be the owner, one that has had an event.
Object* FindOwner(Slot& slot, const Event& event) {
  Object* found = nullptr;
  for (const ObjectSet* objects : slot.ObjectsInPlay()) {
    objects->VisitAll([&](Object& object, bool is_gone) {
      if (is_gone || object.id() != event.owner() || !CanOwn(event.type(), object)) return;
      if (found == nullptr || object.Has(object_field::kHadEvent)) found = &object;
    });
  }
  return found;
}

// Ids repeat, and a removed object's events must not pass to another that shares its id.
bool HasLostItsOwner(Slot& slot, const Event& event,
                     const std::multimap<std::int32_t, const Object*>& gone) {
  for (auto [each, end] = gone.equal_range(event.owner()); each != end; ++each) {
    if (!CanOwn(event.type(), *each->second)) continue;
    const Object* const heir = FindOwner(slot, event);
    if (heir == nullptr ||
        (each->second->Has(object_field::kHadEvent) && !heir->Has(object_field::kHadEvent)))
      return true;
  }
  return false;
}

bool IsOwnedByPlayer(EventType type) {
  return type == EventType::kPoison || type == EventType::kRadiation || type == EventType::kSneak;
}

bool IsOwnedByCritter(EventType type) {
  return type == EventType::kDrug || type == EventType::kKnockout ||
         type == EventType::kWithdrawal || IsOwnedByPlayer(type);
}

}  // namespace

bool IsOwnedByItem(EventType type) {
  return type == EventType::kFlare || type == EventType::kExplosion ||
         type == EventType::kPrematureExplosion || type == EventType::kItemCharge;
}

bool CanOwn(EventType type, const Object& object) {
  if (IsOwnedByPlayer(type)) return object.pid() == kPlayerPid;
  if (IsOwnedByCritter(type)) return object.type() == ObjectType::kCritter;
  return !IsOwnedByItem(type) || object.type() == ObjectType::kItem;
}

bool IsSwitchedOn(std::int32_t pid) { return pid >= kLitFlare && pid <= kRunningStealthBoy; }

std::vector<Event*> EventsOf(Slot& slot, EventType type, std::int32_t owner) {
  std::vector<Event*> found;
  for (Event& event : slot.body().queue.events()) {
    if (!event.is_removed && event.type() == type && event.owner() == owner)
      found.push_back(&event);
  }
  return found;
}

void DropAll(const std::vector<Event*>& events) {
  for (Event* event : events) event->is_removed = true;
}

Event& Schedule(Slot& slot, EventType type, std::int32_t owner, std::int64_t delay) {
  Event& event =
      slot.body().queue.Add(type, static_cast<std::uint32_t>(slot.save().time() + delay));
  SetIntAt(event.record, event_field::kOwner, owner);
  return event;
}

bool IsWanted(const SlotEdit& edit, const Event& event) {
  return event.is_added || edit.bytes.IsStated(event.record, event_field::kTime);
}

void DropEvents(SlotEdit& edit, const Object& owner, EventType type) {
  // Ids repeat, and the game marks the one that it means.
  if (owner.id() < kPlayerId && !owner.Has(object_field::kHadEvent)) return;
  for (Event* event : EventsOf(edit.slot, type, owner.id())) {
    event->is_removed = !IsWanted(edit, *event);
  }
}

// What happens to a critter happens to the player, unless the edit says otherwise.
void FollowNewEvents(SlotEdit& edit) {
  for (Event& event : edit.slot.body().queue.events()) {
    const bool is_new =
        event.is_added || event.type() != event.stored_type || event.owner() != event.stored_owner;
    const bool is_timer = event.type() == EventType::kScript;
    if (is_timer && edit.bytes.HasChanged(event.record))
      edit.AlsoCheckCurrentMap();  // For its sid.
    if (event.is_removed || !is_new) continue;
    if (IsOwnedByCritter(event.type()) && event.owner() == kNoOwner) {
      edit.bytes.Follow(event.record, event_field::kOwner, kPlayerId);
    }
    edit.AlsoCheckCurrentMap();  // For its owner.
    if (IsOwnedByItem(event.type()) && !edit.slot.has_raw_records)
      RequireSwitchedOnOwner(edit.slot, event);
  }
}

// As in the game, an event that is given a time comes after the others of that time.
void FollowEventTimes(SlotEdit& edit) {
  EventQueue& queue = edit.slot.body().queue;
  std::multimap<std::size_t, Event*> in_order_of_lines;
  for (Event& event : queue.events()) {
    const std::size_t line = edit.bytes.WhenStated(event.record, event_field::kTime);
    if (line != 0 && edit.bytes.HasChanged(event.record, event_field::kTime))
      in_order_of_lines.emplace(line, &event);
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
  std::multimap<std::int32_t, const Object*> gone_by_id;
  for (const HeldObject& held : gone) gone_by_id.emplace(held.object.id(), &held.object);
  for (Event& event : events) {
    if (event.is_removed) continue;
    if (!has_new_owner(event)) {
      const bool is_old_timer = !event.is_added && event.type() == EventType::kScript;
      event.is_removed = HasLostItsOwner(edit.slot, event, gone_by_id) ||
                         (is_old_timer && map->content().scripts().WasRemoved(event.Payload(0)));
    } else if (Object* const owner = FindOwner(edit.slot, event)) {
      edit.bytes.Follow(owner->record, object_field::kHadEvent, 1);
    }
  }
}

std::map<std::string, StaleEvents> FindStaleEvents(Slot& slot, MapFile& current_map) {
  std::map<std::int32_t, std::vector<const Object*>> by_id;
  for (const Event& event : slot.body().queue.events()) by_id[event.owner()];
  for (const ObjectSet* objects : slot.ObjectsInPlay()) {
    objects->VisitAll([&](const Object& object, bool) {
      if (const auto named = by_id.find(object.id()); named != by_id.end())
        named->second.push_back(&object);
    });
  }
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
      stale.crashes = IsOwnedByItem(event.type()) ||
                      (IsOwnedByCritter(event.type()) && !(event.type() == EventType::kDrug &&
                                                           slot.save().game() == Game::kFallout2));
    };
    const bool needs_owner = IsOwnedByCritter(event.type()) || IsOwnedByItem(event.type());
    const auto fits = [&](const Object* object) { return CanOwn(event.type(), *object); };
    if ((needs_owner || event.owner() != kNoOwner) &&
        std::ranges::none_of(by_id[event.owner()], fits)) {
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
    const std::string which =
        fmt::format("{} {} {} for {}", is_one ? "event" : "events",
                    fmt::join(stale.positions, ", "), is_one ? "is" : "are", stale.missing);
    (stale.crashes
         ? inspection.Fault("{}, which is gone or cannot have it, so the game may crash", which)
         : inspection.Warn("{}, which is gone", which))
        .ToRepair(is_one ? "drop it" : "drop them", {fmt::format("queue/stale/{}/remove=1", name)});
  }
}

}  // namespace wastefs::fallout
