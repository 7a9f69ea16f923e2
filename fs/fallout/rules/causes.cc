#include <algorithm>
#include <span>

#include "codec/io/text.h"
#include "fs/fallout/rules/bonuses.h"
#include "fs/fallout/rules/effective.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

template <class... Numbers>
std::uint64_t AllOf(Numbers... numbers) {
  const std::uint64_t causes[] = {static_cast<std::uint64_t>(numbers)...};
  return Hash({reinterpret_cast<const std::uint8_t*>(causes), sizeof causes});
}

bool IsAmong(std::string_view name, std::span<const Field> fields) {
  return std::ranges::count(fields, name, &Field::name) > 0;
}

std::uint64_t CauseInCritter(const ObjectFile& holder, const Object& critter,
                             std::string_view name) {
  using namespace object_field;
  constexpr Field kFollowDeath[] = {kArt, kHitPoints, kSid, kKnockedOut, kKnockedDown, kManoeuvre};
  constexpr Field kFollowFight[] = {kArt,         kKnockedOut,     kKnockedDown,
                                    kManoeuvre,   kDamageLastTurn, kActionPointsLeft,
                                    kLastAttacker};
  if (name == kDead.name) return critter.Get(kHitPoints) > 0 ? 1 : 0;
  const bool is_dead = IsAmong(name, kFollowDeath) && critter.Has(kDead);
  const bool is_fighting = IsAmong(name, kFollowFight) &&
                           holder.slot.readable() == Readable::kBody &&
                           IsInFight(holder.slot.save()) &&
                           (holder.map == nullptr || holder.slot.IsCurrentMap(holder.file.name()));
  const bool is_out = (name == kArt.name || name == kKnockedDown.name) && critter.Has(kKnockedOut);
  return AllOf(is_dead, is_fighting, is_out);
}

std::uint64_t CauseInDoor(const Object& door, std::string_view name) {
  using namespace object_field;
  const bool follows_open =
      IsAmong(name, kDoorPose) || IsAmong(name, kDoorWay) || IsAmong(name, kDoor);
  return follows_open && door.Has(kOpen) ? 1 : 0;
}

// Beyond what holds for any critter.
std::uint64_t CauseInPlayer(Slot& slot, std::string_view name) {
  using namespace player_field;
  SaveDat& save = slot.save();
  const ByteView progress = save.Section(section::kProgress);
  const std::int32_t level = IntAt(progress, kLevel);
  if (name == kLevel.name || name == kExperience.name) {
    return AllOf(level, IntAt(progress, kExperience), RankOfPerk(save, kHereAndNowPerk),
                 name == kExperience.name && IsInFight(save));
  }
  if (name == kLevelUpWaiting.name || name == kLastLevelHandled.name) return AllOf(level);
  if (name == object_field::kHitPoints.name)
    return AllOf(level, Effective(slot).Stat(kMaxHitPoints), RankOfPerk(save, kLifegiverPerk));
  if (name == kSkillPoints.name) return AllOf(RankOfPerk(save, kEducatedPerk));
  if (name == kIrradiated.name) return AllOf(slot.player().Get(object_field::kRadiation));
  if (name == kAddicted.name) return CauseOfAddictions(slot);
  if (name == object_field::kTile.name) return Hash(AsBytes(AsciiUpper(slot.CurrentMapName())));
  return name == object_field::kArt.name ? CauseOfPlayersArt(save) : 0;
}

}  // namespace

std::uint64_t CauseOfValue(const ObjectFile& holder, const Object& object, std::string_view name) {
  if (MayBeDoor(object)) return CauseInDoor(object, name);
  if (object.type() != ObjectType::kCritter) return CauseOfGear(object, name);
  const bool is_player = holder.map == nullptr && object.pid() == kPlayerPid;
  return AllOf(CauseInCritter(holder, object, name), CauseOfGear(object, name),
               is_player ? CauseInPlayer(holder.slot, name) : 0);
}

std::uint64_t CauseOfPlayersStat(Slot& slot, std::size_t stat) {
  const bool has_perk =
      stat < kPrimaryStatCount && RankOfPerk(slot.save(), kFirstGainPerk + stat) != 0;
  return has_perk ? 1 : 0;
}

std::uint64_t CauseOfWorldValue(Slot& slot, std::string_view name) {
  using namespace world2_field;  // Fallout 1's have the same names.
  if (name != kX.name && name != kY.name && name != kTown.name) return 0;
  SaveDat& save = slot.save();
  return AllOf(GetNumber(save.header(), header_field::kMapIndex),
               save.game() == Game::kFallout2 ? IntAt(save.Section(section::kWorldMap), kTown) : 0);
}

std::uint64_t CauseOfTownValue(ByteView town, std::string_view name) {
  return name == world2_field::kVisited.name && IntAt(town, world2_field::kKnown) == 1 ? 1 : 0;
}

}  // namespace wastefs::fallout
