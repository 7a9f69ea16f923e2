#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "codec/fallout/map/words.h"

namespace wastefs::fallout {

// The top byte of a pid.
enum class ObjectType : std::uint8_t { kItem, kCritter, kScenery, kWall, kTile, kMisc };

inline constexpr std::int32_t kPlayerPid = 0x01000000;
inline constexpr std::int32_t kPlayerId = 18000;
inline constexpr std::int32_t kMarkerPid = -1;  // Marks a spatial script.
inline constexpr std::int32_t kNoScript = -1;
inline constexpr std::int32_t kLastTile = 39999;
inline constexpr std::int32_t kElevations = 3;

// Offsets in an object's record.
namespace object_at {
inline constexpr std::size_t kId = 0;
inline constexpr std::size_t kTile = 4;
inline constexpr std::size_t kFrame = 24;
inline constexpr std::size_t kRotation = 28;
inline constexpr std::size_t kArt = 32;
inline constexpr std::size_t kFlags = 36;
inline constexpr std::size_t kElevation = 40;
inline constexpr std::size_t kPid = 44;
inline constexpr std::size_t kCombatId = 48;
inline constexpr std::size_t kLightDistance = 52;
inline constexpr std::size_t kLightIntensity = 56;
inline constexpr std::size_t kSid = 64;
inline constexpr std::size_t kScript = 68;
inline constexpr std::size_t kLength = 72;
inline constexpr std::size_t kCapacity = 76;
inline constexpr std::size_t kPointer = 80;
inline constexpr std::size_t kDataFlags = 84;
inline constexpr std::size_t kOwnWords = 88;  // What follows depends on the type.
inline constexpr std::size_t kManoeuvre = 92;
inline constexpr std::size_t kCondition = 100;
inline constexpr std::size_t kTeam = 108;
inline constexpr std::size_t kLastAttacker = 112;
inline constexpr std::size_t kHitPoints = 116;
}  // namespace object_at

namespace object_flag {
inline constexpr std::int32_t kHidden = 0x01;
inline constexpr std::int32_t kFlat = 0x08;
inline constexpr std::int32_t kPassable = 0x10;
inline constexpr std::int32_t kHadEvent = 0x2000;
inline constexpr std::int32_t kInLeftHand = 0x01000000;
inline constexpr std::int32_t kInRightHand = 0x02000000;
inline constexpr std::int32_t kWorn = 0x04000000;
inline constexpr std::int32_t kEquipped = kInLeftHand | kInRightHand | kWorn;
}  // namespace object_flag

constexpr ObjectType TypeOfPid(std::int32_t pid) {
  return pid == kMarkerPid ? ObjectType::kMisc : static_cast<ObjectType>(pid >> 24);
}

constexpr std::int32_t NumberOfPid(std::int32_t pid) { return pid & 0xFFFFFF; }

constexpr bool IsPlausiblePid(std::int32_t pid) {
  return pid == kMarkerPid || (pid > 0 && pid >> 24 <= 5 && NumberOfPid(pid) < 65536);
}

// Nothing for an item or scenery, which has up to kMostOpenWords: only its prototype tells.
constexpr std::optional<std::size_t> FixedOwnWords(std::int32_t pid) {
  const ObjectType type = TypeOfPid(pid);
  if (type == ObjectType::kItem || type == ObjectType::kScenery) return std::nullopt;
  if (type == ObjectType::kCritter) return 10;
  const bool is_exit_grid = pid >= 0x05000010 && pid <= 0x05000017;
  return is_exit_grid ? 4 : 0;
}

inline constexpr std::size_t kMostOpenWords = 2;

// The player, or anything on a map or in an inventory. Its document owns the bytes.
struct Object {
  ByteSpan record{};
  std::uint8_t* count = nullptr;  // The word before the record of a carried object.
  std::vector<Object*> inventory{};
  std::int32_t elevation = 0;     // The game goes by the list that holds it, not by its record.
  std::int32_t stored_place = 0;  // Place() as it was read.
  bool is_added = false;
  bool is_removed = false;

  std::int32_t Get(std::size_t offset) const { return WordAt(record, offset); }
  void Set(std::size_t offset, std::int64_t word) { SetWordAt(record, offset, word); }

  std::int32_t id() const { return Get(object_at::kId); }
  std::int32_t pid() const { return Get(object_at::kPid); }
  std::int32_t sid() const { return Get(object_at::kSid); }
  std::int32_t tile() const { return Get(object_at::kTile); }
  ObjectType type() const { return TypeOfPid(pid()); }
  std::size_t own_words() const { return (record.size() - object_at::kOwnWords) / kWordSize; }
  bool Has(std::int32_t flag) const { return (Get(object_at::kFlags) & flag) != 0; }

  // Objects are stored in this order.
  std::int32_t Place() const { return elevation << 16 | (tile() + 1); }

  void SetFlags(std::int32_t flags, bool on) {
    Set(object_at::kFlags, (Get(object_at::kFlags) & ~flags) | (on ? flags : 0));
  }

  void SetElevation(std::int32_t to) {
    elevation = to;
    Set(object_at::kElevation, to);
  }

  // What it carries with this flag, if anything.
  const Object* Equipped(std::int32_t flag) const {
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
