#include "fs/fallout/rules/bonuses.h"

#include <iterator>

#include "codec/fallout/save/engine_lists.h"

namespace wastefs::fallout {
namespace {

struct PerkEffect {
  std::uint8_t perk;
  Stat stat;
  std::int8_t amount;  // For each rank.
};

constexpr std::uint8_t kFasterHealing = 7;

// From the engines' tables of perks. Those from 53 to 72 come with withdrawal or with armour.
constexpr PerkEffect kPerkEffects[] = {
    {2, kMeleeDamage, 2},
    {6, kSequence, 2},
    {kFasterHealing, kHealingRate, 2},
    {8, kCriticalChance, 5},
    {11, kRadiationResistance, 15},
    {12, kNormalResistance, 10},
    {13, kCarryWeight, 50},
    {21, kBetterCriticals, 20},
    {26, kActionPoints, 1},
    {kLifegiverPerk, kMaxHitPoints, 4},
    {29, kArmorClass, 5},
    {30, kPoisonResistance, 25},
    {54, kStrength, -2},
    {54, kEndurance, -2},
    {54, kAgility, -3},
    {55, kIntelligence, -3},
    {55, kAgility, -2},
    {56, kIntelligence, -2},
    {57, kRadiationResistance, -20},
    {62, kRadiationResistance, 30},
    {62, kStrength, 3},
    {63, kRadiationResistance, 20},
    {68, kRadiationResistance, 60},
    {68, kStrength, 4},
    {69, kRadiationResistance, 75},
    {69, kStrength, 4},
    {70, kActionPoints, -1},
    {70, kStrength, -1},
    {70, kPerception, -1},
    {71, kPerception, -2},
    {71, kIntelligence, -1},
    {71, kLuck, -1},
    {72, kCharisma, 2},
    {75, kCharisma, -1},
    {77, kCharisma, -1},
    {100, kCarryWeight, 50},
};

// By level of sickness, from 1. Lost hit points are no bonus, so they are left out.
constexpr Stat kRadiatedStats[] = {kStrength,     kPerception, kEndurance,  kCharisma,
                                   kIntelligence, kAgility,    kHealingRate};
constexpr std::int8_t kRadiationPenalties[][std::size(kRadiatedStats)] = {
    {0, 0, 0, 0, 0, 0, 0},     {-1, 0, 0, 0, 0, 0, 0},        {-1, 0, 0, 0, 0, -1, -3},
    {-2, 0, -1, 0, 0, -2, -5}, {-4, -3, -3, -3, -1, -5, -10}, {-6, -5, -5, -5, -3, -6, -10}};

void AddDrugBonus(Stats& bonus, const Event& event) {
  // A first stat of -2 makes the second amount random, so it takes back nothing in particular.
  for (std::size_t i = event.Payload(0) == -2 ? 2 : 0; i < 3; ++i) {
    const auto stat = static_cast<std::size_t>(event.Payload(i));
    if (stat < kStatCount) bonus[stat] -= event.Payload(3 + i);
  }
}

void AddRadiationBonus(Stats& bonus, std::size_t level) {
  if (level == 0 || level > std::size(kRadiationPenalties)) return;
  for (std::size_t i = 0; i < std::size(kRadiatedStats); ++i) {
    bonus[kRadiatedStats[i]] += kRadiationPenalties[level - 1][i];
  }
}

}  // namespace

void AddPerkBonus(Stats& bonus, std::size_t perk, std::int64_t rank, Game game) {
  for (const PerkEffect& effect : kPerkEffects) {
    if (effect.perk != perk) continue;
    const bool is_weaker = game == Game::kFallout1 && perk == kFasterHealing;
    bonus[effect.stat] += rank * (is_weaker ? 1 : effect.amount);
  }
}

void AddArmorBonus(Stats& bonus, const ArmorValues& armor, Game game) {
  bonus[kArmorClass] += armor.armor_class;
  for (std::size_t damage = 0; damage < armor.thresholds.size(); ++damage) {
    bonus[kNormalThreshold + damage] += armor.thresholds[damage];
    bonus[kNormalResistance + damage] += armor.resistances[damage];
  }
  AddPerkBonus(bonus, static_cast<std::size_t>(armor.perk), 1, game);
}

void AddEventBonus(Stats& bonus, const Event& event, Game game) {
  if (event.type() == EventType::kDrug) {
    AddDrugBonus(bonus, event);
  } else if (event.type() == EventType::kRadiation && event.Payload(1) != 0) {
    AddRadiationBonus(bonus, static_cast<std::size_t>(event.Payload(0)));
  } else if (event.type() == EventType::kWithdrawal && event.Payload(0) == 0 &&
             event.Payload(2) != kJetAddiction) {  // See IsInJetWithdrawal.
    AddPerkBonus(bonus, static_cast<std::size_t>(event.Payload(2)), 1, game);
  }
}

bool IsChangedByArmor(std::size_t stat) {
  return stat == kArmorClass || (stat >= kNormalThreshold && stat < kRadiationResistance);
}

std::int64_t BaseWithBonus(ByteView character, Stat stat) {
  using namespace character_field;
  return std::int64_t{IntAt(character, kBase[stat])} + IntAt(character, kBonus[stat]);
}

}  // namespace wastefs::fallout
