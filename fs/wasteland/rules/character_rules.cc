#include <algorithm>

#include "fs/wasteland/rules/rules.h"

namespace wastefs::wasteland {
namespace {

// The game takes the best three of five dice for each attribute, and adds 18 to one more such roll
// for the constitution. This is the commonest result.
constexpr std::int64_t kUsualRoll = 14;
constexpr std::int64_t kUsualConstitution = kUsualRoll + 18;

// A 45 pistol with eight clips, a rope, a canteen, a crowbar, a knife, a hand mirror and matches.
constexpr std::uint8_t kStartingKit[] = {13, 30, 30, 30, 30, 30, 30, 30, 30, 54, 44, 45, 4, 49, 52};

// The item in the slot that `slot_field` names; 0 for none.
std::size_t ItemInUse(Character character, const Field& slot_field) {
  const std::size_t slot = GetIndex(character.record(), slot_field);
  return slot == 0 || slot > kSlotCount ? 0 : character.ItemIn(slot);
}

}  // namespace

void AddCharacter(Savegame& savegame, std::size_t number) {
  const ByteSpan record = savegame.CharacterRecord(number);
  std::ranges::fill(record, 0);
  for (const Field& attribute : std::span(kCharacterFields).first(kAttributeCount)) {
    SetNumber(record, attribute, kUsualRoll);
  }
  SetNumber(record, kMaxConstitution, kUsualConstitution);
  SetNumber(record, kLevel, 1);
  SetText(record, kRank, "PRIVATE");
  savegame.characters[number] = true;
}

// A new ranger is unhurt and has as many skill points as IQ. An edit that says nothing of his
// equipment gets the game's.
void FollowRecruit(GameFolder& game, Character recruit) {
  const ByteSpan record = recruit.record();
  game.edit()->Follow(record, kConstitution, GetNumber(record, kMaxConstitution));
  game.edit()->Follow(record, kSkillPoints, GetNumber(record, kIq));
  if (game.edit()->IsStated(record, kWeaponSlot)) return;
  for (std::size_t slot = 1; slot <= kSlotCount; ++slot) {
    if (recruit.ItemIn(slot) != 0) return;
  }
  std::size_t slot = 0;
  for (const std::size_t item : kStartingKit) GiveItem(game, recruit, ++slot, item);
}

// The game sets the armor class only when armor is put on or taken off.
void FollowArmor(GameFolder& game, Character before, Character after) {
  const std::size_t slot = GetIndex(after.record(), kArmorSlot);
  const std::size_t worn = ItemInUse(after, kArmorSlot);
  if (slot == GetIndex(before.record(), kArmorSlot) && worn == ItemInUse(before, kArmorSlot))
    return;
  if (worn == 0) return game.edit()->Follow(after.record(), kArmorClass, 0);
  const ByteView item = game.ItemRecord(worn);
  if (item.empty() || GetNumber(item, kItemType) != kArmorType) {
    Fail(Code::kInvalid, "armor: no shop list calls item {} armor; set armor to 0 for none", slot);
  }
  game.edit()->Follow(after.record(), kArmorClass, GetNumber(item, kItemDamage));
}

void InspectEquipment(Character character, const std::string& path, Problems& problems) {
  for (const Field& field : {kWeaponSlot, kArmorSlot}) {
    const std::size_t slot = GetIndex(character.record(), field);
    if (slot == 0 || ItemInUse(character, field) != 0) continue;
    problems.push_back({.cause = fmt::format("there is no item {}", slot),
                        .part = fmt::format("{}/{}", path, field.name),
                        .repair = "give a number under items/, or 0 for none",
                        .code = Code::kInvalid});
  }
}

std::size_t FreeSlotOf(Character character) {
  if (const std::optional<std::size_t> slot = character.FindItem(0)) return *slot;
  Fail(Code::kNoSpace, "a character carries at most {} items; remove one first", kSlotCount);
}

void GiveItem(GameFolder& game, Character character, std::size_t slot, std::size_t item) {
  const ByteSpan carried = character.Carried(slot);
  const ByteView record = game.ItemRecord(item);
  const std::int64_t capacity = record.empty() ? 0 : GetNumber(record, kItemCapacity);
  std::ranges::fill(carried, 0);
  SetIndex(carried, kCarriedItem, item);
  SetNumber(carried, kCarriedAmmo, std::min(capacity, StorableRange(kCarriedAmmo).max));
}

void DropItem(GameFolder& game, Character character, std::size_t slot) {
  game.workspace().NoteSideEffects();
  std::ranges::fill(character.Carried(slot), 0);
  for (const Field& field : {kWeaponSlot, kArmorSlot}) {
    if (GetIndex(character.record(), field) == slot) SetIndex(character.record(), field, 0);
  }
}

void SetItemStatistic(GameFolder& game, std::size_t item, const Field& field, std::size_t number) {
  for (const FileBlock& shop : game.Shops()) {
    SetIndex(shop.file.OpenShop(shop.extent).Item(item), field, number);
  }
}

}  // namespace wastefs::wasteland
