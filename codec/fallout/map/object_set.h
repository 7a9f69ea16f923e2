#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "codec/fallout/map/object.h"
#include "codec/fallout/map/object_search.h"

namespace wastefs::fallout {

// The objects of one file. None of them moves in memory while it is edited.
class ObjectSet {
 public:
  ObjectSet(ByteSpan file, const ObjectLayout& spans);

  // Those that nobody carries, removed ones too.
  const std::vector<Object*>& top() const { return top_; }

  // See VisitWithInventory.
  template <class Visit>
  void VisitAll(const Visit& visit) const {
    for (Object* object : top_) VisitWithInventory(*object, visit);
  }

  // In the order of VisitAll, and then in the order of adding.
  const std::vector<const Object*>& WithPid(std::int32_t pid);
  // The highest id below the player's that neither this set nor the others have, or 0. The game
  // counts up from 1, so counting down keeps out of its way.
  std::int32_t FreshId(std::span<ObjectSet* const> others);

  // A copy of `record`, with an empty inventory. Without an owner it lies on the map.
  Object& Add(ByteView record, Object* owner, std::int64_t count = 1);
  // A copy of an object of another file, with all that it carries.
  Object& AddCopy(const Object& original, Object* owner = nullptr, std::int64_t count = 1);
  // The same from what EncodeAlone gave; throws kDamaged for other bytes.
  Object& AddEncoded(Bytes encoded, Object* owner = nullptr, std::int64_t count = 1);

  // These return where the objects went, which is what a search must find again.
  ObjectLayout EncodeAsMap(Bytes& out) const;
  ObjectLayout EncodeAsPlayer(Bytes& out) const;

  std::size_t Footprint() const { return read_.size() * (sizeof(Object) + sizeof(void*)); }

 private:
  struct Added {
    Bytes bytes{};  // The count, then the record.
    Object object{};
  };

  // Made when first needed, and kept up by Add. An edit changes no object's id or pid.
  struct Index {
    std::unordered_map<std::int32_t, std::vector<const Object*>> by_pid{};
    std::unordered_set<std::int32_t> ids{};

    void Note(const Object& object);
  };

  Index& Indexed();
  std::vector<Object*> InStoredOrder() const;

  std::vector<Object> read_;
  std::list<Added> added_;
  std::vector<Object*> top_;
  std::unique_ptr<Index> index_;
  std::int32_t fresh_id_ = kPlayerId - 1;  // All above it are taken.
};

// An object with all that it carries.
Bytes EncodeAlone(const Object& object);

// The record of a new object that is nowhere and has no script.
Bytes BlankObject(std::int32_t pid, std::size_t own_ints);

}  // namespace wastefs::fallout
