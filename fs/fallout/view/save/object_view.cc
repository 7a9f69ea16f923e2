#include "fs/fallout/view/save/object_view.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "fs/fallout/explain/critter_script.h"
#include "fs/fallout/rules/rules.h"
#include "fs/fallout/view/save/typed_names.h"

namespace wastefs::fallout {
namespace {

constexpr std::string_view kRecordName = "record";

Object& AddItem(const ObjectFile& holder, Object& owner, std::int32_t pid,
                const NewEntry& request) {
  if (Object* const item = AddFromRecord(holder, &owner, request)) return *item;
  return AddObject(holder, pid, &owner);
}

// A request is named by an id and gives a pid, or expressly asks for a prototype by its name.
Object& AddToMap(const ObjectFile& holder, ObjectType type, const NewEntry& request) {
  if (Object* const object = AddFromRecord(holder, nullptr, request)) return *object;
  const std::optional<std::int32_t> id = TypedId(request);
  std::optional<std::int64_t> pid = GivenNumber(request, "pid", kAnyInt);
  if (!pid && id) {
    Fail(Code::kIncomplete,
         "a new object needs its pid in the same edit, or a name in place of an id");
  }
  // Names differ with the game data, so one that is missing here may well mean someone who is not.
  if (!pid && !request.is_asked_for) {
    Fail(Code::kNotFound,
         "no such object; to add one, use mkdir, put @new after its name, or give its pid");
  }
  if (!pid) pid = PidToAdd(holder.slot, type, request.name);
  return AddObject(holder, static_cast<std::int32_t>(*pid), nullptr, id);
}

void ListInventory(Listing& listing, const ObjectFile& holder, Object& owner);

void AddInventory(Listing& listing, const ObjectFile& holder, Object& owner) {
  AddDirectory(listing, "inventory",
               [&holder, &owner](Listing& inner) { ListInventory(inner, holder, owner); });
}

void AddPlace(Listing& listing, const Record& record, Object& object, Interest interest) {
  listing.AddField(record, object_field::kTile).interest = interest;
  Entry& entry = listing.AddField(record, object_field::kElevation);
  entry.interest = interest;
  // The game goes by the list that holds the object, whatever its record says.
  Value& elevation = ValueOf(entry);
  elevation.get = [&object] { return Datum(std::int64_t{object.elevation}); };
  if (record.edit == nullptr) return;
  elevation.set = [&object, store = elevation.set](const Datum& to) {
    store(to);
    object.elevation = object.Get(object_field::kElevation);
  };
}

void ListCritter(Listing& listing, const Record& record, Object& critter) {
  const bool is_player = critter.pid() == kPlayerPid;
  listing.AddField(record, is_player ? object_field::kPlayerHitPoints : object_field::kHitPoints);
  listing.AddFields(record, object_field::kCritter);
  if (is_player) return;
  listing.AddFields(record, object_field::kAllegiance);
  listing.AddField(record, object_field::kDead);
}

std::span<const Field> OwnFieldsOfItem(std::size_t ints, std::optional<ItemSubtype> subtype) {
  if (ints == 2) return object_field::kWeapon;
  if (ints == 1 && subtype == ItemSubtype::kAmmo) return object_field::kAmmo;
  if (ints == 1 && subtype == ItemSubtype::kMisc) return object_field::kCharged;
  if (ints == 1 && subtype == ItemSubtype::kKey) return object_field::kKey;
  return std::span(object_field::kUnnamed).first(ints);
}

bool MayBe(const ObjectFile& holder, const Object& item, ItemSubtype subtype) {
  return item.type() == ObjectType::kItem && item.own_ints() == 0 &&
         holder.slot.Known(item.pid()).facts.item_subtype.value_or(subtype) == subtype;
}

void ListItem(Listing& listing, const ObjectFile& holder, const Record& record, Object& item) {
  const PidFacts& facts = holder.slot.Known(item.pid()).facts;
  for (const Field& field : OwnFieldsOfItem(item.own_ints(), facts.item_subtype)) {
    listing.AddField(record, field).listed = MostLoadOf(item, facts) != 0;
  }
  if (!MayBe(holder, item, ItemSubtype::kContainer) && item.inventory.empty()) return;
  listing.AddFields(record, object_field::kContainer);
  AddInventory(listing, holder, item);
}

void ListDoor(Listing& listing, const ObjectFile& holder, const Record& record,
              const Object& door) {
  const bool is_certain = holder.map != nullptr && IsDoor(door, holder.map->game());
  if (is_certain) {
    listing.AddField(record, object_field::kOpen);
    listing.AddFields(record, object_field::kDoor);
  }
  if (!is_certain || holder.map->game() == Game::kFallout1) {
    listing.AddField(record, object_field::kUnnamed[0]).listed = !is_certain;
  }
  listing.AddFields(record, object_field::kDoorPose);
  listing.AddFields(record, object_field::kDoorWay);
}

// Walls and scenery are nearly all that a map holds, so they show little.
void ListFixture(Listing& listing, const ObjectFile& holder, const Record& record, Object& object) {
  if (object.sid() != kNoScript) listing.AddField(record, object_field::kFixedSid);
  const std::size_t ints = object.own_ints();
  if (ints == std::size(object_field::kExitGrid)) {
    listing.AddFields(record, object_field::kExitGrid);
  } else if (MayBeDoor(object)) {
    ListDoor(listing, holder, record, object);
  } else {
    listing.AddFields(record, std::span(object_field::kUnnamed).first(ints));
  }
  if (!object.inventory.empty()) AddInventory(listing, holder, object);
}

Entry CarriedEntry(const ObjectFile& holder, Object& owner, Object& item) {
  const auto list = [&holder, &owner, &item](Listing& listing) {
    listing.AddField(holder.file.RecordOf({item.count, kIntSize}), object_field::kCount);
    if (owner.type() == ObjectType::kCritter) {
      const Record record = holder.file.RecordOf(item.record);
      listing.AddFields(record, object_field::kHands);
      if (MayBe(holder, item, ItemSubtype::kArmor) || item.Has(object_field::kWorn)) {
        listing.AddField(record, object_field::kWorn);
      }
    }
    ListObject(listing, holder, item);
  };
  return {.name = holder.slot.Known(item.pid()).name,
          .id = std::to_string(item.pid()),
          .node = Directory{.list = list, .remove = [&item] { item.is_removed = true; }}};
}

void ListInventory(Listing& listing, const ObjectFile& holder, Object& owner) {
  for (Object* item : owner.inventory) {
    if (!item->is_removed) listing.entries.push_back(CarriedEntry(holder, owner, *item));
  }
  // A companion shows both in party/ and on the map, and a sheet may add one item by both paths.
  struct AddedElsewhere {
    std::size_t seen;  // Of the inventory.
    std::multimap<std::int32_t, Object*> by_pid{};
  };
  const auto twins = std::make_shared<AddedElsewhere>(AddedElsewhere{owner.inventory.size()});
  listing.add = [&holder, &owner, twins](const NewEntry& request) {
    const std::optional<std::int32_t> typed = TypedId(request);
    const std::int32_t pid =
        typed ? *typed : PidToAdd(holder.slot, ObjectType::kItem, request.name);
    for (; twins->seen < owner.inventory.size(); ++twins->seen) {
      twins->by_pid.emplace(owner.inventory[twins->seen]->pid(), owner.inventory[twins->seen]);
    }
    const auto twin = twins->by_pid.lower_bound(pid);
    Object& item = twin != twins->by_pid.end() && twin->first == pid
                       ? *twins->by_pid.extract(twin).mapped()
                       : AddItem(holder, owner, pid, request);
    twins->seen = owner.inventory.size();
    return CarriedEntry(holder, owner, item);
  };
}

// Critters wander, but anything else that has moved is another object with the same id.
std::uint64_t IdentityOfObject(const Object& object) {
  if (object.type() == ObjectType::kCritter) return IdentityOf({object.pid()});
  if (object.type() == ObjectType::kItem) return IdentityOf({object.pid(), object.SortKey()});
  return IdentityOf(
      {object.pid(), object.SortKey(), object.sid(), object.inventory.empty() ? 0 : 1});
}

// The bits of an object's record that some tables show.
struct ShownBits {
  std::array<std::uint32_t, 32> of_int{};
  std::uint32_t ints = 0;  // A bit for each int that has any.
};

constexpr ShownBits BitsIn(std::initializer_list<std::span<const Field>> tables) {
  ShownBits bits{};
  for (const std::span<const Field> table : tables) {
    for (const Field& field : table) {
      bits.of_int[field.offset / kIntSize] |= field.mask != 0 ? field.mask : ~0U;
      bits.ints |= 1U << field.offset / kIntSize;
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
      object.count != nullptr ? object.stack_size() : object.SortKey();
  std::uint64_t hash = static_cast<std::uint32_t>(count_or_place);
  const std::uint64_t present = (std::uint64_t{1} << object.record.size() / kIntSize) - 1;
  for (std::uint64_t left = shown.ints & present; left != 0; left &= left - 1) {
    const auto i = static_cast<std::size_t>(std::countr_zero(left));
    hash = Mixed(hash,
                 shown.of_int[i] & static_cast<std::uint32_t>(IntAt(object.record, kIntSize * i)));
  }
  for (const Object* item : object.inventory) hash = Mixed(hash, ShownHash(*item));
  return hash;
}

// The objects of a map by their group. An edit can add to the map while they are listed.
class Groups {
 public:
  explicit Groups(const ObjectSet& objects) : all_(objects.top()) {}

  const std::vector<Object*>& MembersOf(const ObjectGroup& group) {
    for (; seen_ < all_.size(); ++seen_)
      members_[&GroupOf(*all_[seen_]) - kObjectGroups].push_back(all_[seen_]);
    return members_[&group - kObjectGroups];
  }

  // In any order, since the game shuffles the objects of one hex.
  std::uint64_t HashOf(const ObjectGroup& group) {
    std::uint64_t sum = 0;
    for (const Object* object : MembersOf(group)) sum += ShownHash(*object);
    return sum;
  }

 private:
  const std::vector<Object*>& all_;
  std::size_t seen_ = 0;
  std::vector<Object*> members_[std::size(kObjectGroups)];
};

// All that ListObject shows of a bare wall or piece of scenery, which nine objects in ten are.
std::span<const Field> PlainFieldsOf(const Object& object) {
  using namespace object_field;
  static constexpr Field kOfBare[] = {kPid, kTile, kElevation};
  const bool is_plain = object.IsBareFixture() && object.Get(kElevation) == object.elevation;
  return is_plain ? kOfBare : std::span<const Field>();
}

Entry PlacedEntry(const ObjectFile& holder, Object& object) {
  const bool is_critter = object.type() == ObjectType::kCritter;
  return {
      .name = is_critter ? holder.slot.names().Critter(
                               object.pid(), object.Get(object_field::kScript), object.HasJoined())
                         : holder.slot.Known(object.pid()).name,
      .id = std::to_string(object.id()),
      .node = Directory{.list = [&holder, &object](Listing& in) { ListObject(in, holder, object); },
                        .remove = [&object] { object.is_removed = true; },
                        .fingerprint = [&object] { return ShownHash(object); },
                        .plain_fields = PlainFieldsOf(object),
                        .plain_record = object.record.data()},
      .identity = IdentityOfObject(object)};
}

void ListGroup(Listing& listing, const ObjectFile& holder, ObjectType type,
               const std::vector<Object*>& members) {
  listing.entries.reserve(members.size());
  for (Object* object : members) {
    if (!object->is_removed) listing.Emplace([&] { return PlacedEntry(holder, *object); });
  }
  listing.add = [&holder, type](const NewEntry& request) {
    Object& object = AddToMap(holder, type, request);
    RequireKind(object, type);
    return PlacedEntry(holder, object);
  };
}

}  // namespace

void ListObject(Listing& listing, const ObjectFile& holder, Object& object) {
  const Record record = holder.file.RecordOf(object.record);
  const ObjectType type = object.type();
  const bool is_fixture = object.IsFixture();
  listing.entries.reserve(is_fixture ? 5 : 40);
  ValueOf(listing.AddField(record, object_field::kPid)).defines_entry = true;
  if (object.count == nullptr) {
    AddPlace(listing, record, object,
             type == ObjectType::kCritter ? Interest::kNoise : Interest::kInherited);
  }
  if (is_fixture) {
    ListFixture(listing, holder, record, object);
  } else {
    listing.AddField(record, object_field::kId);
    if (object.pid() != kPlayerPid) listing.AddFields(record, object_field::kPresence);
    if (type == ObjectType::kItem) {
      ListItem(listing, holder, record, object);
    } else {
      ListCritter(listing, record, object);
      AddMeaningsOfCritter(listing, holder, object);
      AnswerGuessesAboutCritter(listing, holder.slot);
      AddInventory(listing, holder, object);
    }
  }
  if (listing.is_for_sheet) return;
  listing.cause = [&holder, &object](const Entry& entry) {
    return CauseOfValue(holder, object, entry.name);
  };
  AddDirectory(listing, "details", [&holder, &object](Listing& details) {
    details.AddFields(holder.file.RecordOf(object.record), object_field::kDetails);
  }).listed = false;
  AddDefiningBytes(listing, kRecordName, [&object] { return EncodeAlone(object); });
}

Object* AddFromRecord(const ObjectFile& holder, Object* owner, const NewEntry& request) {
  std::optional<Bytes> record = GivenBytes(request, kRecordName);
  if (!record) return nullptr;
  // The game itself leaves stacks of none.
  const std::int64_t count = GivenNumber(request, "count", kAnyInt).value_or(1);
  return &AddRawObject(holder, std::move(*record), owner, count);
}

void ListMapObjects(Listing& listing, const ObjectFile& holder) {
  Groups& groups = listing.Keep(std::make_shared<Groups>(holder.objects));
  for (const ObjectGroup& group : kObjectGroups) {
    const auto list = [&holder, &groups, &group](Listing& in) {
      ListGroup(in, holder, group.type, groups.MembersOf(group));
    };
    listing.Add(group.name,
                Directory{.list = list, .form = Form::kSheet, .fingerprint = [&groups, &group] {
                            return groups.HashOf(group);
                          }});
  }
}

}  // namespace wastefs::fallout
