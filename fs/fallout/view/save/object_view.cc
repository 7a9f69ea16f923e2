#include "fs/fallout/view/save/object_view.h"

#include <algorithm>
#include <array>
#include <map>

#include "fs/fallout/rules/new_object.h"

namespace wastefs::fallout {
namespace {

struct ObjectGroup {
  std::string_view name;
  ObjectType type;
};

constexpr ObjectGroup kObjectGroups[] = {{"critters", ObjectType::kCritter},
                                         {"items", ObjectType::kItem},
                                         {"scenery", ObjectType::kScenery},
                                         {"walls", ObjectType::kWall},
                                         {"misc", ObjectType::kMisc}};

ObjectType GroupOfObject(const Object& object) {
  return object.type() == ObjectType::kTile ? ObjectType::kMisc : object.type();
}

void ListInventory(Listing& listing, const Scene& scene, Object& owner);

void AddInventory(Listing& listing, const Scene& scene, Object& owner) {
  AddDirectory(listing, "inventory",
               [&scene, &owner](Listing& inner) { ListInventory(inner, scene, owner); });
}

void AddPlace(Listing& listing, const Record& record, Object& object, Interest interest) {
  listing.AddField(record, object_field::kTile).interest = interest;
  const auto set = [&object](const Datum& to) {
    object.SetElevation(static_cast<std::int32_t>(NumberIn(to)));
  };
  listing
      .Add("elevation", Value{.type = {.range = kElevationRange},
                              .origin = record.Part(object_field::kElevation.offset).origin,
                              .get = [&object] { return Datum(std::int64_t{object.elevation}); },
                              .set = set})
      .interest = interest;
}

// A corpse lies flat, blocks nothing and holds no weapon.
void FollowDeath(Object& critter, bool is_dead) {
  constexpr std::int32_t kPoseBits = 0x70FFF000;
  constexpr std::int32_t kFallenBack = 48 << 16;
  critter.Set(object_field::kFlat, is_dead ? 1 : 0);
  critter.Set(object_field::kPassable, is_dead ? 1 : 0);
  critter.Set(object_field::kArt,
              (critter.Get(object_field::kArt) & ~kPoseBits) | (is_dead ? kFallenBack : 0));
  critter.Set(object_field::kFrame, 0);
  const std::int32_t hit_points = critter.Get(object_field::kHitPoints);
  critter.Set(object_field::kHitPoints,
              is_dead ? std::min(hit_points, 0) : std::max(hit_points, 1));
}

void ListCritter(Listing& listing, const Record& record, Object& critter) {
  const bool is_player = critter.pid() == kPlayerPid;
  listing.AddField(record, is_player ? object_field::kPlayerHitPoints : object_field::kHitPoints);
  listing.AddFields(record, object_field::kCritter);
  if (is_player) return;
  listing.AddFields(record, object_field::kAllegiance);
  ValueOf(listing.AddField(record, object_field::kDead)).after_set = [&critter](const Datum& was) {
    FollowDeath(critter, NumberIn(was) == 0);
  };
  listing.cause = [&critter](const Entry& entry) -> std::uint64_t {
    const bool follows_death = entry.name == "art" || entry.name == "hit_points";
    return follows_death && critter.Has(object_field::kDead) ? 1 : 0;
  };
}

std::span<const Field> OwnFieldsOfItem(std::size_t ints, std::optional<ItemSubtype> subtype) {
  if (ints == 2) return object_field::kWeapon;
  if (ints == 1 && subtype == ItemSubtype::kAmmo) return object_field::kAmmo;
  if (ints == 1 && subtype == ItemSubtype::kMisc) return object_field::kCharged;
  if (ints == 1 && subtype == ItemSubtype::kKey) return object_field::kKey;
  return std::span(object_field::kUnnamed).first(ints);
}

bool MayBe(const Scene& scene, const Object& item, ItemSubtype subtype) {
  return item.type() == ObjectType::kItem && item.own_ints() == 0 &&
         scene.folder.Known(item.pid()).facts.item_subtype.value_or(subtype) == subtype;
}

void ListItem(Listing& listing, const Scene& scene, const Record& record, Object& item) {
  listing.AddFields(
      record, OwnFieldsOfItem(item.own_ints(), scene.folder.Known(item.pid()).facts.item_subtype));
  if (!MayBe(scene, item, ItemSubtype::kContainer) && item.inventory.empty()) return;
  listing.AddFields(record, object_field::kContainer);
  AddInventory(listing, scene, item);
}

// Only the door's art tells at which frame it stands open, so an edit must say.
void FollowDoor(const Scene& scene, Object& door, bool is_open) {
  for (const Field& field : object_field::kDoorWay) SetNumber(door.record, field, is_open ? 1 : 0);
  if (!is_open) {
    for (const Field& field : object_field::kDoorPose) SetNumber(door.record, field, 0);
    return;
  }
  scene.folder.workspace().BeforeEncoding([&folder = scene.folder, &door] {
    if (door.Get(object_field::kFrame) != 0 ||
        folder.IsStated(&door.record[object_field::kFrame.offset]))
      return;
    Fail(Code::kInvalid,
         "door {}: to open it, also set its `frame`, `x` and `y` as an open one has them",
         door.id());
  });
}

// In Fallout 1 it may be a ladder.
bool MayBeDoor(const Object& object) {
  return object.type() == ObjectType::kScenery && object.own_ints() == 1;
}

void ListDoor(Listing& listing, const Scene& scene, const Record& record, Object& door) {
  if (scene.map != nullptr && scene.map->game() == Game::kFallout2) {
    ValueOf(listing.AddField(record, object_field::kOpen)).after_set =
        [&scene, &door](const Datum& was) { FollowDoor(scene, door, NumberIn(was) == 0); };
    listing.AddFields(record, object_field::kDoor);
    listing.cause = [&door](const Entry& entry) -> std::uint64_t {
      const bool is_pose_or_way = entry.interest == Interest::kNoise;
      return is_pose_or_way && door.Has(object_field::kOpen) ? 1 : 0;
    };
  } else {
    listing.AddField(record, object_field::kUnnamed[0]);
  }
  for (const auto fields :
       {std::span(object_field::kDoorPose), std::span(object_field::kDoorWay)}) {
    for (const Field& field : fields) {
      scene.folder.NoteWhenStated(ValueOf(listing.AddField(record, field)),
                                  &door.record[field.offset]);
    }
  }
}

// Walls and scenery are nearly all that a map holds, so they show little.
void ListFixture(Listing& listing, const Scene& scene, const Record& record, Object& object) {
  if (object.sid() != kNoScript) listing.AddField(record, object_field::kFixedSid);
  const std::size_t ints = object.own_ints();
  if (ints == std::size(object_field::kExitGrid)) {
    listing.AddFields(record, object_field::kExitGrid);
  } else if (MayBeDoor(object)) {
    ListDoor(listing, scene, record, object);
  } else {
    listing.AddFields(record, std::span(object_field::kUnnamed).first(ints));
  }
  if (!object.inventory.empty()) AddInventory(listing, scene, object);
}

// Only one item can be worn or be in a hand. The game is careless with the hands of others.
void AddEquipping(Listing& listing, const Record& record, const Field& field, Object& owner,
                  Object& item) {
  ValueOf(listing.AddField(record, field)).after_set = [&field, &owner, &item](const Datum& was) {
    if (NumberIn(was) != 0 || (owner.pid() != kPlayerPid && &field != &object_field::kWorn)) return;
    for (Object* other : owner.inventory) other->Set(field, 0);
    item.Set(object_field::kEquipped, 0);
    item.Set(field, 1);
  };
}

Entry CarriedEntry(const Scene& scene, Object& owner, Object& item) {
  const auto list = [&scene, &owner, &item](Listing& listing) {
    listing.AddField(scene.file.RecordOf({item.count, kIntSize}), object_field::kCount);
    if (owner.type() == ObjectType::kCritter) {
      const Record record = scene.file.RecordOf(item.record);
      for (const Field& hand : object_field::kHands) {
        AddEquipping(listing, record, hand, owner, item);
      }
      if (MayBe(scene, item, ItemSubtype::kArmor) || item.Has(object_field::kWorn)) {
        AddEquipping(listing, record, object_field::kWorn, owner, item);
      }
    }
    ListObject(listing, scene, item);
  };
  return {.name = scene.folder.Known(item.pid()).name,
          .id = std::to_string(item.pid()),
          .node = Directory{.list = list, .remove = [&item] { item.is_removed = true; }}};
}

void ListInventory(Listing& listing, const Scene& scene, Object& owner) {
  for (Object* item : owner.inventory) {
    if (!item->is_removed) listing.entries.push_back(CarriedEntry(scene, owner, *item));
  }
  // A companion shows both in party/ and on the map, and a sheet may add one item by both paths.
  struct AddedElsewhere {
    std::size_t seen;  // Of the inventory.
    std::multimap<std::int32_t, Object*> by_pid{};
  };
  const auto twins = std::make_shared<AddedElsewhere>(AddedElsewhere{owner.inventory.size()});
  listing.add = [&scene, &owner, twins](const NewEntry& request) {
    const std::int32_t pid = PidOfNewItem(scene, request);
    for (; twins->seen < owner.inventory.size(); ++twins->seen) {
      twins->by_pid.emplace(owner.inventory[twins->seen]->pid(), owner.inventory[twins->seen]);
    }
    const auto twin = twins->by_pid.lower_bound(pid);
    Object& item = twin != twins->by_pid.end() && twin->first == pid
                       ? *twins->by_pid.extract(twin).mapped()
                       : AddItem(scene, owner, pid, request);
    twins->seen = owner.inventory.size();
    return CarriedEntry(scene, owner, item);
  };
}

// Critters wander, but anything else that has moved is another object with the same id.
std::uint64_t IdentityOfObject(const Object& object) {
  if (object.type() == ObjectType::kCritter) return IdentityOf({object.pid()});
  if (object.type() == ObjectType::kItem) return IdentityOf({object.pid(), object.SortKey()});
  return IdentityOf(
      {object.pid(), object.SortKey(), object.sid(), object.inventory.empty() ? 0 : 1});
}

// For each int of an object's record, the bits that these tables show.
using ShownBits = std::array<std::uint32_t, 32>;

constexpr ShownBits BitsIn(std::initializer_list<std::span<const Field>> tables) {
  ShownBits bits{};
  for (const std::span<const Field> table : tables) {
    for (const Field& field : table) {
      bits[field.offset / kIntSize] |= field.mask != 0 ? field.mask : ~0U;
    }
  }
  return bits;
}

const ShownBits& ShownBitsOf(const Object& object) {
  using namespace object_field;
  static constexpr Field kOfAll[] = {kId, kPid, kFixedSid};
  static constexpr Field kOfSome[] = {kWorn, kHitPoints, kDead};
  static constexpr ShownBits kOfCritter =
      BitsIn({kOfAll, kOfSome, kPresence, kCritter, kAllegiance});
  static constexpr ShownBits kOfItem =
      BitsIn({kOfAll, kOfSome, kPresence, kHands, kContainer, kUnnamed});
  static constexpr ShownBits kOfDoor = BitsIn({kOfAll, kUnnamed, kDoorPose, kDoorWay});
  static constexpr ShownBits kOfOthers = BitsIn({kOfAll, kExitGrid});
  if (object.type() == ObjectType::kCritter) return kOfCritter;
  if (object.type() == ObjectType::kItem) return kOfItem;
  return MayBeDoor(object) ? kOfDoor : kOfOthers;
}

// A hash of all that is listed of an object, and of nothing that changes with the view on screen.
std::uint64_t ShownHash(const Object& object) {
  const ShownBits& shown = ShownBitsOf(object);
  const std::int32_t count_or_place =
      object.count != nullptr ? IntAt({object.count, kIntSize}, 0) : object.SortKey();
  std::uint64_t hash = static_cast<std::uint32_t>(count_or_place);
  for (std::size_t i = 0; i < object.record.size() / kIntSize; ++i) {
    if (shown[i] == 0) continue;
    hash = Mixed(hash, shown[i] & static_cast<std::uint32_t>(IntAt(object.record, kIntSize * i)));
  }
  for (const Object* item : object.inventory) hash = Mixed(hash, ShownHash(*item));
  return hash;
}

Bytes HashAsBytes(std::uint64_t hash) {
  Bytes bytes;
  AppendNumber(bytes, kI64Le, static_cast<std::int64_t>(hash));
  return bytes;
}

// In any order, since the game shuffles the objects of one hex.
Bytes GroupHash(const Scene& scene, ObjectType type) {
  std::uint64_t sum = 0;
  for (const Object* object : scene.objects.top()) {
    if (GroupOfObject(*object) == type) sum += ShownHash(*object);
  }
  return HashAsBytes(sum);
}

Entry PlacedEntry(const Scene& scene, Object& object) {
  const bool is_critter = object.type() == ObjectType::kCritter;
  return {
      .name = is_critter
                  ? scene.folder.names().Critter(object.pid(), object.Get(object_field::kScript))
                  : scene.folder.Known(object.pid()).name,
      .id = std::to_string(object.id()),
      .node = Directory{.list = [&scene, &object](Listing& in) { ListObject(in, scene, object); },
                        .remove = [&object] { object.is_removed = true; },
                        .stored_bytes = [&object] { return HashAsBytes(ShownHash(object)); }},
      .identity = IdentityOfObject(object)};
}

void ListGroup(Listing& listing, const Scene& scene, ObjectType type) {
  const auto belongs = [type](const Object* object) {
    return !object->is_removed && GroupOfObject(*object) == type;
  };
  const std::vector<Object*>& all = scene.objects.top();
  listing.entries.reserve(static_cast<std::size_t>(std::count_if(all.begin(), all.end(), belongs)));
  for (Object* object : all) {
    if (belongs(object)) listing.entries.push_back(PlacedEntry(scene, *object));
  }
  listing.add = [&scene, type](const NewEntry& request) {
    Object& object = AddToMap(scene, type, request);
    if (GroupOfObject(object) != type)
      Fail(Code::kInvalid, "pid {} is of another kind", object.pid());
    return PlacedEntry(scene, object);
  };
}

}  // namespace

void ListObject(Listing& listing, const Scene& scene, Object& object) {
  const Record record = scene.file.RecordOf(object.record);
  const ObjectType type = object.type();
  const bool is_fixture = type != ObjectType::kCritter && type != ObjectType::kItem;
  listing.entries.reserve(is_fixture ? 5 : 32);
  ValueOf(listing.AddField(record, object_field::kPid)).defines_entry = true;
  if (object.count == nullptr) {
    AddPlace(listing, record, object,
             type == ObjectType::kCritter ? Interest::kNoise : Interest::kInherited);
  }
  if (is_fixture) {
    ListFixture(listing, scene, record, object);
  } else {
    listing.AddField(record, object_field::kId);
    if (object.pid() != kPlayerPid) listing.AddFields(record, object_field::kPresence);
    if (type == ObjectType::kItem) {
      ListItem(listing, scene, record, object);
    } else {
      ListCritter(listing, record, object);
      AddInventory(listing, scene, object);
    }
  }
  AddDirectory(listing, "details", [&scene, &object](Listing& details) {
    details.AddFields(scene.file.RecordOf(object.record), object_field::kDetails);
  }).listed = false;
  AddDefiningBytes(listing, kRecordName, [&object] { return EncodeAlone(object); });
}

void ListMapObjects(Listing& listing, const Scene& scene) {
  for (const ObjectGroup& group : kObjectGroups) {
    const ObjectType type = group.type;
    listing.Add(group.name,
                Directory{.list = [&scene, type](Listing& in) { ListGroup(in, scene, type); },
                          .form = Form::kSheet,
                          .stored_bytes = [&scene, type] { return GroupHash(scene, type); }});
  }
}

}  // namespace wastefs::fallout
