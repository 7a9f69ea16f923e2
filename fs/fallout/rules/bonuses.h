#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "codec/fallout/data/game.h"
#include "codec/fallout/data/prototype.h"
#include "codec/fallout/save/event_queue.h"

// What the game adds to a character's stats, and how it derives some from others.
namespace wastefs::fallout {

inline constexpr std::size_t kFirstGainPerk = 84;  // Gain Strength, then one for each other stat.
inline constexpr std::size_t kEducatedPerk = 18;
inline constexpr std::size_t kLifegiverPerk = 28;
inline constexpr std::size_t kHereAndNowPerk = 92;

using Stats = std::array<std::int64_t, kStatCount>;

// Each adds to `bonus` what is in force because of its subject.
void AddPerkBonus(Stats& bonus, std::size_t perk, std::int64_t rank, Game game);
void AddArmorBonus(Stats& bonus, const ArmorValues& armor, Game game);
// An event takes back the effect of a drug, of withdrawal or of radiation sickness.
void AddEventBonus(Stats& bonus, const Event& event, Game game);

bool IsChangedByArmor(std::size_t stat);

// Of a record as in character_field. For all but the player, this is what the game goes by.
std::int64_t BaseWithBonus(ByteView character, Stat stat);

inline constexpr Stat kSourcesOfDerivedStats[] = {kStrength, kPerception, kEndurance, kAgility,
                                                  kLuck};

}  // namespace wastefs::fallout
