#include <algorithm>
#include <map>
#include <set>

#include "fs/fallout/rules/effective.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

constexpr std::int32_t kOutOfFight = 2;
constexpr std::int32_t kGorisPid = 0x01000098;
constexpr std::int32_t kArtOfGorisInRobe = 99;
constexpr std::int64_t kTicksUntilCorpsesGo = 6 * kTicksPerDay;
constexpr std::size_t kSwiftLearner = 50;

void AwardExperienceOfFight(SlotEdit& edit) {
  SaveDat& save = edit.slot.save();
  const std::int64_t earned =
      std::max(IntAt(save.Section(section::kCombat), combat_field::kExperience), 0);
  const std::int64_t ranks = std::clamp<std::int64_t>(RankOfPerk(save, kSwiftLearner), 0, 99);
  const ByteSpan progress = save.Section(section::kProgress);
  const std::int64_t total =
      IntAt(progress, player_field::kExperience) + earned + ranks * 5 * earned / 100;
  edit.bytes.Follow(progress, player_field::kExperience, std::min(total, kAnyInt.max));
}

// A save made in a fight lists all these, and loads only if all are there.
std::vector<Object*> CrittersInSight(Object& player, MapFile& map, std::int64_t elevation) {
  std::vector<Object*> critters = {&player};
  for (Object* object : map.objects().top()) {
    if (!object->is_removed && object->type() == ObjectType::kCritter &&
        object->elevation == elevation && !object->Has(object_field::kHidden)) {
      critters.push_back(object);
    }
  }
  return critters;
}

std::vector<Object*> CrittersNearPlayer(SaveDat& save, MapFile& map) {
  return CrittersInSight(save.body().player(), map, save.body().player().elevation);
}

// The game turns this number into a pointer only for those who are in the fight.
void ForgetAttackers(SlotEdit& edit, MapFile& map, const std::vector<Object*>& in_fight) {
  for (Object* object : map.objects().top()) {
    if (object->type() != ObjectType::kCritter || std::ranges::count(in_fight, object) > 0)
      continue;
    edit.bytes.Follow(object->record, object_field::kLastAttacker, -1);
  }
}

void CheckAttacker(Inspection& inspection, const Object& critter) {
  if (critter.Get(object_field::kLastAttacker) == -1) return;
  inspection
      .Fault("critter {} has a last attacker outside a fight, which can crash the next save",
             critter.id())
      .ToRepair("forget it", {inspection.PathOf(critter) + "/last_attacker=-1"});
}

std::vector<std::int32_t> TurnOrder(ByteView combat) {
  std::vector<std::int32_t> order(static_cast<std::size_t>(IntAt(combat, combat_field::kTotal)));
  for (std::size_t turn = 0; turn < order.size(); ++turn) {
    order[turn] = IntAt(combat, combat_field::kTurnsOffset + kIntSize * turn);
  }
  return order;
}

// Fallout 2 remembers a dead friend, a target and an item for each turn, by object id.
void ForgetMissingObjects(ByteSpan memories, SaveDat& save, MapFile& map) {
  std::set<std::int32_t> present;
  const auto note = [&](Object& object, bool is_gone) {
    if (!is_gone) present.insert(object.id());
  };
  map.objects().VisitAll(note);
  save.body().objects.VisitAll(note);
  for (std::size_t at = 0; at < memories.size(); at += kIntSize) {
    const bool is_id = at % combat_field::kMemorySize < 3 * kIntSize;
    if (is_id && !present.contains(IntAt(memories, at))) SetIntAt(memories, at, -1);
  }
}

bool ListsThosePresent(SaveDat& save, MapFile& map) {
  std::vector<std::int32_t> listed = TurnOrder(save.Section(section::kCombat));
  std::vector<std::int32_t> present;
  for (const Object* critter : CrittersNearPlayer(save, map)) {
    present.push_back(critter->Get(object_field::kCombatId));
  }
  std::sort(listed.begin(), listed.end());
  std::sort(present.begin(), present.end());
  return listed == present;
}

// Drops those that have gone, and adds newcomers as onlookers.
void ListThosePresent(SaveDat& save, MapFile& map) {
  const ByteView old = save.Section(section::kCombat);
  const std::vector<std::int32_t> old_order = TurnOrder(old);
  const ByteView old_memories =
      old.subspan(combat_field::kTurnsOffset + kIntSize * old_order.size());
  std::multimap<std::int32_t, Object*> unplaced;
  for (Object* critter : CrittersNearPlayer(save, map)) {
    unplaced.emplace(critter->Get(object_field::kCombatId), critter);
  }
  const std::int64_t total = std::ssize(unplaced);

  Bytes combat = ToBytes(old.first(combat_field::kTurnsOffset));
  Bytes memories;
  std::int64_t fighting = 0;
  std::int64_t unused_id = 0;
  for (std::size_t turn = 0; turn < old_order.size(); ++turn) {
    unused_id = std::max(unused_id, old_order[turn] + std::int64_t{1});
    const auto critter = unplaced.lower_bound(old_order[turn]);
    if (critter == unplaced.end() || critter->first != old_order[turn]) continue;
    unplaced.erase(critter);
    AppendInt(combat, old_order[turn]);
    if (turn < static_cast<std::size_t>(IntAt(old, combat_field::kFighting))) ++fighting;
    if (old_memories.empty()) continue;
    Append(memories,
           old_memories.subspan(combat_field::kMemorySize * turn, combat_field::kMemorySize));
  }
  for (const auto& [id, newcomer] : unplaced) {
    newcomer->Set(object_field::kCombatId, unused_id);
    AppendInt(combat, unused_id++);
    for (const std::int32_t word : {-1, -1, -1, 0}) AppendInt(memories, word);
  }
  SetIntAt(combat, combat_field::kFighting, fighting);
  SetIntAt(combat, combat_field::kWatching, total - fighting);
  SetIntAt(combat, combat_field::kTotal, total);
  if (save.game() == Game::kFallout2) {
    ForgetMissingObjects(memories, save, map);
    Append(combat, memories);
  }
  save.body().new_combat = std::move(combat);
}

}  // namespace

bool IsInFight(SaveDat& save) {
  const std::optional<Bytes>& replaced = save.body().new_combat;
  return (replaced ? replaced->size() : save.Section(section::kCombat).size()) > kIntSize;
}

void MarkFightAsOver(SaveDat& save) { AppendInt(save.body().new_combat.emplace(), kOutOfFight); }

// Those who fought forget it, on the map and the elevation where they did.
void FollowEndOfFight(SlotEdit& edit) {
  using namespace object_field;
  SaveDat& save = edit.slot.save();
  if (!save.body().new_combat || IsInFight(save)) return;
  Object& player = edit.slot.player();
  const std::int64_t elevation = edit.bytes.Before(player.record, kElevation);
  StoredMap* const map = edit.OldMap();
  for (Object* critter :
       map != nullptr ? CrittersInSight(player, map->content(), elevation) : std::vector{&player}) {
    for (const Field& field : {kDamageLastTurn, kManoeuvre, kActionPointsLeft})
      edit.bytes.Follow(critter->record, field, 0);
    edit.bytes.Follow(critter->record, kLastAttacker, -1);
    if (critter->pid() == kGorisPid && !critter->Has(kDead) && save.game() == Game::kFallout2 &&
        edit.slot.HasStockLists()) {
      edit.bytes.Follow(critter->record, kArtIndex, kArtOfGorisInRobe);
    }
  }
  edit.bytes.Follow(player.record, kActionPointsLeft, Effective(edit.slot).Stat(kActionPoints));
  edit.bytes.Follow(save.Section(section::kInterface), settings_field::kCombatButtons, 0);
  WakeUp(edit, player);
  AwardExperienceOfFight(edit);
  if (map != nullptr) ForgetAttackers(edit, map->content(), {});
}

// A fight that was broken before is not this edit's to repair.
void FollowFighters(SlotEdit& edit) {
  SaveDat& save = edit.slot.save();
  StoredMap* const map = IsInFight(save) ? edit.slot.CurrentMap() : nullptr;
  if (map == nullptr) return;
  if (edit.GoneInPlay().empty() && ListsThosePresent(save, map->content())) return;
  StoredMap* const old_map = edit.Before().CurrentMap();
  if (old_map != nullptr && ListsThosePresent(edit.Before().save(), old_map->content())) {
    ListThosePresent(save, map->content());
    ForgetAttackers(edit, map->content(), CrittersNearPlayer(save, map->content()));
  }
}

void CheckPlayersAttacker(Inspection& inspection) {
  if (!IsInFight(inspection.slot.save())) CheckAttacker(inspection, inspection.slot.player());
}

void CheckAttackers(Inspection& inspection) {
  if (!inspection.map().IsSaved() ||
      (inspection.IsMapInPlay() && IsInFight(inspection.slot.save())))
    return;
  for (const Object* object : inspection.map().objects().top()) {
    if (object->type() == ObjectType::kCritter) CheckAttacker(inspection, *object);
  }
}

void CheckFighters(Inspection& inspection) {
  SaveDat& save = inspection.slot.save();
  if (!IsInFight(save)) return;
  MapFile& map = inspection.map();
  const std::int64_t absence = save.time() - GetNumber(map.bytes(), map_field::kLastVisit);
  const auto is_corpse = [](const Object* critter) { return critter->Has(object_field::kDead); };
  if (!ListsThosePresent(save, map)) {
    inspection.Fault("the fight does not list the critters that are on the current map")
        .ToRepair("end it", {"combat/fight/remove=1"});
  } else if (absence > kTicksUntilCorpsesGo &&
             std::ranges::any_of(CrittersNearPlayer(save, map), is_corpse)) {
    inspection
        .Fault(
            "the clock is days past the current map's last visit, so the game clears away corpses "
            "that the fight lists")
        .ToRepair("end it", {"combat/fight/remove=1"});
  }
}

}  // namespace wastefs::fallout
