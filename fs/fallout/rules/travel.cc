#include <algorithm>
#include <set>

#include "codec/io/text.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// As the game does: on another map their ids would mean other objects.
void DropEventsLeftBehind(SaveBody& body) {
  std::set<std::int32_t> travelling(body.party.begin(), body.party.end());
  travelling.insert(kNoOwner);
  body.objects.VisitAll([&](const Object& each, bool) { travelling.insert(each.id()); });
  for (Event& event : body.queue.events()) {
    const bool is_untouched = !event.is_added && event.time() == event.stored_time;
    if (is_untouched && !travelling.contains(event.owner())) event.is_removed = true;
  }
}

// Companions are stored in the map that they are on, so none can be fetched from a damaged one.
void TakePartyAlong(SlotEdit& edit, MapFile& destination) {
  SaveBody& body = edit.slot.body();
  StoredMap* const from = edit.OldMap();
  if (from != nullptr) MoveScripts(body.player(), from->content(), destination);
  for (const std::int32_t id : body.party) {
    if (FindMember(destination, id) != nullptr) continue;
    if (from == nullptr && std::ranges::count(body.stored_party, id) > 0) {
      Fail(
          Code::kInvalid,
          "header/map: {} cannot be read, so {} would be lost; take that map from another save, or "
          "remove the companions from party/ in the same edit, as `check` shows",
          Printable(WithoutSav(edit.OldMapName())), NameOfMember(edit.slot, id));
    }
    Object* const member = from != nullptr ? FindMember(from->content(), id) : nullptr;
    if (member != nullptr) BringFrom(edit.slot, from->content(), *member);
  }
}

}  // namespace

void PlaceAtEntrance(Object& object, const MapFile& map) {
  object.Set(object_field::kTile, std::clamp(map.Get(map_field::kEntryTile), 0, kLastTile));
  object.SetElevation(std::clamp(map.Get(map_field::kEntryElevation), 0, kElevations - 1));
}

void FollowTravel(SlotEdit& edit) {
  Slot& slot = edit.slot;
  const ByteSpan header = slot.save().header();
  if (slot.CurrentMapName() == edit.OldMapName()) return;
  if (!edit.HasTravelled()) return SetText(header, header_field::kMap, edit.OldMapName());
  Object& player = slot.player();
  StoredMap* const to = slot.CurrentMap();
  if (to == nullptr) {
    Fail(Code::kInvalid, "header/map: the save has no readable map {}",
         Quoted(slot.CurrentMapName()));
  }
  SetText(header, header_field::kMap, std::string(WithoutSav(to->name())) + ".sav");
  SetNumber(header, header_field::kMapIndex, to->content().Get(map_field::kIndex));
  if (!edit.bytes.IsStated(player.record, object_field::kTile) &&
      !edit.bytes.HasChanged(player.record, object_field::kElevation)) {
    PlaceAtEntrance(player, to->content());
  }
  if (IsInFight(slot.save())) {
    MarkFightAsOver(slot.save());
    FollowEndOfFight(edit);
  }
  DropEventsLeftBehind(slot.body());
  TakePartyAlong(edit, to->content());
}

void FollowResetMaps(SlotEdit& edit) {
  Slot& slot = edit.slot;
  if (slot.save().maps() == slot.save().front().maps) return;
  for (const std::string& file : slot.save().front().maps) {
    if (slot.ListedMap(file)) continue;
    if (slot.IsCurrentMap(file)) {
      Fail(Code::kInvalid, "maps/{}: is the current map, which the game must load; leave it first",
           Printable(WithoutSav(file)));
    }
    // A damaged list may name any file.
    if (slot.HasMapFile(file) && CanBeMapFile(file)) slot.files().Remove(file);
  }
}

void CheckFloor(Inspection& inspection) {
  if (!inspection.map().HasTiles(inspection.slot.player().elevation)) {
    inspection.Warn("the player is on an elevation that has no floor");
  }
}

}  // namespace wastefs::fallout
