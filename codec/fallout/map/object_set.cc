#include "codec/fallout/map/object_set.h"

#include <algorithm>
#include <array>

namespace wastefs::fallout {
namespace {

// The game grows inventories by tens, and needs only that the items fit. Growing by just what is
// needed leaves a trace by which a removal can restore the game's own number.
std::int32_t CapacityFor(const Object& object, std::int32_t length) {
  const std::int32_t capacity = object.Get(object_at::kCapacity);
  const bool was_stretched = capacity == object.Get(object_at::kLength);
  return std::max(length, was_stretched ? capacity / 10 * 10 : capacity);
}

void EncodeObject(const Object& object, ObjectPlace place, Bytes& out, ObjectPlaces& places) {
  if (place.depth > 0) Append(out, {object.count, kWordSize});
  place.offset = static_cast<std::uint32_t>(out.size());
  place.size = static_cast<std::uint8_t>(object.record.size());
  places.push_back(place);
  Append(out, object.record);
  ++place.depth;
  std::int32_t length = 0;
  for (const Object* item : object.inventory) {
    if (item->is_removed) continue;
    EncodeObject(*item, place, out, places);
    ++length;
  }
  SetWordAt(out, place.offset + object_at::kLength, length);
  SetWordAt(out, place.offset + object_at::kCapacity, CapacityFor(object, length));
}

}  // namespace

ObjectSet::ObjectSet(ByteSpan file, const ObjectPlaces& places) {
  read_.reserve(places.size());
  top_.reserve(places.size());
  std::array<Object*, kMaxObjectNesting> latest{};  // By depth.
  for (const ObjectPlace& place : places) {
    Object& object = read_.emplace_back();
    object.record = file.subspan(place.offset, place.size);
    object.elevation = place.list;
    object.stored_place = object.Place();
    latest[place.depth] = &object;
    if (place.depth == 0) {
      top_.push_back(&object);
    } else {
      object.count = object.record.data() - kWordSize;
      latest[place.depth - 1U]->inventory.push_back(&object);
    }
  }
}

void ObjectSet::Index::Note(const Object& object) {
  by_pid[object.pid()].push_back(&object);
  ids.insert(object.id());
}

ObjectSet::Index& ObjectSet::Indexed() {
  if (index_ == nullptr) {
    index_ = std::make_unique<Index>();
    VisitAll([&](const Object& object, bool) { index_->Note(object); });
  }
  return *index_;
}

const std::vector<const Object*>& ObjectSet::WithPid(std::int32_t pid) {
  return Indexed().by_pid[pid];
}

std::int32_t ObjectSet::FreshId(std::span<ObjectSet* const> others) {
  const auto has_it = [&](ObjectSet* set) { return set->Indexed().ids.contains(fresh_id_); };
  while (fresh_id_ > 0 && (has_it(this) || std::any_of(others.begin(), others.end(), has_it))) {
    --fresh_id_;
  }
  return fresh_id_;
}

Object& ObjectSet::Add(ByteView record, Object* owner, std::int64_t count) {
  Added& added = added_.emplace_back();
  AppendWord(added.bytes, count);
  Append(added.bytes, record);
  Object& object = added.object;
  object.record = ByteSpan(added.bytes).subspan(kWordSize);
  object.count = owner != nullptr ? added.bytes.data() : nullptr;
  object.elevation = object.Get(object_at::kElevation);
  object.is_added = true;
  for (const std::size_t offset : {object_at::kLength, object_at::kCapacity, object_at::kPointer}) {
    object.Set(offset, 0);
  }
  (owner != nullptr ? owner->inventory : top_).push_back(&object);
  if (index_ != nullptr) index_->Note(object);
  return object;
}

Object& ObjectSet::AddCopy(const Object& original, Object* owner, std::int64_t count) {
  Object& copy = Add(original.record, owner, count);
  for (const Object* item : original.inventory) {
    if (!item->is_removed) AddCopy(*item, &copy, LoadNumber(item->count, kI32Be));
  }
  return copy;
}

Object& ObjectSet::AddEncoded(Bytes encoded, Object* owner, std::int64_t count) {
  const ObjectSet read(encoded, FindLoneObject(encoded));
  return AddCopy(*read.top_.front(), owner, count);
}

// Objects that stay keep their order, even if it is not by tile; the others go in between.
std::vector<Object*> ObjectSet::InStoredOrder() const {
  std::vector<Object*> staying;
  std::vector<Object*> moving;
  for (Object* object : top_) {
    if (object->is_removed) continue;
    const bool moves = object->is_added || object->Place() != object->stored_place;
    (moves ? moving : staying).push_back(object);
  }
  std::stable_sort(moving.begin(), moving.end(),
                   [](const Object* a, const Object* b) { return a->Place() < b->Place(); });
  std::vector<Object*> ordered;
  auto next = moving.begin();
  for (Object* object : staying) {
    while (next != moving.end() && (*next)->Place() < object->Place()) ordered.push_back(*next++);
    ordered.push_back(object);
  }
  ordered.insert(ordered.end(), next, moving.end());
  return ordered;
}

ObjectPlaces ObjectSet::EncodeAsMap(Bytes& out) const {
  const std::vector<Object*> ordered = InStoredOrder();
  ObjectPlaces places;
  AppendCount(out, ordered.size());
  for (std::uint8_t list = 0; list < kElevations; ++list) {
    const auto is_here = [&](const Object* object) { return object->elevation == list; };
    AppendWord(out, std::count_if(ordered.begin(), ordered.end(), is_here));
    for (const Object* object : ordered) {
      if (is_here(object)) EncodeObject(*object, {.list = list}, out, places);
    }
  }
  return places;
}

ObjectPlaces ObjectSet::EncodeAsPlayer(Bytes& out) const {
  ObjectPlaces places;
  EncodeObject(*top_.front(), {}, out, places);
  return places;
}

Bytes EncodeAlone(const Object& object) {
  Bytes out;
  ObjectPlaces places;
  EncodeObject(object, {}, out, places);
  return out;
}

Bytes BlankObject(std::int32_t pid, std::size_t own_words) {
  Bytes record(object_at::kOwnWords + kWordSize * own_words);
  SetWordAt(record, object_at::kPid, pid);
  for (const std::size_t offset :
       {object_at::kTile, object_at::kCombatId, object_at::kSid, object_at::kScript}) {
    SetWordAt(record, offset, -1);
  }
  return record;
}

}  // namespace wastefs::fallout
