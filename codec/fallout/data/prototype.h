#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "codec/fallout/map/ints.h"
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

inline constexpr Field kExtendedFlags = Int("extended_flags", 24);
inline constexpr Field kScript = Int("script", 28);  // -1, or a type above a line of scripts.lst.
inline constexpr Field kCommon[] = {kPid, kMessage, kArt, kLightDistance, kLightIntensity, kFlags};

inline constexpr Field kHead = Int("head", 32);
inline constexpr Field kAiPacket = Int("ai_packet", 36);
inline constexpr Field kTeam = Int("team", 40);
inline constexpr Field kCritterFlags = Int("critter_flags", 44);
inline constexpr Field kOfCritter[] = {kExtendedFlags, kScript, kHead,
                                       kAiPacket,      kTeam,   kCritterFlags};
// A companion's, in a save. Another AI packet could change how many packets SAVE.DAT must hold.
inline constexpr Field kCritter[] = {
    kPid,           kMessage, kArt,  kLightDistance,      kLightIntensity, kFlags,
    kExtendedFlags, kScript,  kHead, ReadOnly(kAiPacket), kTeam,           kCritterFlags};
inline constexpr Field kStaysBlocking = IntBits("stays_blocking", 44, 0x800);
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
inline constexpr Field kWeaponCalibre = Int("caliber", 109);
inline constexpr Field kAmmoPid = Int("ammo_pid", 113);
inline constexpr Field kCapacity = Int("capacity", 117);
inline constexpr Field kAmmoCalibre = Int("caliber", 57);
inline constexpr Field kBoxSize = Int("rounds_per_box", 61);
inline constexpr Field kCharges = Int("charges", 65);
inline constexpr Field kKeyCode = Int("key_code", 57);

inline constexpr Word kItemSubtypes[] = {{0, "armor"}, {1, "container"}, {2, "drug"}, {3, "weapon"},
                                         {4, "ammo"},  {5, "misc"},      {6, "key"}};
inline constexpr Word kScenerySubtypes[] = {{0, "door"},      {1, "stairs"},      {2, "elevator"},
                                            {3, "ladder_up"}, {4, "ladder_down"}, {5, "generic"}};
inline constexpr Word kMaterials[] = {{0, "glass"}, {1, "metal"}, {2, "plastic"}, {3, "wood"},
                                      {4, "dirt"},  {5, "stone"}, {6, "cement"},  {7, "leather"}};
inline constexpr Word kDamageTypesOrNone[] = {{-1, "none"}, {0, "normal"},   {1, "laser"},
                                              {2, "fire"},  {3, "plasma"},   {4, "electrical"},
                                              {5, "emp"},   {6, "explosion"}};
inline constexpr Range kPidOrNone{-1, 0x05FFFFFF};
inline constexpr Range kPerkOrNone{-1, 118};
inline constexpr Range kDrugStat{-2, 37};  // -1 for none; -2 makes the first two amounts a range.

// The subtype decides the size of the file, and of every object made from it.
inline constexpr Field kOfItem[] = {
    kExtendedFlags,
    kScript,
    ReadOnly(IntChoice(kSubtype.name, kSubtype.offset, kItemSubtypes)),
    IntChoice("material", 36, kMaterials),
    Int("size", 40, kNotNegative),
    Int("weight", 44, kNotNegative),
    Int("cost", 48, kNotNegative),
    Int("inventory_art", 52),
    Byte("sound", 56),
};
inline constexpr Field kOfArmor[] = {kArmorClass, Limited(kPerkOrNone, kArmorPerk), kMaleArt,
                                     kFemaleArt};
inline constexpr Field kOfContainer[] = {Int("capacity", 57, kNotNegative), Int("open_flags", 61)};
inline constexpr Field kOfDrug[] = {
    Int("stat_0", 57, kDrugStat),
    Int("stat_1", 61, kDrugStat),
    Int("stat_2", 65, kDrugStat),
    Int("amount_0", 69),
    Int("amount_1", 73),
    Int("amount_2", 77),
    Int("first_delay", 81, kNotNegative),
    Int("first_amount_0", 85),
    Int("first_amount_1", 89),
    Int("first_amount_2", 93),
    Int("second_delay", 97, kNotNegative),
    Int("second_amount_0", 101),
    Int("second_amount_1", 105),
    Int("second_amount_2", 109),
    Int("addiction_chance", 113, {0, 100}),
    Int("withdrawal_perk", 117, kPerkOrNone),
    Int("withdrawal_onset", 121, kNotNegative),
};
inline constexpr Field kOfWeapon[] = {
    Limited({0, 15}, kAnimation),
    Int("min_damage", 61, kNotNegative),
    Int("max_damage", 65, kNotNegative),
    IntChoice("damage_type", 69, std::span(kDamageTypesOrNone).subspan(1)),
    Int("primary_range", 73, kNotNegative),
    Int("secondary_range", 77, kNotNegative),
    Int("projectile_pid", 81, kPidOrNone),
    Int("min_strength", 85, kNotNegative),
    Int("primary_action_points", 89, kNotNegative),
    Int("secondary_action_points", 93, kNotNegative),
    Int("failure_table", 97, {-1, 6}),
    Int("perk", 101, kPerkOrNone),
    Int("burst_rounds", 105, kNotNegative),
    Limited(kNotNegative, kWeaponCalibre),
    Limited({-1, 0xFFFFFF}, kAmmoPid),
    Limited(kNotNegative, kCapacity),
    Byte("attack_sound", 121),
};
inline constexpr Field kOfAmmo[] = {
    Limited(kNotNegative, kAmmoCalibre),
    Limited({1, INT32_MAX}, kBoxSize),  // The game divides by it.
    Int("armor_class_modifier", 65),
    Int("resistance_modifier", 69),
    Int("damage_multiplier", 73, kNotNegative),
    Int("damage_divisor", 77, kNotNegative),
};
inline constexpr Field kOfMisc[] = {Int("power_pid", 57, kPidOrNone), Int("power_type", 61),
                                    Limited(kNotNegative, kCharges)};
inline constexpr Field kOfKey[] = {kKeyCode};

inline constexpr Field kOfScenery[] = {
    kExtendedFlags,
    kScript,
    ReadOnly(IntChoice(kSubtype.name, kSubtype.offset, kScenerySubtypes)),
    IntChoice("material", 36, kMaterials),
    Byte("sound", 40),
};
inline constexpr Field kOfDoor[] = {Int("open_flags", 41), Int("key_code", 45)};
inline constexpr Field kOfStairs[] = {Int("destination", 41), Int("destination_map", 45)};
inline constexpr Field kOfElevator[] = {Int("elevator", 41), Int("level", 45)};
inline constexpr Field kOfLadder[] = {Int("destination", 41)};
inline constexpr Field kOfGenericScenery[] = {Int("unused", 41)};

inline constexpr Field kOfWall[] = {kExtendedFlags, kScript, IntChoice("material", 32, kMaterials)};
inline constexpr Field kOfMiscObject[] = {kExtendedFlags};
// A tile has no light, so its fields come sooner.
inline constexpr Field kTile[] = {kPid,
                                  kMessage,
                                  kArt,
                                  Int("flags", 12),
                                  Int("extended_flags", 16),
                                  IntChoice("material", 24, kMaterials)};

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
  std::optional<std::int32_t> calibre{};           // Of a weapon or of ammunition.
  std::optional<std::int32_t> script{};  // Its line in scripts.lst, if a new one gets one.
  std::optional<ArmorValues> armor{};
  std::optional<bool> stays_blocking{};  // Of a critter: its corpse does not lie flat.
  Bytes critter{};                       // A critter's prototype, if it is whole.
};

// A .PRO file, already inflated. Throws kDamaged if it is too short or is that of another type.
// A ladder has one int in maps of version 19 and two in those of version 20.
PidFacts ParsePrototype(ByteView file, std::int32_t pid, std::int32_t map_version);

std::int32_t PidOfPrototype(ByteView file);
bool IsArmorPrototype(ByteView file);

// The single fields of a .PRO file, by its type and subtype. A critter also has a character, and
// armour its resistances and thresholds. Throws kDamaged unless the file holds all of them.
std::vector<Field> PrototypeFields(ByteView file);

// For the type in a pid's top byte; both are empty for an unknown type.
std::string PrototypeFolder(std::int32_t pid);  // "proto/items"
std::string PrototypeList(std::int32_t pid);    // "proto/items/items.lst"

}  // namespace wastefs::fallout
