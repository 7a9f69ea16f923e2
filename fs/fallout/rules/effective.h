#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/slot/slot.h"

namespace wastefs::fallout {

// The stats and skills that the game goes by and shows, which it never stores. It reads the
// documents as they are now, so make a new one after a change. The slot outlives it.
//
// Two effects need more than a save holds, and are left out: the action points that an overload
// costs, and the Ghost perk, which depends on the light.
class Effective {
 public:
  explicit Effective(Slot& slot);  // The player's.
  Effective(Slot& slot, const StatsOwner& who);

  // The base with traits, from which hit points follow.
  std::int64_t Natural(std::size_t stat) const;
  std::int64_t Stat(std::size_t stat) const;

  // In percent.
  std::int64_t Skill(std::size_t skill) const;
  std::int64_t SkillWith(std::size_t skill, std::int64_t points) const;
  bool IsTagged(std::size_t skill) const;

 private:
  // What traits and perks add to each stat, and then to each skill.
  using Additions = std::array<std::int64_t, kStatCount + kSkillCount>;

  bool Holds(EngineList list, std::string_view name) const;
  std::int64_t Base(std::size_t stat) const;
  std::int64_t ByCircumstances(std::size_t stat) const;

  StatsOwner who_;
  SaveDat& save_;
  Game game_;
  Additions by_traits_{};
  Additions by_perks_{};
};

constexpr std::int64_t HighestSkill(Game game) { return game == Game::kFallout1 ? 200 : 300; }

// fallout2-ce writes sfall's file too, with nothing but zeros after the globals.
bool WasSavedBySfall(Slot& slot);

StatsOwner PlayersStats(Slot& slot);

// The player's; 0 for a perk that this game lacks.
std::int64_t RankOfPerk(SaveDat& save, std::size_t perk);

}  // namespace wastefs::fallout
