#include <algorithm>
#include <span>

#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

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
  return (is_dead ? 1U : 0U) | (is_fighting ? 2U : 0U) | (is_out ? 4U : 0U);
}

}  // namespace

std::uint64_t CauseOfValue(const ObjectFile& holder, const Object& object, std::string_view name) {
  using namespace object_field;
  if (object.type() == ObjectType::kCritter) return CauseInCritter(holder, object, name);
  const bool follows_open =
      IsAmong(name, kDoorPose) || IsAmong(name, kDoorWay) || IsAmong(name, kDoor);
  return MayBeDoor(object) && follows_open && object.Has(kOpen) ? 1 : 0;
}

}  // namespace wastefs::fallout
