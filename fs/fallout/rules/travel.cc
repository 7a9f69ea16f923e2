#include <algorithm>
#include <utility>

#include "codec/io/text.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// Those that a journey does not end. Ids repeat, so the kind of owner counts too.
bool TravelsAlong(const Event& event, const std::vector<Object*>& travellers) {
  if (event.type() == EventType::kScript) return false;
  if (event.owner() == kNoOwner) return true;
  return std::ranges::any_of(travellers, [&](const Object* object) {
    return object->id() == event.owner() && CanOwn(event.type(), *object) &&
           (object->type() == ObjectType::kCritter || object->Has(object_field::kHadEvent));
  });
}

// As when the game leaves a map: timers stop, the knocked out wake, and what was lit burns down.
void EndEventsOfOldMap(SlotEdit& edit) {
  SaveBody& body = edit.slot.body();
  StoredMap* const map = edit.OldMap();
  std::vector<Object*> travellers;
  const auto take = [&](Object& object, bool is_gone) {
    if (!is_gone) travellers.push_back(&object);
  };
  body.objects.VisitAll(take);
  for (StoredMap* either : {map, edit.slot.CurrentMap()}) {
    for (const std::int32_t id : body.party) {
      Object* const member = either != nullptr ? FindMember(either->content(), id) : nullptr;
      if (member != nullptr) VisitWithInventory(*member, take);
    }
  }
  for (Event& event : body.queue.events()) {
    if (event.is_removed || IsWanted(edit, event) || TravelsAlong(event, travellers)) continue;
    event.is_removed = true;
    const bool burns = IsOwnedByItem(event.type()) && event.type() != EventType::kItemCharge;
    if (map == nullptr || !(burns || event.type() == EventType::kKnockout)) continue;
    map->content().objects().VisitAll([&](Object& object, bool) {
      if (object.id() != event.owner() || !object.Has(object_field::kHadEvent) ||
          !CanOwn(event.type(), object))
        return;
      if (burns) {
        object.is_removed = true;
      } else {
        WakeUp(edit, object);
      }
    });
  }
}

// Companions are stored in the map that they are on, so none can be fetched from a damaged one.
void TakePartyAlong(SlotEdit& edit, MapFile& destination) {
  SaveBody& body = edit.slot.body();
  StoredMap* const from = edit.OldMap();
  if (from != nullptr) MoveScripts(body.player(), from->content(), destination);
  for (const std::int32_t id : body.party) {
    if (FindMember(destination, id) != nullptr) continue;
    if (from == nullptr && body.WasMember(id)) {
      Fail(Code::kInvalid,
           "{} cannot be read, so {} would be lost; take that map from another save, or "
           "remove the companions from party/ in the same edit, as `check` shows",
           Printable(WithoutSav(edit.OldMapName())), NameOfMember(edit.slot, id));
    }
    Object* const member = from != nullptr ? FindMember(from->content(), id) : nullptr;
    if (member != nullptr) BringFrom(edit.slot, from->content(), *member);
  }
}

bool CanNameAMap(std::string_view name) {
  const auto is_plain = [](char c) {
    return c > ' ' && c < 127 && c != '/' && c != '\\' && c != '.';
  };
  return !name.empty() && name.size() <= 8 && std::all_of(name.begin(), name.end(), is_plain) &&
         CanBeMapFile(std::string(name) + ".SAV");
}

}  // namespace

void FollowTravel(SlotEdit& edit) {
  Slot& slot = edit.slot;
  const ByteSpan header = slot.save().header();
  if (slot.CurrentMapName() == edit.OldMapName()) return;
  if (!edit.HasTravelled()) return SetText(header, header_field::kMap, edit.OldMapName());
  Object& player = slot.player();
  StoredMap* const to = slot.CurrentMap();
  if (to == nullptr) {
    Fail(Code::kInvalid, "the map {} is missing or damaged, so you cannot go there",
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
  EndEventsOfOldMap(edit);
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

// FollowResetMaps does the rest, once it is known where the player ends up.
void ForgetMap(Slot& slot, const std::string& file) {
  std::erase_if(slot.save().maps(),
                [&](const std::string& listed) { return EqualsIgnoringCase(listed, file); });
}

void AddRawMap(Slot& slot, const std::string& name, std::optional<Bytes> bytes) {
  if (!bytes || !CanNameAMap(name)) {
    Fail(Code::kNotFound, "the save has no such map; only a visit in the game adds one");
  }
  const std::string file = name + ".SAV";
  slot.files().Write(file, *std::move(bytes));
  const auto damage = DamageIn([&] {
    MapFile& map = slot.Load<MapFile>(file)->content();
    map.FindObjects();
    if (map.game() != slot.save().game() || !map.IsSaved()) {
      Fail(Code::kInvalid, "is not of this game");
    }
  });
  if (damage) throw damage->As(Code::kInvalid, "file");
  slot.has_raw_records = true;
  std::vector<std::string>& maps = slot.save().maps();
  maps.insert(std::ranges::find_if(maps, [&](const auto& later) { return file < later; }), file);
}

}  // namespace wastefs::fallout
