#pragma once

#include <cstddef>
#include <optional>

#include "codec/wasteland/numbers.h"
#include "codec/wasteland/shop.h"

namespace wastefs::wasteland {

inline constexpr std::size_t kCharacterSize = 256;
inline constexpr std::size_t kSlotCount = 30;  // Of skills, and of items.

inline constexpr Word kSexes[] = {{0, "male"}, {1, "female"}};
inline constexpr Word kNationalities[] = {
    {0, "us"}, {1, "russian"}, {2, "mexican"}, {3, "indian"}, {4, "chinese"}};

inline constexpr Field kCharacterName = Text("name", 0x00, 14);
inline constexpr Field kIq = Byte("iq", 0x0F);
inline constexpr Field kSkillPoints = Byte("skill_points", 0x20);
inline constexpr Field kJoinMessage = Byte("join_message", 0x30);
inline constexpr Field kArmorClass = Byte("armor_class", 0x1A);
inline constexpr Field kMaxConstitution = Limited({0, 32767}, {"max_constitution", 0x1B, kU16Le});
inline constexpr Field kConstitution{"constitution", 0x1D, kI16Le};
inline constexpr Field kLevel = Byte("level", 0x24);
inline constexpr Field kRank = Text("rank", 0x32, 25);
// Slots of the inventory, from 1; 0 for none.
inline constexpr Field kWeaponSlot = Byte("weapon", 0x1F, {0, kSlotCount});
inline constexpr Field kArmorSlot = Byte("armor", 0x25, {0, kSlotCount});

inline constexpr std::size_t kAttributeCount = 7;
// All but the name. The attributes come first.
inline constexpr Field kCharacterFields[] = {
    Byte("strength", 0x0E),
    kIq,
    Byte("luck", 0x10),
    Byte("speed", 0x11),
    Byte("agility", 0x12),
    Byte("dexterity", 0x13),
    Byte("charisma", 0x14),
    {"money", 0x15, kU24Le},
    Byte("sex", 0x18, kSexes),
    Byte("nationality", 0x19, kNationalities),
    kArmorClass,
    kMaxConstitution,
    kConstitution,
    kSkillPoints,
    {"experience", 0x21, kU24Le},
    kLevel,
    {"constitution_before_collapse", 0x26, kI16Le},
    Byte("npc", 0x29, {0, 1}),
    Byte("refuses_item", 0x2B),
    Byte("refuses_skill", 0x2C),
    Byte("refuses_attribute", 0x2D),
    Byte("refuses_trade", 0x2E),
    kJoinMessage,
    Byte("willingness", 0x31),
    kRank,
    Bits("won_game", 0x4B, 0x01),
    Bits("promoted_for_winning", 0x4C, 0x01),
    kWeaponSlot,
    kArmorSlot,
};

inline constexpr Field kAfflictionFields[] = {
    Bits("radiation_poisoning", 0x28, 0x01),
    Bits("wasteland_herpes", 0x28, 0x02),
    Bits("bug_byte", 0x28, 0x04),
    Bits("sewer_rot", 0x28, 0x08),
    Bits("desert_dust", 0x28, 0x10),
    Bits("rabies", 0x28, 0x20),
    Bits("unnamed_1", 0x28, 0x40),
    Bits("unnamed_2", 0x28, 0x80),
};

// Of a slot of the inventory.
inline constexpr Field kCarriedItem = Byte("item", 0, {1, kItemCount - 1});
inline constexpr Field kCarriedAmmo = Bits("ammo", 1, 0x3F);
inline constexpr Field kCarriedJam = Bits("jammed", 1, 0x80);

// The skills and the inventory of a ranger's or an NPC's record. Like the game, it leaves a hole
// where one is removed, so slots keep their numbers.
class Character {
 public:
  explicit Character(ByteSpan record) : record_(record) {}

  ByteSpan record() const { return record_; }

  // Slots count from 1.
  static std::size_t SkillOffset(std::size_t slot) { return 0x80 + 2 * (slot - 1); }
  static std::size_t ItemOffset(std::size_t slot) { return 0xBD + 2 * (slot - 1); }

  ByteSpan Carried(std::size_t slot) const { return record_.subspan(ItemOffset(slot), 2); }

  // Ids; 0 for an empty slot.
  std::size_t SkillIn(std::size_t slot) const { return record_[SkillOffset(slot)]; }
  std::size_t ItemIn(std::size_t slot) const { return record_[ItemOffset(slot)]; }

  std::optional<std::size_t> FindSkill(std::size_t skill) const;
  std::optional<std::size_t> FindItem(std::size_t item) const;

  // Level 0 is a skill that the character lacks.
  std::uint8_t SkillLevel(std::size_t skill) const;
  void SetSkillLevel(std::size_t skill, std::uint8_t level) const;

 private:
  ByteSpan record_;  // In a block, which outlives it.
};

}  // namespace wastefs::wasteland
