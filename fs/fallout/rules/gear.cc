#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// The bits of an art that turn a critter, and so name no other file.
constexpr std::int32_t kDirectionOfArt = 0x70000000;

const Field& FlagOfHand(std::int64_t active_hand) {
  return active_hand != 0 ? object_field::kInRightHand : object_field::kInLeftHand;
}

// 0 for nothing.
std::int32_t PidOfGear(const Object* item) { return item != nullptr ? item->pid() : 0; }

// What the player looks like depends on these.
struct PlayersLook {
  std::int32_t held;
  std::int32_t worn;
  std::int64_t sex;
};

PlayersLook LookOf(SaveDat& save) {
  const Object& player = save.body().player();
  const std::int32_t hand = IntAt(save.Section(section::kInterface), settings_field::kActiveHand);
  return {PidOfGear(player.Equipped(FlagOfHand(hand))),
          PidOfGear(player.Equipped(object_field::kWorn)),
          IntAt(save.PlayersCharacter(), character_field::kBase[kSex])};
}

PlayersLook OldLookOf(SlotEdit& edit) {
  SaveDat& save = edit.slot.save();
  const Object& player = edit.slot.player();
  const std::int64_t hand =
      edit.bytes.Before(save.Section(section::kInterface), settings_field::kActiveHand);
  return {PidOfGear(edit.EquippedBefore(player, FlagOfHand(hand))),
          PidOfGear(edit.EquippedBefore(player, object_field::kWorn)),
          edit.bytes.Before(save.PlayersCharacter(), character_field::kBase[kSex])};
}

// Every critter has art without a weapon, so that stands in where the armed one may be missing.
// The game draws the weapon when it is next taken out.
void ShowWeapon(SlotEdit& edit, Object& critter, std::int32_t held_pid) {
  using namespace object_field;
  const std::int32_t animation =
      held_pid != 0 ? edit.slot.Known(held_pid).facts.weapon_animation.value_or(0) : 0;
  const std::int32_t armed = kPlayerPid | animation << 12 | critter.Get(kArtIndex);
  const bool exists = animation > 0 && animation < 16 && edit.slot.names().HasArt(armed) == true;
  edit.bytes.Follow(critter.record, kArtWeapon, exists ? animation : 0);
}

// The game had this art on a like object when it wrote the save.
bool WasArtInPlay(SlotEdit& edit, std::int32_t art) {
  if (edit.slot.readable() != Readable::kBody) return false;
  bool was = false;
  for (const ObjectSet* objects : edit.slot.ObjectsInPlay()) {
    objects->VisitAll([&](const Object& object, bool) {
      was |= (edit.bytes.Before(object.record, object_field::kArt) & ~kDirectionOfArt) == art;
    });
  }
  return was;
}

}  // namespace

// A hand holds one item and a body wears one, and an item is in one of these places.
void FollowEquipping(SlotEdit& edit) {
  using namespace object_field;
  const Field places[] = {kInLeftHand, kInRightHand, kWorn};
  for (const Field& flag : places) {
    for (const auto& [item, owner, map] : edit.Changed(ObjectType::kItem, flag)) {
      if (!item.Has(flag) || owner == nullptr || owner->type() != ObjectType::kCritter) continue;
      for (Object* other : owner->inventory) {
        if (!other->Has(flag)) continue;
        for (const Field& place : places) edit.bytes.Follow(other->record, place, 0);
      }
    }
  }
}

// Others than the player fight with the right hand only, and look the same in any armour.
void FollowWeaponsOfOthers(SlotEdit& edit) {
  using namespace object_field;
  for (const auto& items : {edit.Changed(ObjectType::kItem, kInRightHand), edit.GoneObjects()}) {
    for (const auto& [item, owner, map] : items) {
      if (map == nullptr || owner == nullptr || owner->type() != ObjectType::kCritter) continue;
      const std::int32_t held = PidOfGear(owner->Equipped(kInRightHand));
      if (held == PidOfGear(edit.EquippedBefore(*owner, kInRightHand))) continue;
      if (!owner->Has(kDead)) ShowWeapon(edit, *owner, held);
    }
  }
}

// Without armour, the game itself chooses the art on loading.
void FollowPlayersLook(SlotEdit& edit) {
  const PlayersLook before = OldLookOf(edit);
  const PlayersLook now = LookOf(edit.slot.save());
  Object& player = edit.slot.player();
  if (now.worn != 0 && (now.worn != before.worn || now.sex != before.sex)) {
    const std::optional<ArmorValues>& armor = edit.slot.Known(now.worn).facts.armor;
    const std::int32_t art = !armor ? -1 : now.sex == 0 ? armor->male_fid : armor->female_fid;
    if (art > 0) {
      edit.bytes.Follow(player.record, object_field::kArtIndex, art & 0xFFF);
      ShowWeapon(edit, player, now.held);
    }
  }
  if (now.held != before.held) ShowWeapon(edit, player, now.held);
}

std::uint64_t CauseOfPlayersArt(SaveDat& save) {
  const auto [held, worn, sex] = LookOf(save);
  return static_cast<std::uint64_t>(held ^ std::int64_t{worn} << 20 ^ sex << 40);
}

std::uint64_t CauseOfGear(const Object& object, std::string_view name) {
  using namespace object_field;
  if (object.type() == ObjectType::kCritter && name == kArt.name) {
    return static_cast<std::uint32_t>(PidOfGear(object.Equipped(kInRightHand)));
  }
  const bool is_place = name == kInLeftHand.name || name == kInRightHand.name || name == kWorn.name;
  return is_place ? static_cast<std::uint32_t>(object.Get(kEquipped)) : 0;
}

// The game refuses a save in which the player or anything carried has art that it lacks, and any
// item may come to be carried. Another critter is only not drawn, so its pose is left alone.
void RefuseMissingArt(SlotEdit& edit) {
  using namespace object_field;
  for (const auto& [object, owner, map] : edit.changed_objects()) {
    if (!edit.bytes.HasChanged(object.record, kArt) || !edit.bytes.IsStated(object.record, kArt) ||
        object.type() > ObjectType::kCritter || edit.slot.has_raw_records) {
      continue;
    }
    if (object.Get(kArtType) != static_cast<std::int32_t>(object.type())) {
      Fail(Code::kInvalid, "art {} is that of another kind of object", object.Get(kArt));
    }
    const bool is_other = object.type() == ObjectType::kCritter && object.pid() != kPlayerPid;
    const std::int32_t art =
        is_other ? kPlayerPid | object.Get(kArtIndex) : object.Get(kArt) & ~kDirectionOfArt;
    const std::optional<bool> exists = edit.slot.names().HasArt(art);
    if (exists == false) Fail(Code::kInvalid, "the game has no art {}", object.Get(kArt));
    if (exists || is_other || WasArtInPlay(edit, art)) continue;
    Fail(Code::kInvalid, "the game refuses a save with art that it lacks, and {} may be such; {}",
         object.Get(kArt), HowToLearn(edit.slot));
  }
}

}  // namespace wastefs::fallout
