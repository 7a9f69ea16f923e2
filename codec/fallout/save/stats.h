#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "codec/fallout/data/game.h"
#include "codec/fallout/data/prototype.h"
#include "codec/fallout/save/event_queue.h"

// The game works out derived stats, and adds a bonus for a perk, armour or a drug, at the moment of
// the change and never on loading. So an edit has to do the same.
namespace wastefs::fallout {

inline constexpr std::size_t kStatCount = 35;
inline constexpr std::size_t kPrimaryStatCount = 7;
inline constexpr std::size_t kSkillCount = 18;

enum Stat : std::uint8_t {
  kStrength,
  kPerception,
  kEndurance,
  kCharisma,
  kIntelligence,
  kAgility,
  kLuck,
  kMaxHitPoints,
  kActionPoints,
  kArmorClass,
  kMeleeDamage = 11,
  kCarryWeight,
  kSequence,
  kHealingRate,
  kCriticalChance,
  kBetterCriticals,
  kNormalThreshold,
  kNormalResistance = 24,
  kRadiationResistance = 31,
  kPoisonResistance,
  kAge,
  kSex,
};

using Stats = std::array<std::int64_t, kStatCount>;

// Offsets in a character sheet, which SAVE.DAT holds for the player and a prototype for a
// companion.
namespace sheet_at {
inline constexpr std::size_t kBase = 4;
inline constexpr std::size_t kBonus = kBase + kStatCount * kWordSize;
inline constexpr std::size_t kSkills = kBonus + kStatCount * kWordSize;
inline constexpr std::size_t kKind = kSkills + kSkillCount * kWordSize;
inline constexpr std::size_t kEnd = kKind + 3 * kWordSize;
}  // namespace sheet_at

// A companion's .PRO file, inflated.
class CompanionFile {
 public:
  static constexpr std::size_t kSheetOffset = 44;

  explicit CompanionFile(Bytes bytes);

  ByteSpan bytes() { return bytes_; }
  ByteSpan sheet() { return bytes().subspan(kSheetOffset); }
  Bytes Encode() const { return bytes_; }  // No value can change its layout.
  std::size_t Footprint() const { return bytes_.size(); }

 private:
  Bytes bytes_;
};

// Each adds to `bonus` what is in force because of its subject.
void AddPerkBonus(Stats& bonus, std::size_t perk, std::int64_t rank, Game game);
void AddArmorBonus(Stats& bonus, const ArmorValues& armor, Game game);
// An event takes back the effect of a drug, of withdrawal or of radiation sickness.
void AddEventBonus(Stats& bonus, const Event& event, Game game);

bool IsChangedByArmor(std::size_t stat);

// Works out the derived stats again if anything that they come from differs from the old sheet.
// Traits are two words, or nothing for a companion.
void FollowPrimaryStats(ByteSpan sheet, ByteView traits, ByteView old_sheet, ByteView old_traits);

}  // namespace wastefs::fallout
