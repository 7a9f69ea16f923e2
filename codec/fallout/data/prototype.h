#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/bytes.h"

namespace wastefs::fallout {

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
  // Of an item or of scenery: how many words follow the common part of its object.
  std::optional<std::size_t> trailing_words{};
  // Those words for a new object: a full load and the ammunition pid, a full box, charges...
  std::optional<std::vector<std::int32_t>> starting_words{};
  std::optional<std::uint32_t> flags{};
  std::optional<std::int32_t> light_distance{};
  std::optional<std::int32_t> light_intensity{};
  std::optional<std::int32_t> weapon_animation{};  // Bits 12-15 of its holder's fid.
  std::optional<ArmorValues> armor{};
};

// A .PRO file, already inflated. Throws kDamaged if it is too short or is that of another type.
// A ladder has one word in maps of version 19 and two in those of version 20.
PidFacts ParsePrototype(ByteView file, std::int32_t pid, std::int32_t map_version);

// For the type in a pid's top byte; both are empty for an unknown type.
std::string PrototypeFolder(std::int32_t pid);  // "proto/items"
std::string PrototypeList(std::int32_t pid);    // "proto/items/items.lst"

}  // namespace wastefs::fallout
