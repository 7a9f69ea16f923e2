#include <algorithm>
#include <vector>

#include "fs/fallout/rules/effective.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// Above it the game's delay between two doses of harm is nothing, and they all come at once.
constexpr std::int64_t kMostPoison = 100;
constexpr std::int64_t kUsualEndurance = 5;  // A stranger's is in a prototype, which no save holds.

// One event of this type takes the place of the owner's others, unless the edit brings its own.
void Reschedule(SlotEdit& edit, EventType type, std::int32_t owner, std::int64_t delay) {
  const std::vector<Event*> events = EventsOf(edit.slot, type, owner);
  for (const Event* event : events) {
    if (IsWanted(edit, *event)) return;
  }
  DropAll(events);
  Schedule(edit.slot, type, owner, delay);
}

bool HasLostLastEvent(SlotEdit& edit, EventType type, std::int32_t owner) {
  const auto was_one = [&](const Event& event) {
    return !event.is_added && event.stored_type == type && event.stored_owner == owner;
  };
  return std::ranges::any_of(edit.slot.body().queue.events(), was_one) &&
         EventsOf(edit.slot, type, owner).empty();
}

}  // namespace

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
  if (poison == 0) return DropAll(EventsOf(edit.slot, EventType::kPoison, kPlayerId));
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
    return DropAll(EventsOf(edit.slot, EventType::kSneak, kPlayerId));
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
      if (is_in_play) DropAll(EventsOf(edit.slot, EventType::kKnockout, critter.id()));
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
  const ByteView character = edit.slot.save().PlayersCharacter();
  if (!edit.bytes.HasChanged(character, character_field::kBase[kMaxHitPoints]) &&
      !edit.bytes.HasChanged(character, character_field::kBonus[kMaxHitPoints])) {
    return;
  }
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
