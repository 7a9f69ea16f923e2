#include "fs/fallout/rules/effective.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "codec/fallout/save/sfall_file.h"
#include "codec/io/text.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// What a trait or a perk, of any rank, adds to the stats or skills with these names.
struct Addition {
  std::string_view cause;
  std::int8_t amount;
  std::string_view targets;
  std::optional<Game> only_in{};
};

constexpr std::string_view kEverySkill = "skills";

constexpr Addition kTraitAdditions[] = {
    {"fast_metabolism", 2, "healing_rate"},
    {"bruiser", 2, "strength"},
    {"bruiser", -2, "action_points"},
    {"small_frame", 1, "agility"},
    {"finesse", 10, "critical_chance"},
    {"kamikaze", 5, "sequence"},
    {"heavy_handed", 4, "melee_damage"},
    {"heavy_handed", -30, "better_criticals"},
    {"good_natured", -10, "small_guns big_guns energy_weapons unarmed melee_weapons throwing"},
    {"good_natured", 15, "first_aid doctor speech barter"},
    {"skilled", 10, kEverySkill, Game::kFallout1},
    {"gifted", 1, "strength perception endurance charisma intelligence agility luck"},
    {"gifted", -10, kEverySkill},
};

// The other perks add to bonus/ when they are taken; see bonuses.cc.
constexpr Addition kPerkAdditions[] = {
    {"medic", 20, "first_aid doctor", Game::kFallout1},
    {"master_thief", 10, "sneak lockpick steal traps", Game::kFallout1},
    {"mr_fixit", 20, "science repair", Game::kFallout1},
    {"speaker", 20, "speech barter", Game::kFallout1},
    {"medic", 10, "first_aid doctor", Game::kFallout2},
    {"master_thief", 15, "lockpick steal", Game::kFallout2},
    {"mr_fixit", 10, "science repair", Game::kFallout2},
    {"speaker", 20, "speech", Game::kFallout2},
    {"ranger", 15, "outdoorsman", Game::kFallout2},
    {"survivalist", 25, "outdoorsman", Game::kFallout2},
    {"vault_city_training", 5, "first_aid doctor"},
    {"living_anatomy", 10, "doctor"},
    {"thief", 10, "sneak lockpick steal traps"},
    {"harmless", 20, "steal"},
    {"expert_excrement_expeditor", 5, "speech"},
    {"negotiator", 10, "speech barter"},
    {"salesman", 20, "barter"},
    {"gambler", 20, "gambling"},
    {"gain_strength", 1, "strength"},
    {"gain_perception", 1, "perception"},
    {"gain_endurance", 1, "endurance"},
    {"gain_charisma", 1, "charisma"},
    {"gain_intelligence", 1, "intelligence"},
    {"gain_agility", 1, "agility"},
    {"gain_luck", 1, "luck"},
    {"alcohol_raised_hit_points", 2, "max_hit_points"},
    {"alcohol_raised_hit_points_ii", 4, "max_hit_points"},
    {"alcohol_lowered_hit_points", -2, "max_hit_points"},
    {"alcohol_lowered_hit_points_ii", -4, "max_hit_points"},
    {"autodoc_raised_hit_points", 2, "max_hit_points"},
    {"autodoc_raised_hit_points_ii", 4, "max_hit_points"},
    {"autodoc_lowered_hit_points", -2, "max_hit_points"},
    {"autodoc_lowered_hit_points_ii", -4, "max_hit_points"},
    {"dermal_impact_armor", 5, "resistance_normal resistance_explosion"},
    {"dermal_impact_assault_enhancement", 10, "resistance_normal resistance_explosion"},
    {"phoenix_armor_implants", 5, "resistance_laser resistance_fire resistance_plasma"},
    {"phoenix_assault_enhancement", 10, "resistance_laser resistance_fire resistance_plasma"},
    {"vault_city_inoculations", 10, "radiation_resistance poison_resistance"},
};

// A perk, and the lesser one that makes it count for nothing.
constexpr std::string_view kHiddenImplants[][2] = {
    {"dermal_impact_assault_enhancement", "dermal_impact_armor"},
    {"phoenix_assault_enhancement", "phoenix_armor_implants"}};

// A skill starts at a constant plus a multiple of its stats, which Fallout 1 averages and Fallout 2
// adds. By skill, and then by game.
struct SkillStart {
  std::int8_t constant[2];
  std::int8_t factor[2];
  Stat stat;
  std::optional<Stat> second{};
};

constexpr SkillStart kSkillStarts[kSkillCount] = {
    {{35, 5}, {1, 4}, kAgility},
    {{10, 0}, {1, 2}, kAgility},
    {{10, 0}, {1, 2}, kAgility},
    {{65, 30}, {1, 2}, kAgility, kStrength},
    {{55, 20}, {1, 2}, kAgility, kStrength},
    {{40, 0}, {1, 4}, kAgility},
    {{30, 0}, {1, 2}, kPerception, kIntelligence},
    {{15, 5}, {1, 1}, kPerception, kIntelligence},
    {{25, 5}, {1, 3}, kAgility},
    {{20, 10}, {1, 1}, kPerception, kAgility},
    {{20, 0}, {1, 3}, kAgility},
    {{20, 10}, {1, 1}, kPerception, kAgility},
    {{25, 0}, {2, 4}, kIntelligence},
    {{20, 0}, {1, 3}, kIntelligence},
    {{25, 0}, {2, 5}, kCharisma},
    {{20, 0}, {2, 4}, kCharisma},
    {{20, 0}, {3, 5}, kLuck},
    {{5, 0}, {1, 2}, kEndurance, kIntelligence},
};
constexpr std::size_t kCombatSkillCount = 6;

Range LimitsOfStat(std::size_t stat, Game game) {
  constexpr std::size_t kEmpResistance = kNormalResistance + 5;
  const bool is_first = game == Game::kFallout1;
  // From max_hit_points to healing_rate.
  constexpr Range kOfFallout2[] = {{0, 999}, {1, 99},  {0, 999}, kNotNegative,
                                   {0, 500}, {0, 999}, {0, 60},  {0, 30}};
  if (stat < kPrimaryStatCount) return {1, 10};
  if (stat <= kHealingRate) return is_first ? kNotNegative : kOfFallout2[stat - kMaxHitPoints];
  if (stat == kBetterCriticals) return {-60, 100};
  if (stat < kNormalResistance || stat == kEmpResistance) return {0, 100};
  if (stat < kRadiationResistance) return {0, 90};
  if (stat < kAge) return {0, is_first ? 100 : 95};
  return stat == kAge ? Range{16, is_first ? 35 : 101} : kYesOrNo;
}

// The place of a name in a list; past its end if the game has no such name.
std::size_t IndexIn(EngineList list, Game game, std::string_view name) {
  const std::span<const Word> words = WordsOf(list, game).subspan(1);
  return static_cast<std::size_t>(std::ranges::find(words, name, &Word::text) - words.begin());
}

void AddToTargets(std::span<std::int64_t> sums, const Addition& addition, Game game) {
  if (addition.only_in.value_or(game) != game) return;
  for (const std::string_view target : Split(addition.targets, ' ')) {
    if (target == kEverySkill) {
      for (std::int64_t& sum : sums.subspan(kStatCount)) sum += addition.amount;
    } else if (const std::size_t stat = IndexIn(EngineList::kStats, game, target);
               stat < kStatCount) {
      sums[stat] += addition.amount;
    } else {
      sums[kStatCount + IndexIn(EngineList::kSkills, game, target)] += addition.amount;
    }
  }
}

// Whether one of the ints of a section is this number.
bool HasChosen(ByteView choices, std::size_t number) {
  for (std::size_t at = 0; at < choices.size(); at += kIntSize) {
    if (std::cmp_equal(IntAt(choices, at), number)) return true;
  }
  return false;
}

bool HoldsInHand(const Object& owner, std::int32_t pid) {
  return std::ranges::any_of(object_field::kHands, [&](const Field& hand) {
    const Object* const item = owner.Equipped(hand);
    return item != nullptr && item->pid() == pid;
  });
}

}  // namespace

bool WasSavedBySfall(Slot& slot) {
  constexpr std::size_t kZerosOfCommunityEdition = 32;
  if (!slot.files().Find(kSfallFile)) return false;
  const std::size_t size = slot.files().Size(kSfallFile);
  if (size < kZerosOfCommunityEdition) return true;
  const Bytes end =
      slot.files().ReadRange(kSfallFile, size - kZerosOfCommunityEdition, kZerosOfCommunityEdition);
  return size % sizeof SfallGlobal::record != kIntSize || end != Bytes(kZerosOfCommunityEdition);
}

StatsOwner PlayersStats(Slot& slot) {
  return {kPlayerPid, slot.save().PlayersCharacter(), &slot.player()};
}

Effective::Effective(Slot& slot) : Effective(slot, PlayersStats(slot)) {}

Effective::Effective(Slot& slot, const StatsOwner& who)
    : who_(who), save_(slot.save()), game_(save_.game()) {
  for (const Addition& each : kTraitAdditions) {
    if (Holds(EngineList::kTraits, each.cause)) AddToTargets(by_traits_, each, game_);
  }
  for (const Addition& each : kPerkAdditions) {
    const auto hides_it = [&](const auto& pair) {
      return pair[0] == each.cause && Holds(EngineList::kPerks, pair[1]);
    };
    if (!Holds(EngineList::kPerks, each.cause) || std::ranges::any_of(kHiddenImplants, hides_it))
      continue;
    // sfall has raised the stat itself.
    if (!each.cause.starts_with("gain_") || !WasSavedBySfall(slot))
      AddToTargets(by_perks_, each, game_);
  }
}

// Only the player's traits and perks count here.
bool Effective::Holds(EngineList list, std::string_view name) const {
  if (who_.pid != kPlayerPid) return false;
  const std::size_t index = IndexIn(list, game_, name);
  if (list == EngineList::kTraits) return HasChosen(save_.Section(section::kTraits), index);
  return RankOfPerk(save_, index) != 0;
}

std::int64_t Effective::Base(std::size_t stat) const {
  return IntAt(who_.record, character_field::kBase[stat]);
}

std::int64_t Effective::Natural(std::size_t stat) const {
  const auto has = [&](std::string_view trait) { return Holds(EngineList::kTraits, trait); };
  const bool resists = stat == kRadiationResistance || stat == kPoisonResistance;
  if ((resists && has("fast_metabolism")) || (stat == kArmorClass && has("kamikaze"))) return 0;
  std::int64_t value = Base(stat) + by_traits_[stat];
  if (stat == kCarryWeight && has("small_frame")) value -= 10 * Base(kStrength);
  if ((stat == kPerception || stat == kIntelligence) && has("night_person")) {
    value += save_.time() / kTicksPerHour % 24 < 18 ? -1 : 1;
  }
  return value;
}

std::int64_t Effective::ByCircumstances(std::size_t stat) const {
  constexpr std::int64_t kTicksPerYear = kDaysPerYear * kTicksPerDay;
  constexpr std::int32_t kMirroredShades = 433;
  if (stat == kAge) return save_.time() / kTicksPerYear;
  if (who_.object == nullptr) return 0;
  const Object& object = *who_.object;
  if (stat == kPerception) return object.Has(object_field::kBlind) ? -5 : 0;
  if (who_.pid != kPlayerPid) {
    // A fight is saved in the player's turn, so the others defend with what they have not spent.
    return stat == kArmorClass && IsInFight(save_) ? object.Get(object_field::kActionPointsLeft)
                                                   : 0;
  }
  if (stat == kStrength && Holds(EngineList::kPerks, "adrenaline_rush")) {
    return object.Get(object_field::kHitPoints) < Stat(kMaxHitPoints) / 2 ? 1 : 0;
  }
  return stat == kCharisma && game_ == Game::kFallout2 && HoldsInHand(object, kMirroredShades) ? 1
                                                                                               : 0;
}

std::int64_t Effective::Stat(std::size_t stat) const {
  const Range limits = LimitsOfStat(stat, game_);
  const std::int64_t bonus = IntAt(who_.record, character_field::kBonus[stat]);
  return std::clamp(Natural(stat) + bonus + by_perks_[stat] + ByCircumstances(stat), limits.min,
                    limits.max);
}

bool Effective::IsTagged(std::size_t skill) const {
  return who_.pid == kPlayerPid && HasChosen(save_.Section(section::kTaggedSkills), skill);
}

std::int64_t Effective::Skill(std::size_t skill) const {
  return SkillWith(skill, IntAt(who_.record, character_field::kSkills[skill]));
}

std::int64_t Effective::SkillWith(std::size_t skill, std::int64_t points) const {
  if (points < 0) return points;
  const SkillStart& start = kSkillStarts[skill];
  const std::size_t column = game_ == Game::kFallout1 ? 0 : 1;
  std::int64_t by_stats = Stat(start.stat) + (start.second ? Stat(*start.second) : 0);
  by_stats = by_stats * start.factor[column] / (start.second && game_ == Game::kFallout1 ? 2 : 1);
  std::int64_t value = start.constant[column] + by_stats + points;
  value += by_traits_[kStatCount + skill] + by_perks_[kStatCount + skill];
  if (IsTagged(skill)) {
    const bool is_by_perk = game_ == Game::kFallout2 && Holds(EngineList::kPerks, "tag") &&
                            HasChosen(save_.Section(section::kTaggedSkills).last(kIntSize), skill);
    value += points + (is_by_perk ? 0 : 20);
  }
  if (who_.pid == kPlayerPid && skill >= kCombatSkillCount) {
    const std::int32_t level =
        IntAt(save_.Section(section::kPreferences), settings_field::kDifficulty);
    if (level == settings_field::kEasy) value += 20;
    if (level == settings_field::kHard) value -= 10;
  }
  return std::min(value, HighestSkill(game_));
}

// Runs last, since nearly any other change can move a skill.
void FollowWantedSkills(SlotEdit& edit) {
  for (const WantedSkill& wanted : edit.slot.wanted_skills) {
    const Effective effective(edit.slot, wanted.who);
    if (effective.Skill(wanted.skill) == wanted.percent) continue;
    if (const std::int64_t least = effective.SkillWith(wanted.skill, 0); wanted.percent < least) {
      Fail(Code::kOutOfRange,
           "{} is {}% without any points; to go lower, lower the stats behind it",
           edit.slot.names().WordFor(EngineList::kSkills, static_cast<std::int64_t>(wanted.skill)),
           least);
    }
    // A tagged skill moves in steps of two, and may end one higher.
    const Field field = character_field::kSkills[wanted.skill];
    std::int64_t points = 0;
    while (effective.SkillWith(wanted.skill, points) < wanted.percent) ++points;
    edit.bytes.Follow(wanted.who.record, field, points);
  }
}

std::int64_t RankOfPerk(SaveDat& save, std::size_t perk) {
  return perk < PerkCount(save.game()) ? IntAt(save.Section(section::kPerks), kIntSize * perk) : 0;
}

}  // namespace wastefs::fallout
