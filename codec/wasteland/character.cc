#include "codec/wasteland/character.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::wasteland {

std::optional<std::size_t> Character::FindSkill(std::size_t skill) const {
  for (std::size_t slot = 1; slot <= kSlotCount; ++slot) {
    if (SkillIn(slot) == skill) return slot;
  }
  return std::nullopt;
}

std::optional<std::size_t> Character::FindItem(std::size_t item) const {
  for (std::size_t slot = 1; slot <= kSlotCount; ++slot) {
    if (ItemIn(slot) == item) return slot;
  }
  return std::nullopt;
}

std::uint8_t Character::SkillLevel(std::size_t skill) const {
  const std::optional<std::size_t> slot = FindSkill(skill);
  return slot ? record_[SkillOffset(*slot) + 1] : 0;
}

void Character::SetSkillLevel(std::size_t skill, std::uint8_t level) const {
  std::optional<std::size_t> slot = FindSkill(skill);
  if (level == 0) {
    if (slot) ClearSlotAt(SkillOffset(*slot));
    return;
  }
  if (!slot) slot = FindSkill(0);
  if (!slot)
    Fail(Code::kNoSpace, "a character has at most {} skills; set one to 0 first", kSlotCount);
  record_[SkillOffset(*slot)] = static_cast<std::uint8_t>(skill);
  record_[SkillOffset(*slot) + 1] = level;
}

void Character::PutItem(std::size_t slot, std::size_t item, Shop* items) const {
  ClearSlotAt(ItemOffset(slot));
  const ByteSpan carried = record_.subspan(ItemOffset(slot));
  SetIndex(carried, kCarriedItem, item);
  if (items == nullptr) return;
  const std::int64_t capacity = GetNumber(items->Item(item), kItemCapacity);
  SetNumber(carried, kCarriedAmmo, std::min(capacity, StorableRange(kCarriedAmmo).max));
}

void Character::RemoveItem(std::size_t slot) const {
  ClearSlotAt(ItemOffset(slot));
  if (GetIndex(record_, kWeaponSlot) == slot) SetIndex(record_, kWeaponSlot, 0);
  if (GetIndex(record_, kArmorSlot) == slot) {
    SetIndex(record_, kArmorSlot, 0);
    UpdateArmorClass(nullptr);
  }
}

void Character::RequireItemIn(const Field& slot_field) const {
  const std::size_t slot = GetIndex(record_, slot_field);
  if (slot > kSlotCount || (slot != 0 && ItemIn(slot) == 0)) {
    Fail(Code::kInvalid, "{}: {} carries no item {}; give a number under items/, or 0 for none",
         slot_field.name, Quoted(GetText(record_, kCharacterName)), slot);
  }
}

// Nothing if what is worn is not known to be armor.
std::optional<std::int64_t> Character::WornArmorClass(Shop* items) const {
  const std::size_t slot = GetIndex(record_, kArmorSlot);
  if (slot == 0) return 0;
  if (items == nullptr || slot > kSlotCount || ItemIn(slot) >= kItemCount) return std::nullopt;
  const ByteView item = items->Item(ItemIn(slot));
  if (GetNumber(item, kItemType) != kArmorType) return std::nullopt;
  return GetNumber(item, kItemDamage);
}

void Character::UpdateArmorClass(Shop* items) const {
  if (const auto armor_class = WornArmorClass(items)) SetNumber(record_, kArmorClass, *armor_class);
}

void Character::CheckArmor(Shop* items) const {
  RequireItemIn(kArmorSlot);
  if (WornArmorClass(items)) return;
  Fail(Code::kInvalid,
       "armor: {} would wear item {}, which no shop list calls armor; set armor to 0 for none",
       Quoted(GetText(record_, kCharacterName)), GetIndex(record_, kArmorSlot));
}

}  // namespace wastefs::wasteland
