#include "codec/fallout/map/object_set.h"

#include <algorithm>
#include <array>

namespace wastefs::fallout {
namespace {

// The game grows inventories by tens, and needs only that the items fit. Growing by just what is
// needed leaves a trace by which a removal can restore the game's own number.
std::int32_t CapacityFor(const Object& object, std::int32_t length) {
  const std::int32_t capacity = object.Get(object_field::kInventoryCapacity);
  const bool was_stretched = capacity == object.Get(object_field::kInventoryLength);
  return std::max(length, was_stretched ? capacity / 10 * 10 : capacity);
}

void EncodeObject(const Object& object, ObjectSpan span, Bytes& out, ObjectLayout& spans) {
  if (span.depth > 0) Append(out, {object.count, kIntSize});
  span.offset = static_cast<std::uint32_t>(out.size());
  span.size = static_cast<std::uint8_t>(object.record.size());
  spans.push_back(span);
  Append(out, object.record);
  ++span.depth;
  std::int32_t length = 0;
  for (const Object* item : object.inventory) {
    if (item->is_removed) continue;
    EncodeObject(*item, span, out, spans);
    ++length;
  }
  const ByteSpan encoded = ByteSpan(out).subspan(span.offset);
  SetIntAt(encoded, object_field::kInventoryLength, length);
  SetIntAt(encoded, object_field::kInventoryCapacity, CapacityFor(object, length));
}

}  // namespace

ObjectSet::ObjectSet(ByteSpan file, const ObjectLayout& spans) {
  read_.reserve(spans.size());
  top_.reserve(spans.size());
  std::array<Object*, kMaxObjectNesting> latest{};  // By depth.
  for (const ObjectSpan& span : spans) {
    Object& object = read_.emplace_back();
    object.record = file.subspan(span.offset, span.size);
    object.elevation = span.list;
    object.stored_sort_key = object.SortKey();
    latest[span.depth] = &object;
    if (span.depth == 0) {
      top_.push_back(&object);
    } else {
      object.count = object.record.data() - kIntSize;
      latest[span.depth - 1U]->inventory.push_back(&object);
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
  AppendInt(added.bytes, count);
  Append(added.bytes, record);
  Object& object = added.object;
  object.record = ByteSpan(added.bytes).subspan(kIntSize);
  object.count = owner != nullptr ? added.bytes.data() : nullptr;
  object.elevation = object.Get(object_field::kElevation);
  object.is_added = true;
  for (const Field& field : {object_field::kInventoryLength, object_field::kInventoryCapacity,
                             object_field::kInventoryPointer}) {
    object.Set(field, 0);
  }
  (owner != nullptr ? owner->inventory : top_).push_back(&object);
  if (index_ != nullptr) index_->Note(object);
  return object;
}

Object& ObjectSet::AddCopy(const Object& original, Object* owner, std::int64_t count) {
  Object& copy = Add(original.record, owner, count);
  for (const Object* item : original.inventory) {
    if (!item->is_removed) AddCopy(*item, &copy, item->stack_size());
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
    const bool moves = object->is_added || object->SortKey() != object->stored_sort_key;
    (moves ? moving : staying).push_back(object);
  }
  std::stable_sort(moving.begin(), moving.end(),
                   [](const Object* a, const Object* b) { return a->SortKey() < b->SortKey(); });
  std::vector<Object*> ordered;
  auto next = moving.begin();
  for (Object* object : staying) {
    while (next != moving.end() && (*next)->SortKey() < object->SortKey())
      ordered.push_back(*next++);
    ordered.push_back(object);
  }
  ordered.insert(ordered.end(), next, moving.end());
  return ordered;
}

ObjectLayout ObjectSet::EncodeAsMap(Bytes& out) const {
  const std::vector<Object*> ordered = InStoredOrder();
  ObjectLayout spans;
  AppendCount(out, ordered.size());
  for (std::uint8_t list = 0; list < kElevations; ++list) {
    const auto is_here = [&](const Object* object) { return object->elevation == list; };
    AppendInt(out, std::count_if(ordered.begin(), ordered.end(), is_here));
    for (const Object* object : ordered) {
      if (is_here(object)) EncodeObject(*object, {.list = list}, out, spans);
    }
  }
  return spans;
}

ObjectLayout ObjectSet::EncodeAsPlayer(Bytes& out) const {
  ObjectLayout spans;
  EncodeObject(*top_.front(), {}, out, spans);
  return spans;
}

Bytes EncodeAlone(const Object& object) {
  Bytes out;
  ObjectLayout spans;
  EncodeObject(object, {}, out, spans);
  return out;
}

Bytes BlankObject(std::int32_t pid, std::size_t own_ints) {
  Bytes record(object_field::kCommonSize + kIntSize * own_ints);
  SetIntAt(record, object_field::kPid, pid);
  for (const Field& field :
       {object_field::kTile, object_field::kCombatId, object_field::kSid, object_field::kScript}) {
    SetIntAt(record, field, -1);
  }
  return record;
}

}  // namespace wastefs::fallout
