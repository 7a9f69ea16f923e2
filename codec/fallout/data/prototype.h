#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/bytes.h"
#include "codec/io/field.h"

namespace wastefs::fallout {

namespace proto_field {

inline constexpr Field kPid = ReadOnly(Int("pid", 0));
inline constexpr Field kMessage = Int("text", 4);
inline constexpr Field kArt = Int("art", 8);
inline constexpr Field kLightDistance = Int("light_distance", 12);
inline constexpr Field kLightIntensity = Int("light_intensity", 16);
inline constexpr Field kFlags = Int("flags", 20);

inline constexpr Field kCritter[] = {
    kPid,
    kMessage,
    kArt,
    kLightDistance,
    kLightIntensity,
    kFlags,
    Int("extended_flags", 24),
    Int("script", 28),
    Int("head", 32),
    ReadOnly(Int("ai_packet", 36)),  // Another could change how many packets SAVE.DAT must hold.
    Int("team", 40),
    Int("critter_flags", 44),
};
inline constexpr std::size_t kCharacterOffset = 44;

// Of items and scenery.
inline constexpr Field kSubtype = Int("subtype", 32);
inline constexpr FieldArray kSceneryData{Int("scenery_data", 41), 2};

// Of items, by subtype.
inline constexpr Field kArmorClass = Int("armor_class", 57);
inline constexpr FieldArray kResistances{Int("resistances", 61), 7};
inline constexpr FieldArray kThresholds{Int("thresholds", 89), 7};
inline constexpr Field kArmorPerk = Int("perk", 117);
inline constexpr Field kMaleArt = Int("male_art", 121);
inline constexpr Field kFemaleArt = Int("female_art", 125);
inline constexpr Field kAnimation = Int("animation", 57);
inline constexpr Field kAmmoPid = Int("ammo_pid", 113);
inline constexpr Field kCapacity = Int("capacity", 117);
inline constexpr Field kBoxSize = Int("rounds_per_box", 61);
inline constexpr Field kCharges = Int("charges", 65);
inline constexpr Field kKeyCode = Int("key_code", 57);

}  // namespace proto_field

enum class ItemSubtype : std::uint8_t { kArmor, kContainer, kDrug, kWeapon, kAmmo, kMisc, kKey };

// What wearing a piece of armour adds. Damage types are in the order of the stats.
struct ArmorValues {
  std::int32_t armor_class = 0;
  std::array<std::int32_t, 7> resistances{};
  std::array<std::int32_t, 7> thresholds{};
  std::int32_t perk = -1;
  std::int32_t male_fid = 0;
  std::int32_t female_fid = 0;
};

// What is known for certain of a pid. A prototype file gives all that applies to its type; a
// built-in table gives less.
struct PidFacts {
  std::optional<std::int32_t> message_id{};
  std::optional<std::int32_t> fid{};
  std::optional<ItemSubtype> item_subtype{};
  // Of an item or of scenery: how many ints follow the common part of its object.
  std::optional<std::size_t> own_ints{};
  // Those ints for a new object: a full load and the ammunition pid, a full box, charges...
  std::optional<std::vector<std::int32_t>> starting_ints{};
  std::optional<std::uint32_t> flags{};
  std::optional<std::int32_t> light_distance{};
  std::optional<std::int32_t> light_intensity{};
  std::optional<std::int32_t> weapon_animation{};  // Bits 12-15 of its holder's fid.
  std::optional<ArmorValues> armor{};
};

// A .PRO file, already inflated. Throws kDamaged if it is too short or is that of another type.
// A ladder has one int in maps of version 19 and two in those of version 20.
PidFacts ParsePrototype(ByteView file, std::int32_t pid, std::int32_t map_version);

// For the type in a pid's top byte; both are empty for an unknown type.
std::string PrototypeFolder(std::int32_t pid);  // "proto/items"
std::string PrototypeList(std::int32_t pid);    // "proto/items/items.lst"

}  // namespace wastefs::fallout
