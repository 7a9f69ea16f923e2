#include "codec/fallout/save/engine_lists.h"

#include <algorithm>
#include <array>

namespace wastefs::fallout {
namespace {

// Each name is followed by a blank.
constexpr std::string_view kStatList =
    "strength perception endurance charisma intelligence agility luck max_hit_points "
    "action_points armor_class unarmed_damage melee_damage carry_weight sequence healing_rate "
    "critical_chance better_criticals threshold_normal threshold_laser threshold_fire "
    "threshold_plasma threshold_electrical threshold_emp threshold_explosion resistance_normal "
    "resistance_laser resistance_fire resistance_plasma resistance_electrical resistance_emp "
    "resistance_explosion radiation_resistance poison_resistance age sex hit_points poison "
    "radiation ";

constexpr std::string_view kSkillList =
    "small_guns big_guns energy_weapons unarmed melee_weapons throwing first_aid doctor sneak "
    "lockpick steal traps science repair speech barter gambling outdoorsman ";

constexpr std::string_view kKillList =
    "man woman child super_mutant ghoul brahmin radscorpion rat floater centaur robot dog "
    "mantis deathclaw plant gecko alien giant_ant big_boss ";

constexpr std::string_view kPerkList =
    "awareness bonus_hth_attacks bonus_hth_damage bonus_move bonus_ranged_damage "
    "bonus_rate_of_fire earlier_sequence faster_healing more_criticals night_vision presence "
    "rad_resistance toughness strong_back sharpshooter silent_running survivalist master_trader "
    "educated healer fortune_finder better_criticals empathy slayer sniper silent_death "
    "action_boy mental_block lifegiver dodger snakeater mr_fixit medic master_thief speaker "
    "heave_ho friendly_foe pickpocket ghost cult_of_personality scrounger explorer flower_child "
    "pathfinder animal_friend scout mysterious_stranger ranger quick_pockets smooth_talker "
    "swift_learner tag mutate nuka_cola_addiction buffout_addiction mentats_addiction "
    "psycho_addiction radaway_addiction weapon_long_range weapon_accurate weapon_penetrate "
    "weapon_knockback powered_armor combat_armor weapon_scope_range weapon_fast_reload "
    "weapon_night_sight weapon_flameboy armor_advanced_i armor_advanced_ii jet_addiction "
    "tragic_addiction armor_charisma gecko_skinning dermal_impact_armor "
    "dermal_impact_assault_enhancement phoenix_armor_implants phoenix_assault_enhancement "
    "vault_city_inoculations adrenaline_rush cautious_nature comprehension demolition_expert "
    "gambler gain_strength gain_perception gain_endurance gain_charisma gain_intelligence "
    "gain_agility gain_luck harmless here_and_now hth_evade kama_sutra_master karma_beacon "
    "light_step living_anatomy magnetic_personality negotiator pack_rat pyromaniac "
    "quick_recovery salesman stonewall thief weapon_handling vault_city_training "
    "alcohol_raised_hit_points alcohol_raised_hit_points_ii alcohol_lowered_hit_points "
    "alcohol_lowered_hit_points_ii autodoc_raised_hit_points autodoc_raised_hit_points_ii "
    "autodoc_lowered_hit_points autodoc_lowered_hit_points_ii expert_excrement_expeditor "
    "weapon_enhanced_knockout jinxed ";

constexpr std::string_view kTraitList1 =
    "fast_metabolism bruiser small_frame one_hander finesse kamikaze heavy_handed fast_shot "
    "bloody_mess jinxed good_natured chem_reliant chem_resistant night_person skilled gifted ";

constexpr std::string_view kTraitList2 =
    "fast_metabolism bruiser small_frame one_hander finesse kamikaze heavy_handed fast_shot "
    "bloody_mess jinxed good_natured chem_reliant chem_resistant sex_appeal skilled gifted ";

constexpr std::string_view kEventList =
    "drug knockout withdrawal script midnight poison radiation flare explosion item_charge "
    "sneak premature_explosion map_update ambient_sound ";

constexpr std::string_view kMovieList1 =
    "iplogo mplogo intro vexpld cathexp ovrintro boil3 ovrrun walkm walkw dipedv boil1 boil2 "
    "raekills ";

constexpr std::string_view kMovieList2 =
    "iplogo intro elder vsuit afailed adestroy car cartucci timeout tanker enclave derrick "
    "artimer1 artimer2 artimer3 artimer4 credits ";

// "none" for -1, then the names from 0.
template <const std::string_view& kList>
constexpr auto kNumbered = [] {
  std::array<Word, 1 + std::count(kList.begin(), kList.end(), ' ')> words{{{-1, "none"}}};
  std::string_view rest = kList;
  for (std::size_t i = 1; i < words.size(); ++i) {
    words[i] = {static_cast<std::int64_t>(i) - 1, rest.substr(0, rest.find(' '))};
    rest.remove_prefix(words[i].text.size() + 1);
  }
  return words;
}();

}  // namespace

std::span<const Word> WordsOf(EngineList list, Game game) {
  using Words = std::span<const Word>;
  const bool is_first = game == Game::kFallout1;
  switch (list) {
    case EngineList::kStats:
      return kNumbered<kStatList>;
    case EngineList::kSkills:
      return kNumbered<kSkillList>;
    case EngineList::kKills:
      return kNumbered<kKillList>;
    case EngineList::kPerks:
      return kNumbered<kPerkList>;
    case EngineList::kTraits:
      return is_first ? kNumbered<kTraitList1> : kNumbered<kTraitList2>;
    case EngineList::kEvents:
      return kNumbered<kEventList>;
    case EngineList::kMovies:
      return is_first ? Words(kNumbered<kMovieList1>) : Words(kNumbered<kMovieList2>);
  }
  return {};
}

std::span<const Addiction> AddictionsOf(Game game) {
  static constexpr Addiction kOfFallout1[] = {
      {"nuka_cola", 189, {106, 106}, 53, 180}, {"buffout", 190, {87, 87}, 54, 2880},
      {"mentats", 191, {53, 53}, 55, 10080},   {"psycho", 192, {110, 110}, 56, 10080},
      {"radaway", 193, {48, 48}, 57, 14400},   {"alcohol", 194, {124, 125}, -1, 0},
  };
  static constexpr Addiction kOfFallout2[] = {
      {"nuka_cola", 21, {106, 106}, 53, 180},     {"buffout", 22, {87, 87}, 54, 2880},
      {"mentats", 23, {53, 53}, 55, 10080},       {"psycho", 24, {110, 110}, 56, 10080},
      {"radaway", 25, {48, 48}, 57, 14400},       {"alcohol", 26, {124, 125}, -1, 0},
      {"jet", 296, {259, 259}, kJetAddiction, 0}, {"tragic", 295, {304, 304}, 71, 0},
  };
  if (game == Game::kFallout1) return kOfFallout1;
  return kOfFallout2;
}

}  // namespace wastefs::fallout
