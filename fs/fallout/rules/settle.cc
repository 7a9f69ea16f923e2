#include "fs/fallout/rules/settle.h"

#include <algorithm>
#include <map>
#include <set>

#include "codec/fallout/save/combat.h"
#include "codec/fallout/save/save_dat.h"
#include "codec/io/text.h"
#include "fs/fallout/rules/companions.h"
#include "fs/fallout/rules/settle_stats.h"

namespace wastefs::fallout {
namespace {

// The objects of the player and the current map, by id.
struct Census {
  std::map<std::int32_t, Object*> present;  // Of several, one that has had an event.
  std::set<std::int32_t> gone;
};

// Ids repeat, and a removed object's events must not pass to another that shares its id.
Census TakeCensus(Slot& slot) {
  Census census;
  std::vector<const Object*> removed;
  for (const ObjectSet* objects : slot.ObjectsInPlay()) {
    objects->VisitAll([&](Object& object, bool is_gone) {
      if (is_gone) return removed.push_back(&object);
      Object*& known = census.present[object.id()];
      if (known == nullptr || object.Has(object_field::kHadEvent)) known = &object;
    });
  }
  for (const Object* object : removed) {
    const auto other = census.present.find(object->id());
    if (other == census.present.end() ||
        (object->Has(object_field::kHadEvent) && !other->second->Has(object_field::kHadEvent))) {
      census.gone.insert(object->id());
    }
  }
  return census;
}

class Settling {
 public:
  explicit Settling(Slot& slot)
      : slot_(slot),
        save_(slot.save()),
        original_(slot.Parse<SaveDat>(slot.file_name())),
        old_(original_->content()),
        old_map_(GetText(old_.header(), header_field::kMap)),
        has_travelled_(!slot.IsCurrentMap(old_map_)) {}

  void Run() {
    ShiftGameDate(save_.header(), GetNumber(old_.header(), header_field::kGameTime));
    if (!save_.HasFront()) return RequireNoTravel();
    if (save_.HasBody()) {
      if (has_travelled_) Travel();
      FollowPlayer();
      if (const std::shared_ptr<StoredMap> map = MapIfInvolved()) FollowObjects(map->content());
      SettleStats(slot_, old_);
    } else {
      RequireNoTravel();
    }
    if (!has_travelled_ && slot_.CurrentMapName() != old_map_) {
      SetText(save_.header(), header_field::kMap, old_map_);  // It was only spelled otherwise.
    }
    DeleteForgottenMaps();
  }

 private:
  void RequireNoTravel() {
    if (has_travelled_) slot_.body();
  }

  Object& player() { return save_.body().player(); }

  // Even if this edit has forgotten it.
  std::shared_ptr<StoredMap> MapLeftBehind() {
    std::shared_ptr<StoredMap> map;
    if (!slot_.HasMapFile(old_map_)) return nullptr;
    return DamageIn([&] { (map = slot_.Load<MapFile>(old_map_))->content().objects(); }) ? nullptr
                                                                                         : map;
  }

  void Travel() {
    const std::shared_ptr<StoredMap> to = slot_.CurrentMap();
    if (to == nullptr) {
      Fail(Code::kInvalid, "header/map: the save has no readable map {}",
           Quoted(slot_.CurrentMapName()));
    }
    MapFile& map = to->content();
    SetText(save_.header(), header_field::kMap, std::string(WithoutSav(to->name())) + ".sav");
    SetNumber(save_.header(), header_field::kMapIndex, map.Get(map_field::kIndex));
    if (player().SortKey() == old_.body().player().SortKey() &&
        !slot_.IsStated(&player().record[object_field::kTile.offset])) {
      player().Set(object_field::kTile, std::clamp(map.Get(map_field::kEntryTile), 0, kLastTile));
      player().SetElevation(std::clamp(map.Get(map_field::kEntryElevation), 0, kElevations - 1));
    }
    const std::shared_ptr<StoredMap> from = MapLeftBehind();
    if (IsInCombat(save_)) EndCombat(save_, nullptr);
    DropEventsLeftBehind();
    if (from == nullptr) return RequireNobodyLost(map);
    MoveScripts(player(), from->content(), map);
    for (const std::int32_t id : save_.body().party) {
      Object* const member = FindMember(from->content(), id);
      if (member != nullptr && FindMember(map, id) == nullptr) BringFrom(slot_, from, *member);
    }
  }

  // Companions are stored in the map that they are on, so none can be fetched from a damaged one.
  void RequireNobodyLost(MapFile& destination) {
    const std::vector<std::int32_t>& party = save_.body().party;
    for (const std::int32_t id : old_.body().party) {
      if (FindMember(destination, id) != nullptr) continue;
      if (std::find(party.begin(), party.end(), id) == party.end()) continue;
      Fail(
          Code::kInvalid,
          "header/map: {} cannot be read, so {} would be lost; take that map from another save, or "
          "remove the companions from party/ in the same edit, as `check` shows",
          Printable(WithoutSav(old_map_)), NameOfMember(slot_, id));
    }
  }

  // As the game does: on another map their ids would mean other objects.
  void DropEventsLeftBehind() {
    std::set<std::int32_t> travelling(save_.body().party.begin(), save_.body().party.end());
    travelling.insert(kNoOwner);
    VisitWithInventory(player(), [&](const Object& each, bool) { travelling.insert(each.id()); });
    for (Event& event : save_.body().queue.events()) {
      const bool is_untouched = !event.is_added && event.time() == event.stored_time;
      if (is_untouched && !travelling.contains(event.owner())) event.is_removed = true;
    }
  }

  void FollowPlayer() {
    const Object& was = old_.body().player();
    if (player().tile() != was.tile()) {
      SetIntAt(save_.Section(section::kCenterTile), 0, player().tile());
    }
    if (player().elevation != was.elevation) {
      SetNumber(save_.header(), header_field::kElevation, player().elevation);
    }
  }

  // Most edits of the player leave the current map unread.
  std::shared_ptr<StoredMap> MapIfInvolved() {
    bool is_involved = slot_.HasReadMap(slot_.CurrentMapName()) || IsInCombat(save_) ||
                       save_.body().party != old_.body().party;
    VisitWithInventory(player(), [&](const Object&, bool is_gone) { is_involved |= is_gone; });
    for (const Event& event : save_.body().queue.events()) {
      is_involved |= event.owner() != event.stored_owner;
    }
    return is_involved ? slot_.CurrentMap() : nullptr;
  }

  void FollowObjects(MapFile& map) {
    const Census census = TakeCensus(slot_);
    FollowParty(map, census.gone);
    DropOrphanedScripts(map, &player());
    for (Event& event : save_.body().queue.events()) {
      if (event.is_removed) continue;
      if (event.owner() == event.stored_owner) {
        event.is_removed = census.gone.contains(event.owner()) || IsForRemovedScript(event, map);
      } else if (const auto owner = census.present.find(event.owner());
                 owner != census.present.end()) {
        owner->second->Set(object_field::kHadEvent, 1);
      }
    }
    if (IsInCombat(save_) && (!census.gone.empty() || !CombatFits(save_, map)) && DidCombatFit()) {
      FitCombat(save_, map);
    }
  }

  static bool IsForRemovedScript(const Event& event, MapFile& map) {
    return !event.is_added && event.type() == EventType::kScript &&
           map.scripts().WasRemoved(event.Payload(0));
  }

  // A fight that was broken before is not this edit's to repair.
  bool DidCombatFit() {
    const std::shared_ptr<StoredMap> was = slot_.Parse<MapFile>(slot_.CurrentMapName());
    return CombatFits(old_, was->content());
  }

  void FollowParty(MapFile& map, const std::set<std::int32_t>& gone) {
    const std::vector<std::int32_t>& old_party = old_.body().party;
    std::erase_if(save_.body().party, [&](std::int32_t id) {
      if (FindMember(map, id) != nullptr) return false;
      if (std::find(old_party.begin(), old_party.end(), id) != old_party.end()) {
        return has_travelled_ || gone.contains(id);
      }
      if (BringToPlayer(slot_, id)) return false;
      Fail(Code::kInvalid, "party/{}: no such companion is alive on any map of this save", id);
    });
  }

  void DeleteForgottenMaps() {
    if (save_.maps() == old_.maps()) return;
    for (const std::string& file : old_.maps()) {
      if (slot_.ListedMap(file)) continue;
      if (slot_.IsCurrentMap(file)) {
        Fail(Code::kInvalid,
             "maps/{}: is the current map, which the game must load; leave it first",
             Printable(WithoutSav(file)));
      }
      // A damaged list may name any file.
      if (slot_.HasMapFile(file) && CanBeMapFile(file)) slot_.files().Remove(file);
    }
  }

  Slot& slot_;
  SaveDat& save_;
  std::shared_ptr<Stored<SaveDat>> original_;
  SaveDat& old_;
  std::string old_map_;
  bool has_travelled_;
};

}  // namespace

void Settle(Slot& slot) {
  if (!slot.file().WasReplaced()) Settling(slot).Run();
}

}  // namespace wastefs::fallout
