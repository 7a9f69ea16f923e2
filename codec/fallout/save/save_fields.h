#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "codec/fallout/map/ints.h"

// The fields of SAVE.DAT's records. A table is in the order in which its fields are listed.
namespace wastefs::fallout {

namespace header_field {

inline constexpr Field kVersionMajor = ReadOnly({"version_major", 24, kI16Be});
inline constexpr Field kVersionMinor = ReadOnly({"version_minor", 26, kI16Be});
inline constexpr Field kRelease = ReadOnly(Byte("release", 28));
inline constexpr Field kName = Text("name", 29, 32);
inline constexpr Field kDescription = Text("description", 61, 30);
inline constexpr Field kGameMonth = Noise(ReadOnly({"game_month", 101, kI16Be}));
inline constexpr Field kGameDay = Noise(ReadOnly({"game_day", 103, kI16Be}));
inline constexpr Field kGameYear = Noise(ReadOnly({"game_year", 105, kI16Be}));
inline constexpr Field kGameTime = Noise({"game_time", 107, kU32Be});
inline constexpr Field kElevation = ReadOnly({"elevation", 111, kI16Be});
inline constexpr Field kMapIndex = ReadOnly({"map_index", 113, kI16Be});
inline constexpr Field kMap = Text("map", 115, 16);
// The preview has an index into the palette for each pixel.
inline constexpr std::size_t kPreviewOffset = 131;
inline constexpr int kPreviewWidth = 224;
inline constexpr int kPreviewHeight = 133;

inline constexpr Field kAll[] = {
    kName,
    kDescription,
    kMap,
    kMapIndex,
    kElevation,
    kVersionMajor,
    kVersionMinor,
    kGameTime,
    kGameYear,
    kGameMonth,
    kGameDay,
    Noise(ReadOnly({"saved_year", 95, kI16Be})),
    Noise(ReadOnly({"saved_month", 93, kI16Be})),
    Noise(ReadOnly({"saved_day", 91, kI16Be})),
};

}  // namespace header_field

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

// A character's stats and skills. SAVE.DAT holds the player's, and a prototype a companion's.
namespace character_field {

inline constexpr FieldArray kBase{ReadOnly(Int("stats", 4)), kStatCount};
inline constexpr FieldArray kBonus{Int("bonus", 144, {-9999, 9999}), kStatCount};
inline constexpr FieldArray kSkills{Int("skills", 284, {0, 300}), kSkillCount};
// Fallout 1 lacks the last.
inline constexpr Field kKind[] = {
    Int("body_type", 356),
    Int("kill_experience", 360),
    Int("kill_type", 364),
    Int("damage_type", 368),
};
inline constexpr std::size_t kLeastSize = 368;

// The base stats that are not derived, each from its own start.
inline constexpr Word kSexes[] = {{0, "male"}, {1, "female"}};
inline constexpr Field kPrimaryStat = Int("", 0, {1, 10});
inline constexpr Field kAgeStat = Int("", 0, {16, 101});
inline constexpr Field kSexStat = IntChoice("", 0, kSexes);

}  // namespace character_field

// Named after the sections that hold them.
namespace player_field {

inline constexpr Field kSneakWorking = Int("sneak_working", 0, kYesOrNo);
inline constexpr std::size_t kCharacterOffset = 4;
inline constexpr Field kSneaking = IntBits("sneaking", 4, 0x01);
inline constexpr Field kIrradiated = IntBits("irradiated", 4, 0x02);
inline constexpr Field kLevelUpWaiting = IntBits("level_up_waiting", 4, 0x08);
inline constexpr Field kAddicted = IntBits("addicted", 4, 0x10);
inline constexpr Field kCritter[] = {
    kSneakWorking, kSneaking, kIrradiated, kLevelUpWaiting, kAddicted,
};

inline constexpr Field kLevel = Int("level", 4, {1, 99});
inline constexpr Field kExperience = Int("experience", 8, kNotNegative);
inline constexpr Field kSkillPoints = Int("skill_points", 0, kNotNegative);
inline constexpr Field kProgress[] = {kLevel, kExperience, kSkillPoints};
// The karma that the game shows is a global.
inline constexpr Field kUnusedProgress[] = {Int("reputation", 12), Int("karma", 16)};

inline constexpr Field kLastLevelHandled = Int("last_level_handled", 0, {0, 99});
// The game takes any perk_waiting for one perk, and sfall counts those that it owes there.
inline constexpr Field kEditor[] = {kLastLevelHandled, Byte("perk_waiting", 4)};

// Each fills its section.
inline constexpr Field kPerkRank = Int("perks", 0, {0, 99});
inline constexpr Field kKillCount = Int("kills", 0, kNotNegative);
inline constexpr Field kSkillUseTime{"skill_uses", 0, kU32Be};

}  // namespace player_field

namespace party_field {

inline constexpr Field kCount = Int("count", 0);  // With the player.
inline constexpr Field kNextScript = ReadOnly(Int("next_party_script", 4));
inline constexpr std::size_t kIdsOffset = 8;

// Fallout 2 ends the section with these for each possible companion.
inline constexpr Field kStage = Int("level", 0, kNotNegative);
inline constexpr Field kLevelUps = Int("level_ups_counted", 4, kNotNegative);
inline constexpr Field kLevel[] = {kStage, kLevelUps, Int("levelled_early", 8, kYesOrNo)};
inline constexpr std::size_t kLevelSize = 12;

}  // namespace party_field

namespace ai_field {

inline constexpr Word kBurstModes[] = {
    {-1, "unset"},  {0, "always"},     {1, "sometimes"},
    {2, "be_sure"}, {3, "be_careful"}, {4, "be_absolutely_sure"},
};
inline constexpr Word kWeaponChoices[] = {
    {-1, "unset"},
    {0, "no_preference"},
    {1, "melee"},
    {2, "melee_over_ranged"},
    {3, "ranged_over_melee"},
    {4, "ranged"},
    {5, "unarmed"},
    {6, "unarmed_over_thrown"},
    {7, "random"},
};
inline constexpr Word kDistances[] = {
    {-1, "unset"}, {0, "stay_close"}, {1, "charge"}, {2, "snipe"}, {3, "on_your_own"}, {4, "stay"},
};
inline constexpr Word kTargets[] = {
    {-1, "unset"},  {0, "my_attacker"}, {1, "strongest"},
    {2, "weakest"}, {3, "anyone"},      {4, "closest"},
};
inline constexpr Word kChemUses[] = {
    {-1, "unset"},
    {0, "clean"},
    {1, "stims_when_hurt_a_little"},
    {2, "stims_when_hurt_a_lot"},
    {3, "sometimes"},
    {4, "anytime"},
    {5, "always"},
};
// The engine stores these one lower than it lists them.
inline constexpr Word kRunAwayModes[] = {
    {-1, "unset"},           {0, "coward"},     {1, "finger_hurts"}, {2, "bleeding"},
    {3, "not_feeling_good"}, {4, "tourniquet"}, {5, "never"},
};

inline constexpr Field kPacket = ReadOnly(Int("packet", 0));
inline constexpr Field kMinHitPoints = Int("min_hit_points", 12);
inline constexpr Field kRunAway = IntChoice("run_away", 164, kRunAwayModes);
inline constexpr Field kOrders[] = {
    kPacket,
    Int("max_distance", 4),
    Int("min_chance_to_hit", 8),
    kMinHitPoints,
    Int("aggression", 16),
    Int("flees_injuries", 20),
    Int("secondary_attack_frequency", 24),
    Int("called_shot_frequency", 28),
    IntChoice("burst", 144, kBurstModes),
    IntChoice("weapon", 148, kWeaponChoices),
    IntChoice("distance", 152, kDistances),
    IntChoice("target", 156, kTargets),
    IntChoice("chems", 160, kChemUses),
    kRunAway,
};
inline constexpr Field kTaunts[] = {
    Int("font", 32),
    Int("colour", 36),
    Int("outline_colour", 40),
    Int("chance", 44),
};
inline constexpr FieldArray kMessages{Int("messages", 48), 24};
inline constexpr FieldArray kDrugs{Int("drugs", 168), 3};  // Often junk.
inline constexpr std::size_t kSize = 180;

}  // namespace ai_field

namespace event_field {

inline constexpr Field kTime{"time", 0, kU32Be};
inline constexpr Field kType = Int("type", 4);
inline constexpr Field kOwner = Int("owner", 8);
inline constexpr std::size_t kCommonSize = 12;  // What follows depends on the type.

// A first stat of -2 makes the second amount a random one, from the first amount up.
inline constexpr Field kDrugStats[] = {
    Int("stat_0", 12, {-2, 37}),
    Int("stat_1", 16, {-1, 37}),
    Int("stat_2", 20, {-1, 37}),
};
inline constexpr Field kDrugAmounts[] = {
    Int("amount_0", 24, {-9999, 9999}),
    Int("amount_1", 28, {-9999, 9999}),
    Int("amount_2", 32, {-9999, 9999}),
};
inline constexpr Field kStarting = Int("starting", 12, kYesOrNo);
inline constexpr Field kDrugPid = Int("drug_pid", 16, {0, 65535});
inline constexpr Field kWithdrawalPerk = Int("perk", 20, {-1, 118});
inline constexpr Field kWithdrawal[] = {
    kStarting,
    kDrugPid,
    kWithdrawalPerk,
};
inline constexpr Field kScriptTimer[] = {Int("sid", 12), Int("parameter", 16)};
inline constexpr Field kRadiation[] = {Int("level", 12, {0, 6}), Int("healing", 16, kYesOrNo)};

}  // namespace event_field

namespace combat_field {

inline constexpr Field kFighting = ReadOnly(Int("fighting", 16));
inline constexpr Field kWatching = ReadOnly(Int("watching", 20));
inline constexpr Field kTotal = Int("total", 24);
inline constexpr Field kExperience = Int("experience", 12, kNotNegative);
inline constexpr Field kFight[] = {
    Int("turn_running", 4), Int("free_move", 8, kNotNegative), kExperience, kFighting, kWatching,
};

// From here lies a combat id for each turn. In Fallout 2 a memory for each follows them.
inline constexpr std::size_t kTurnsOffset = 32;
inline constexpr Field kTurn = ReadOnly(Int("combat_id", 0));
inline constexpr Field kMemory[] = {
    ReadOnly(Int("dead_friend", 0)),
    ReadOnly(Int("last_target", 4)),
    ReadOnly(Int("last_item", 8)),
    ReadOnly(Int("last_move", 12)),
};
inline constexpr std::size_t kMemorySize = 16;

}  // namespace combat_field

namespace settings_field {

inline constexpr std::int32_t kEasy = 0;
inline constexpr std::int32_t kHard = 2;
inline constexpr Word kDifficulties[] = {{kEasy, "easy"}, {1, "normal"}, {kHard, "hard"}};
inline constexpr Word kCombatDifficulties[] = {{0, "wimpy"}, {1, "normal"}, {2, "rough"}};
inline constexpr Word kViolence[] = {
    {0, "none"}, {1, "minimal"}, {2, "normal"}, {3, "maximum_blood"}};
inline constexpr Word kHighlights[] = {{0, "off"}, {1, "on"}, {2, "targeting_only"}};
inline constexpr Range kVolume{0, 32767};

inline constexpr Field kDifficulty = IntChoice("game_difficulty", 0, kDifficulties);
inline constexpr Field kBrightness = Limited({1, 2}, {"brightness", 72, kFloatBe});
inline constexpr Field kPreferences[] = {
    kDifficulty,
    IntChoice("combat_difficulty", 4, kCombatDifficulties),
    IntChoice("violence_level", 8, kViolence),
    IntChoice("target_highlight", 12, kHighlights),
    Int("combat_looks", 16, kYesOrNo),
    Int("combat_messages", 20, kYesOrNo),
    Int("combat_taunts", 24, kYesOrNo),
    Int("language_filter", 28, kYesOrNo),
    Int("running", 32, kYesOrNo),
    Int("subtitles", 36, kYesOrNo),
    Int("item_highlight", 40, kYesOrNo),
    Int("combat_speed", 44, {0, 100}),  // The slider ends at 50, but real saves hold 100.
    Int("player_speedup", 48, kYesOrNo),
    Limited({1, 6}, {"text_delay", 52, kFloatBe}),
    Int("master_volume", 56, kVolume),
    Int("music_volume", 60, kVolume),
    Int("effects_volume", 64, kVolume),
    Int("speech_volume", 68, kVolume),
    kBrightness,
    Limited({0, 3}, {"mouse_sensitivity", 76, kFloatBe}),
};

inline constexpr Word kHands[] = {{0, "left"}, {1, "right"}};
inline constexpr Field kActiveHand = IntChoice("active_hand", 8, kHands);
inline constexpr Field kBarEnabled = Int("bar_enabled", 0, kYesOrNo);
inline constexpr Field kBarHidden = Int("bar_hidden", 4, kYesOrNo);
inline constexpr Field kCombatButtons = Int("combat_buttons", 12, kYesOrNo);
inline constexpr Field kInterface[] = {kBarEnabled, kBarHidden, kActiveHand, kCombatButtons};

// Each fills its section.
inline constexpr Field kAutomapFlags = Int("automap_flags", 0);
inline constexpr Field kCenterTile = ReadOnly(Int("center_tile", 0));
inline constexpr Field kMovieSeen = Byte("movies", 0, kYesOrNo);

}  // namespace settings_field

// Fallout 1's world map has a byte for each square, then for each entrance of 15 towns, then these.
namespace world1_field {

inline constexpr std::size_t kRows = 31;
inline constexpr std::size_t kColumns = 29;
inline constexpr std::size_t kTowns = 12;
// The column and the row of each, which are compiled into the game.
inline constexpr std::array<std::uint8_t, 2> kTownSquares[kTowns] = {
    {16, 1},  {25, 1}, {21, 1}, {17, 10}, {22, 3},  {22, 13},
    {17, 14}, {12, 9}, {3, 1},  {24, 25}, {15, 18}, {15, 20},
};
inline constexpr FieldArray kEntrances{Byte("entrances", 899, kYesOrNo), 7};  // Of the first town.
inline constexpr auto kKnown = [] {
  std::array<Field, kTowns> bits;
  for (std::size_t town = 0; town < kTowns; ++town) bits[town] = IntBits("known", 1004, 1U << town);
  return bits;
}();
inline constexpr Field kX = Int("x", 1020, {0, 1399});
inline constexpr Field kY = Int("y", 1024, {0, 1499});
inline constexpr Field kTown = Int("town", 1012, {0, 14});  // The last three are encounters.
inline constexpr Field kTravel[] = {
    kX, kY, Int("special_encounters_seen", 1008), kTown, Int("town_section", 1016, {0, 6}),
};
inline constexpr std::size_t kSize = 1028;

}  // namespace world1_field

// Fallout 2's, which worldmap.dat holds too. WorldLayout tells where its lists are.
namespace world2_field {

inline constexpr Field kMetHorrigan = Int("met_horrigan", 0, kYesOrNo);
inline constexpr Field kTown = Int("town", 4);
inline constexpr Field kX = Int("x", 8);
inline constexpr Field kY = Int("y", 12);
inline constexpr Field kEncounterMap = Int("map", 20, {-1, 65535});
inline constexpr Field kEncounter[] = {
    Int("icon_shown", 16, kYesOrNo),
    kEncounterMap,
    Int("table", 24, {-1, 65535}),
    Int("entry", 28, {-1, 65535}),
};
inline constexpr Field kDriving = Int("driving", 32, kYesOrNo);
inline constexpr Field kCarTown = Int("town", 36);
inline constexpr Field kFuel = Int("fuel", 40, {0, 80000});
inline constexpr std::size_t kTownsOffset = 44;

inline constexpr Word kInvisible[] = {{-66, "invisible"}};
inline constexpr Field kTownX = Int("x", 0, {0, 65535});
inline constexpr Field kTownY = Int("y", 4, {0, 65535});
inline constexpr Field kKnown = Int("known", 8, {0, 2}, kInvisible);
inline constexpr Field kVisited = Int("visited", 12, {0, 2});
inline constexpr Field kEntranceCount = Int("entrance_count", 16);
inline constexpr Field kEntrance = Int("entrances", 20, kYesOrNo);  // The first.

// The game uses these two as indexes, unchecked.
inline constexpr Field kCounterTable = ReadOnly(Int("table", 0));
inline constexpr Field kCounterEntry = ReadOnly(Int("entry", 4));
inline constexpr Field kCounter[] = {kCounterTable, kCounterEntry,
                                     Int("times_left", 8, kNotNegative)};
inline constexpr std::size_t kCounterSize = 12;

}  // namespace world2_field

}  // namespace wastefs::fallout
