#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "codec/fallout/map/map_fields.h"

namespace wastefs::fallout {

// The top byte of a pid.
enum class ObjectType : std::uint8_t { kItem, kCritter, kScenery, kWall, kTile, kMisc };

inline constexpr std::int32_t kPlayerPid = 0x01000000;
inline constexpr std::int32_t kPlayerId = 18000;
inline constexpr std::int32_t kMoneyPid = 41;
inline constexpr std::int32_t kMarkerPid = -1;  // Marks a spatial script.
inline constexpr std::int32_t kNoScript = -1;

constexpr ObjectType TypeOfPid(std::int32_t pid) {
  return pid == kMarkerPid ? ObjectType::kMisc : static_cast<ObjectType>(pid >> 24);
}

constexpr std::int32_t NumberOfPid(std::int32_t pid) { return pid & 0xFFFFFF; }

// The game gives a companion this id on joining, and never takes it back.
constexpr std::int32_t MemberIdOfPid(std::int32_t pid) { return kPlayerId + NumberOfPid(pid); }

constexpr bool IsPlausiblePid(std::int32_t pid) {
  return pid == kMarkerPid || (pid > 0 && pid >> 24 <= 5 && NumberOfPid(pid) < 65536);
}

// Nothing for an item or scenery, which has up to kMostOpenInts: only its prototype tells.
constexpr std::optional<std::size_t> FixedOwnInts(std::int32_t pid) {
  const ObjectType type = TypeOfPid(pid);
  if (type == ObjectType::kItem || type == ObjectType::kScenery) return std::nullopt;
  if (type == ObjectType::kCritter) return 10;
  const bool is_exit_grid = pid >= 0x05000010 && pid <= 0x05000017;
  return is_exit_grid ? 4 : 0;
}

inline constexpr std::size_t kMostOpenInts = 2;

// The player, or anything on a map or in an inventory. Its ObjectSet owns it and all that it points
// to, and never moves or frees them: an edit only marks what it removes.
struct Object {
  ByteSpan record{};
  std::uint8_t* count = nullptr;  // The int before the record; null unless it is carried.
  std::vector<Object*> inventory{};
  std::int32_t elevation = 0;  // The game goes by the list that holds it, not by its record.
  std::int32_t stored_sort_key = 0;
  bool is_added = false;
  bool is_removed = false;
  bool needs_script = false;  // It is new, and its `script` has no record on a map yet.

  // The field must be one of its type's.
  std::int32_t Get(const Field& field) const { return IntAt(record, field); }
  void Set(const Field& field, std::int64_t number) { SetIntAt(record, field, number); }
  bool Has(const Field& flag) const { return Get(flag) != 0; }

  std::int32_t id() const { return Get(object_field::kId); }
  std::int32_t pid() const { return Get(object_field::kPid); }
  std::int32_t sid() const { return Get(object_field::kSid); }
  std::int32_t tile() const { return Get(object_field::kTile); }
  ObjectType type() const { return TypeOfPid(pid()); }
  std::size_t own_ints() const { return (record.size() - object_field::kCommonSize) / kIntSize; }

  // Only of what is carried.
  std::int32_t stack_size() const { return IntAt({count, kIntSize}, 0); }
  // Whether it is in the party, or once was.
  bool HasJoined() const { return id() == MemberIdOfPid(pid()); }
  // Scenery, a wall or a marker.
  bool IsFixture() const { return type() != ObjectType::kCritter && type() != ObjectType::kItem; }
  // One with no script, inventory or data of its own.
  bool IsBareFixture() const {
    return own_ints() == 0 && IsFixture() && sid() == kNoScript &&
           Get(object_field::kInventoryLength) == 0 && inventory.empty();
  }

  // Objects are stored in this order.
  std::int32_t SortKey() const { return elevation << 16 | (tile() + 1); }

  void SetElevation(std::int32_t to) {
    elevation = to;
    Set(object_field::kElevation, to);
  }

  // What it carries with this flag, if anything.
  const Object* Equipped(const Field& flag) const {
    for (const Object* item : inventory) {
      if (!item->is_removed && item->Has(flag)) return item;
    }
    return nullptr;
  }
};

// Calls visit(object, is_gone) for an object and all that it carries.
template <class Visit>
void VisitWithInventory(Object& object, const Visit& visit, bool is_gone = false) {
  is_gone |= object.is_removed;
  visit(object, is_gone);
  for (Object* item : object.inventory) VisitWithInventory(*item, visit, is_gone);
}

}  // namespace wastefs::fallout
