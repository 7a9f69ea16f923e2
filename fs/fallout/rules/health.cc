#include <algorithm>
#include <span>
#include <vector>

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/rules/effective.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// Above it the game's delay between two doses of harm is nothing, and they all come at once.
constexpr std::int64_t kMostPoison = 100;
constexpr std::int64_t kUsualEndurance = 5;  // A stranger's is in a prototype, which no save holds.

// None in a total conversion, whose scripts may use these globals for anything.
std::span<const Addiction> KnownAddictions(Slot& slot) {
  return slot.HasStockLists() ? AddictionsOf(slot.save().game()) : std::span<const Addiction>();
}

constexpr Field GlobalOf(const Addiction& addiction) {
  return Int("", kIntSize * addiction.global);
}

// Null in a game without it.
const Addiction* FindJet(Slot& slot) {
  const std::span<const Addiction> addictions = KnownAddictions(slot);
  const auto jet = std::ranges::find(addictions, kJetAddiction, &Addiction::perk);
  return jet == addictions.end() ? nullptr : &*jet;
}

bool IsAddicted(SaveDat& save, const Addiction& addiction) {
  return GetNumber(save.globals(), GlobalOf(addiction)) != 0;
}

bool HasAnyAddiction(Slot& slot) {
  return std::ranges::any_of(KnownAddictions(slot),
                             [&](const Addiction& each) { return IsAddicted(slot.save(), each); });
}

// Those that the edit has not removed.
std::vector<Event*> EventsOf(Slot& slot, EventType type, std::int32_t owner) {
  std::vector<Event*> found;
  for (Event& event : slot.body().queue.events()) {
    if (!event.is_removed && event.type() == type && event.owner() == owner)
      found.push_back(&event);
  }
  return found;
}

std::vector<Event*> WithdrawalsFrom(Slot& slot, const Addiction& addiction) {
  std::vector<Event*> found = EventsOf(slot, EventType::kWithdrawal, kPlayerId);
  std::erase_if(
      found, [&](const Event* event) { return !addiction.drug_pids.Contains(event->Payload(1)); });
  return found;
}

void Drop(const std::vector<Event*>& events) {
  for (Event* event : events) event->is_removed = true;
}

Event& Schedule(Slot& slot, EventType type, std::int32_t owner, std::int64_t delay) {
  const std::int64_t now = GetNumber(slot.save().header(), header_field::kGameTime);
  Event& event = slot.body().queue.Add(type, static_cast<std::uint32_t>(now + delay));
  SetIntAt(event.record, event_field::kOwner, owner);
  return event;
}

// One event of this type takes the place of the owner's others, unless the edit brings its own.
void Reschedule(SlotEdit& edit, EventType type, std::int32_t owner, std::int64_t delay) {
  const std::vector<Event*> events = EventsOf(edit.slot, type, owner);
  for (const Event* event : events) {
    if (event->is_added || edit.bytes.IsStated(event->record, event_field::kTime)) return;
  }
  Drop(events);
  Schedule(edit.slot, type, owner, delay);
}

bool HasLostLastEvent(SlotEdit& edit, EventType type, std::int32_t owner) {
  const auto was_one = [&](const Event& event) {
    return !event.is_added && event.stored_type == type && event.stored_owner == owner;
  };
  return std::ranges::any_of(edit.slot.body().queue.events(), was_one) &&
         EventsOf(edit.slot, type, owner).empty();
}

// The global and the withdrawal come and go together, whichever of them the edit changes.
void FollowAddiction(SlotEdit& edit, const Addiction& addiction, bool cures_all) {
  SaveDat& save = edit.slot.save();
  const Field global = GlobalOf(addiction);
  const std::vector<Event*> events = WithdrawalsFrom(edit.slot, addiction);
  const bool had_events = !WithdrawalsFrom(edit.Before(), addiction).empty();
  if (!edit.bytes.IsStated(save.globals(), global) && (cures_all || had_events == events.empty())) {
    save.SetGlobal(global.offset, global.storage, cures_all || events.empty() ? 0 : 1);
  }
  for (Event* event : events) {
    const bool is_new =
        event->is_added || edit.bytes.HasChanged(event->record, event_field::kDrugPid);
    if (is_new && addiction.perk != -1 && event->stored_type == event->type()) {
      edit.bytes.Follow(event->record, event_field::kWithdrawalPerk, addiction.perk);
    }
  }
  const bool was_addicted = edit.bytes.Before(save.globals(), global) != 0;
  if (!IsAddicted(save, addiction) && (was_addicted || cures_all)) Drop(events);
  if (!IsAddicted(save, addiction) || was_addicted || !events.empty() ||
      addiction.onset_minutes == 0)
    return;
  Event& event = Schedule(edit.slot, EventType::kWithdrawal, kPlayerId,
                          addiction.onset_minutes * kTicksPerMinute);
  SetIntAt(event.record, event_field::kStarting, 1);
  SetIntAt(event.record, event_field::kDrugPid, addiction.drug_pids.min);
  SetIntAt(event.record, event_field::kWithdrawalPerk, addiction.perk);
}

bool HasEditedWithdrawals(SlotEdit& edit) {
  return std::ranges::any_of(edit.slot.body().queue.events(), [&](const Event& event) {
    return (event.type() == EventType::kWithdrawal ||
            event.stored_type == EventType::kWithdrawal) &&
           (event.is_added || event.is_removed || edit.bytes.HasChanged(event.record));
  });
}

}  // namespace

void FollowAddictions(SlotEdit& edit) {
  SaveDat& save = edit.slot.save();
  const auto has_changed = [&](const Addiction& addiction) {
    const Field global = GlobalOf(addiction);
    return global.offset < save.globals().size() && edit.bytes.HasChanged(save.globals(), global);
  };
  // The edit of any other global is spared the rest of the file.
  const bool has_new_global = std::ranges::any_of(AddictionsOf(save.game()), has_changed);
  if ((!has_new_global && !save.HasOpenBody()) || !save.HasBody()) return;
  const ByteSpan flags = save.Section(section::kCritter);
  const bool cures_all =
      edit.bytes.Before(flags, player_field::kAddicted) > GetNumber(flags, player_field::kAddicted);
  if (!has_new_global && !cures_all && !HasEditedWithdrawals(edit)) return;
  for (const Addiction& addiction : KnownAddictions(edit.slot))
    FollowAddiction(edit, addiction, cures_all);
  if (std::ranges::any_of(KnownAddictions(edit.slot), has_changed)) {
    edit.bytes.Follow(flags, player_field::kAddicted, HasAnyAddiction(edit.slot) ? 1 : 0);
  }
}

void CheckAddictions(Inspection& inspection) {
  Slot& slot = inspection.slot;
  if (KnownAddictions(slot).empty()) return;
  if (GetNumber(slot.save().Section(section::kCritter), player_field::kAddicted) != 0 &&
      !HasAnyAddiction(slot)) {
    inspection.Warn("the player is marked as addicted, and no addiction's global is set")
        .ToRepair("finish the cure", {"player/addicted=0"});
  }
  for (const Addiction& addiction : KnownAddictions(slot)) {
    if (addiction.onset_minutes == 0 || !IsAddicted(slot.save(), addiction) ||
        !WithdrawalsFrom(slot, addiction).empty())
      continue;
    inspection.Warn("the addiction to {} has no withdrawal event, so it never ends", addiction.name)
        .ToRepair("cure it", {fmt::format("globals/{}=0", addiction.global)});
  }
}

// Its withdrawal never ends, so after a week no event is left to tell of it.
bool IsInJetWithdrawal(Slot& slot) {
  const Addiction* const jet = FindJet(slot);
  const auto is_yet_to_start = [](const Event* event) { return event->Payload(0) != 0; };
  return jet != nullptr && IsAddicted(slot.save(), *jet) &&
         std::ranges::none_of(WithdrawalsFrom(slot, *jet), is_yet_to_start);
}

bool WasInJetWithdrawal(SlotEdit& edit) {
  const Addiction* const jet = FindJet(edit.slot);
  return jet != nullptr && edit.bytes.Before(edit.slot.save().globals(), GlobalOf(*jet)) != 0 &&
         IsInJetWithdrawal(edit.Before());
}

std::uint64_t CauseOfAddictions(Slot& slot) {
  auto cause = static_cast<std::uint64_t>(
      GetNumber(slot.save().Section(section::kCritter), player_field::kAddicted));
  for (const Addiction& addiction : KnownAddictions(slot))
    cause = cause << 1 | (IsAddicted(slot.save(), addiction) ? 1U : 0U);
  return cause;
}

std::uint64_t CauseOfGlobal(Slot& slot, std::size_t global) {
  for (const Addiction& addiction : KnownAddictions(slot)) {
    if (addiction.global != global || !slot.save().HasBody()) continue;
    const bool is_marked =
        GetNumber(slot.save().Section(section::kCritter), player_field::kAddicted) != 0;
    if (IsAddicted(slot.save(), addiction) || !WithdrawalsFrom(slot, addiction).empty()) {
      return WithdrawalsFrom(slot, addiction).size() << 1 | (is_marked ? 1U : 0U);
    }
  }
  return 0;
}

// The game poisons and irradiates nobody else.
void FollowPoisonOfOthers(SlotEdit& edit) {
  for (const Field& field : {object_field::kPoison, object_field::kRadiation}) {
    for (const HeldObject& held : edit.Changed(ObjectType::kCritter, field)) {
      if (held.map == nullptr || held.object.Get(field) == 0) continue;
      Fail(Code::kInvalid,
           "{} does nothing to anyone but the player; to hurt another, lower `hit_points`",
           field.name);
    }
  }
}

// Poison works through an event. The game rolls for sickness at midnight, if a dose was taken.
void FollowPoisonAndRadiation(SlotEdit& edit) {
  using object_field::kPoison;
  using object_field::kRadiation;
  Object& player = edit.slot.player();
  if (player.Get(kRadiation) > edit.bytes.Before(player.record, kRadiation)) {
    edit.bytes.Follow(edit.slot.save().Section(section::kCritter), player_field::kIrradiated, 1);
  }
  if (HasLostLastEvent(edit, EventType::kPoison, kPlayerId))
    edit.bytes.Follow(player.record, kPoison, 0);
  if (!edit.bytes.HasChanged(player.record, kPoison)) return;
  const std::int64_t poison = player.Get(kPoison);
  if (poison > kMostPoison) {
    Fail(Code::kOutOfRange, "poison above {} does all its harm at once; give 0 to {}", kMostPoison,
         kMostPoison);
  }
  if (poison == 0) return Drop(EventsOf(edit.slot, EventType::kPoison, kPlayerId));
  Reschedule(edit, EventType::kPoison, kPlayerId, 10 * (505 - 5 * poison));
}

void CheckPoison(Inspection& inspection) {
  if (inspection.slot.player().Get(object_field::kPoison) > 0 &&
      EventsOf(inspection.slot, EventType::kPoison, kPlayerId).empty()) {
    inspection.Warn("the player is poisoned and has no poison event, so it never wears off")
        .ToRepair("cure it", {"player/poison=0"});
  }
}

// An event rolls anew whether the player is noticed.
void FollowSneaking(SlotEdit& edit) {
  const ByteView flags = edit.slot.save().Section(section::kCritter);
  if (!edit.bytes.HasChanged(flags, player_field::kSneaking)) return;
  if (GetNumber(flags, player_field::kSneaking) == 0)
    return Drop(EventsOf(edit.slot, EventType::kSneak, kPlayerId));
  Reschedule(edit, EventType::kSneak, kPlayerId, 0);
}

// An event wakes the knocked out, and only those on the current map can have one.
void FollowKnockouts(SlotEdit& edit) {
  using namespace object_field;
  for (const auto& [critter, owner, map] : edit.Changed(ObjectType::kCritter, kKnockedOut)) {
    const bool is_in_play = map == nullptr || (edit.slot.readable() == Readable::kBody &&
                                               edit.slot.IsCurrentMap(map->name()));
    if (critter.Has(kDead) || edit.bytes.HasChanged(critter.record, kDead)) continue;
    if (!critter.Has(kKnockedOut)) {
      if (is_in_play) Drop(EventsOf(edit.slot, EventType::kKnockout, critter.id()));
      StandUp(edit, critter);
    } else if (is_in_play) {
      const std::int64_t endurance =
          map == nullptr ? Effective(edit.slot).Stat(kEndurance) : kUsualEndurance;
      Reschedule(edit, EventType::kKnockout, critter.id(), 10 * (35 - 3 * endurance));
    } else {
      Fail(Code::kInvalid,
           "nothing would wake a critter who is knocked out on a map that the player has left; set "
           "`header/map` to it first");
    }
  }
}

void CheckKnockout(Inspection& inspection) {
  if (inspection.slot.player().Has(object_field::kKnockedOut) &&
      !IsInFight(inspection.slot.save())) {
    inspection.Fault("the player is knocked out outside a fight, which the game takes for death")
        .ToRepair("wake up", {"player/knocked_out=0"});
  }
}

// Hit points fall with their maximum.
void FollowMaximumHitPoints(SlotEdit& edit) {
  Object& player = edit.slot.player();
  const bool has_new_maximum =
      edit.bytes.HasChanged(PlayersStats(edit.slot).record,
                            character_field::kBase[kMaxHitPoints]) ||
      edit.bytes.HasChanged(PlayersStats(edit.slot).record, character_field::kBonus[kMaxHitPoints]);
  if (!has_new_maximum) return;
  const std::int64_t most = Effective(edit.slot).Stat(kMaxHitPoints);
  if (player.Get(object_field::kHitPoints) > most)
    edit.bytes.Follow(player.record, object_field::kHitPoints, std::max<std::int64_t>(most, 1));
}

void CheckMaximumHitPoints(Inspection& inspection) {
  if (Effective(inspection.slot).Stat(kMaxHitPoints) > 0) return;
  inspection.Fault("the player's maximum of hit points is 0, so the next wound or healing kills")
      .ToRepair("take the penalty away", {"player/bonus/max_hit_points=0"});
}

}  // namespace wastefs::fallout
