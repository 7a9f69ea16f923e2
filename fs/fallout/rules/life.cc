#include <algorithm>

#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

enum Pose : std::uint8_t {
  kStanding = 0,
  kFallingForward = 21,
  kLyingOnBack = 48,
  kLyingOnFront = 49
};

// Turrets and the like stay in the way.
bool LeavesFlatCorpse(Slot& slot, Game game, std::int32_t pid) {
  constexpr std::int32_t kOfFallout1[] = {16777224, 16777265, 16777266};
  constexpr std::int32_t kOfFallout2[] = {16777686, 16777696};
  if (game == Game::kFallout1) return std::ranges::count(kOfFallout1, pid) == 0;
  if (const auto stays = slot.Known(pid).facts.stays_blocking) return !*stays;
  return !slot.HasStockLists() || std::ranges::count(kOfFallout2, pid) == 0;
}

// The top bits of art choose among the directions of a pose, and only some poses have them.
void TakePose(SlotEdit& edit, Object& critter, Pose pose) {
  const bool is_armed =
      critter.Equipped(object_field::kInRightHand) != nullptr || critter.pid() == kPlayerPid;
  const std::int32_t kept = is_armed ? 0x0F00FFFF : 0x0F000FFF;
  edit.bytes.Follow(critter.record, object_field::kArt,
                    (critter.Get(object_field::kArt) & kept) | pose << 16);
  edit.bytes.Follow(critter.record, object_field::kFrame, 0);
}

void Kill(SlotEdit& edit, Object& critter, StoredMap& stored) {
  using namespace object_field;
  MapFile& map = stored.content();
  const bool is_on_front =
      critter.Get(kArtPose) == kFallingForward || critter.Get(kArtPose) == kLyingOnFront;
  TakePose(edit, critter, is_on_front ? kLyingOnFront : kLyingOnBack);
  if (LeavesFlatCorpse(edit.slot, map.game(), critter.pid())) {
    edit.bytes.Follow(critter.record, kFlat, 1);
    edit.bytes.Follow(critter.record, kPassable, 1);
  }
  edit.bytes.Follow(critter.record, kGivesLight, 0);
  edit.bytes.Follow(critter.record, kHitPoints, std::min(critter.Get(kHitPoints), 0));
  const Script* const script = map.scripts().Find(critter.sid());
  if (script != nullptr && critter.Get(kScript) < 0)
    critter.Set(kScript, script->index());  // For Revive.
  edit.bytes.Follow(critter.record, kSid, kNoScript);
  if (!edit.WasInPlay(stored)) return;
  std::erase(edit.slot.body().party, critter.id());
  DropEvents(edit, critter, EventType::kKnockout);
  if (map.game() == Game::kFallout2) DropEvents(edit, critter, EventType::kDrug);
}

// Its script's locals went with the script, so it starts afresh.
void Revive(SlotEdit& edit, Object& critter, MapFile& map) {
  using namespace object_field;
  TakePose(edit, critter, kStanding);
  for (const Field& field : {kFlat, kKnockedOut, kKnockedDown, kManoeuvre}) {
    edit.bytes.Follow(critter.record, field, 0);
  }
  edit.bytes.Follow(critter.record, kPassable, critter.Get(kHidden));
  edit.bytes.Follow(critter.record, kHitPoints, std::max(critter.Get(kHitPoints), 1));
  if (critter.Get(kHitPoints) <= 0 && !edit.slot.has_raw_records) {
    Fail(Code::kInvalid, "critter {}: needs at least 1 hit point to live", critter.id());
  }
  if (!edit.bytes.IsStated(critter.record, kSid)) RestoreScript(map, critter);
}

}  // namespace

// To the game's scripts and fights, whoever has no hit points is dead.
void FollowHitPoints(SlotEdit& edit) {
  using namespace object_field;
  for (const auto& [critter, owner, map] : edit.Changed(ObjectType::kCritter, kHitPoints)) {
    const bool has_some = critter.Get(kHitPoints) > 0;
    const bool had_some = edit.bytes.Before(critter.record, kHitPoints) > 0;
    if (map == nullptr || has_some == had_some || edit.bytes.IsStated(critter.record, kDead))
      continue;
    if (has_some && critter.Has(kDead)) {
      Fail(Code::kInvalid, "critter {}: is dead; to revive it, set dead=0 too", critter.id());
    }
    if (!has_some) critter.Set(kDead, 1);
  }
}

void FollowDeath(SlotEdit& edit) {
  for (const auto& [critter, owner, map] :
       edit.Changed(ObjectType::kCritter, object_field::kDead)) {
    if (map == nullptr) continue;
    if (critter.Has(object_field::kDead)) {
      Kill(edit, critter, *map);
    } else {
      Revive(edit, critter, map->content());
    }
  }
}

// Nobody bumps into a hidden critter, or into a corpse.
void FollowHiding(SlotEdit& edit) {
  using namespace object_field;
  for (const auto& [critter, owner, map] : edit.Changed(ObjectType::kCritter, kHidden)) {
    if (critter.Has(kHidden) || !critter.Has(kDead)) {
      edit.bytes.Follow(critter.record, kPassable, critter.Get(kHidden));
    }
  }
}

void StandUp(SlotEdit& edit, Object& critter) {
  edit.bytes.Follow(critter.record, object_field::kKnockedDown, 0);
  if (!critter.Has(object_field::kKnockedDown)) TakePose(edit, critter, kStanding);
}

void WakeUp(SlotEdit& edit, Object& critter) {
  using namespace object_field;
  if (critter.Has(kDead) || !(critter.Has(kKnockedOut) || critter.Has(kKnockedDown))) return;
  if (edit.bytes.IsStated(critter.record, kKnockedOut) ||
      edit.bytes.IsStated(critter.record, kKnockedDown))
    return;
  critter.Set(kKnockedOut, 0);
  StandUp(edit, critter);
  DropEvents(edit, critter, EventType::kKnockout);
}

}  // namespace wastefs::fallout
