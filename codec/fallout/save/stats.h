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

using Stats = std::array<std::int64_t, kStatCount>;

// A companion's .PRO file, inflated.
class CompanionFile : public FixedFile {
 public:
  explicit CompanionFile(Bytes bytes);

  ByteSpan character() { return bytes().subspan(proto_field::kCharacterOffset); }
};

// Each adds to `bonus` what is in force because of its subject.
void AddPerkBonus(Stats& bonus, std::size_t perk, std::int64_t rank, Game game);
void AddArmorBonus(Stats& bonus, const ArmorValues& armor, Game game);
// An event takes back the effect of a drug, of withdrawal or of radiation sickness.
void AddEventBonus(Stats& bonus, const Event& event, Game game);

bool IsChangedByArmor(std::size_t stat);

// Works out the derived stats again if anything that they come from differs from the old sheet.
// Traits are two ints, or nothing for a companion.
void FollowPrimaryStats(ByteSpan sheet, ByteView traits, ByteView old_sheet, ByteView old_traits);

}  // namespace wastefs::fallout
