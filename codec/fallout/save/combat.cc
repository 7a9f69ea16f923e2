#include "codec/fallout/save/combat.h"

#include <algorithm>
#include <map>
#include <set>

namespace wastefs::fallout {
namespace {

std::vector<Object*> CrittersNearPlayer(SaveDat& save, MapFile& map) {
  Object& player = save.body().player();
  std::vector<Object*> critters = {&player};
  for (Object* object : map.objects().top()) {
    if (!object->is_removed && object->type() == ObjectType::kCritter &&
        object->elevation == player.elevation && !object->Has(object_field::kHidden)) {
      critters.push_back(object);
    }
  }
  return critters;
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

}  // namespace

bool IsInCombat(SaveDat& save) {
  const std::optional<Bytes>& replaced = save.body().new_combat;
  return (replaced ? replaced->size() : save.Section(section::kCombat).size()) > kIntSize;
}

bool CombatFits(SaveDat& save, MapFile& map) {
  std::vector<std::int32_t> listed = TurnOrder(save.Section(section::kCombat));
  std::vector<std::int32_t> present;
  for (const Object* critter : CrittersNearPlayer(save, map)) {
    present.push_back(critter->Get(object_field::kCombatId));
  }
  std::sort(listed.begin(), listed.end());
  std::sort(present.begin(), present.end());
  return listed == present;
}

void FitCombat(SaveDat& save, MapFile& map) {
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

void EndCombat(SaveDat& save, MapFile* map) {
  constexpr std::int32_t kOutOfCombat = 2;
  AppendInt(save.body().new_combat.emplace(), kOutOfCombat);
  for (Object* critter :
       map != nullptr ? CrittersNearPlayer(save, *map) : save.body().objects.top()) {
    critter->Set(object_field::kManoeuvre, 0);
    critter->Set(object_field::kLastAttacker, -1);
  }
}

}  // namespace wastefs::fallout
