#include "codec/fallout/save/oddities.h"

#include <cstddef>
#include <cstdint>
#include <limits>

#include "codec/io/field.h"

namespace wastefs::fallout {
namespace {

constexpr std::int32_t kAnyAmount = std::numeric_limits<std::int32_t>::max();

// How many of `count` ints, from the int `first` on, lie outside `usual`.
std::size_t CountOutside(ByteView bytes, std::size_t first, std::size_t count, Range usual) {
  std::size_t odd = 0;
  for (std::size_t word = first; word < first + count; ++word) {
    if (!usual.Contains(IntAt(bytes, word * kIntSize))) ++odd;
  }
  return odd;
}

// The first int tells whether sneaking succeeds.
std::size_t OdditiesOfCritter(ByteView critter) {
  const ByteView base =
      critter.subspan(player_field::kCharacterOffset + character_field::kBase.first.offset);
  return CountOutside(critter, 0, 1, {0, 1}) +
         CountOutside(base, kStrength, kPrimaryStatCount, {1, 10}) +
         CountOutside(base, kAge, 1, {16, 101}) + CountOutside(base, kSex, 1, {0, 1});
}

// Three are chosen at the start, and a perk gives the fourth.
std::size_t OdditiesOfTaggedSkills(ByteView skills) {
  constexpr std::int64_t kLastSkill = kSkillCount - 1;
  return CountOutside(skills, 0, 3, {0, kLastSkill}) + CountOutside(skills, 3, 1, {-1, kLastSkill});
}

// The game saves only while the player may act, which is bit 1 of the state. No editor has a reason
// to clear it, so it outweighs a whole set of edited stats.
std::size_t OdditiesOfCombat(ByteView combat) {
  return (IntAt(combat, 0) & 2) == 0 ? kPrimaryStatCount + 1 : 0;
}

// A packet begins with its number and four amounts. Its six settings are places in short lists.
std::size_t OdditiesOfAi(ByteView packets) {
  std::size_t odd = 0;
  for (; !packets.empty(); packets = packets.subspan(ai_field::kSize)) {
    odd += CountOutside(packets, 0, 5, {0, kAnyAmount}) + CountOutside(packets, 36, 6, {-1, 15});
  }
  return odd;
}

// For each possible companion: a level, a count of the player's levels, and a yes or no.
std::size_t OdditiesOfLevels(ByteView levels) {
  std::size_t odd = 0;
  for (; !levels.empty(); levels = levels.subspan(party_field::kLevelSize)) {
    odd += CountOutside(levels, 0, 2, {0, 99}) + CountOutside(levels, 2, 1, {0, 1});
  }
  return odd;
}

}  // namespace

Readings JudgeLayout(ByteView file, const BodyLayout& layout) {
  std::size_t odd = 0;
  std::size_t odd_in_combat = 0;
  std::size_t odd_in_ai = 0;
  for (const FileSection& part : layout.sections) {
    const ByteView bytes = file.subspan(part.offset, part.size);
    if (part.name == section::kCritter) odd += OdditiesOfCritter(bytes);
    if (part.name == section::kTaggedSkills) odd += OdditiesOfTaggedSkills(bytes);
    if (part.name == section::kCombat) odd_in_combat = OdditiesOfCombat(bytes);
    if (part.name == section::kAi) odd_in_ai = OdditiesOfAi(bytes);
    if (part.name == section::kParty) {
      odd += OdditiesOfLevels(bytes.last((layout.party_size - 1) * party_field::kLevelSize));
    }
  }
  // In a file that was cut short, such a reading can be the only one that ends with the file.
  if (odd_in_combat > 0 && odd_in_ai > 0) return {};
  return {.count = 1, .oddities = odd + odd_in_combat + odd_in_ai};
}

}  // namespace wastefs::fallout
