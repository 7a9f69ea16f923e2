#include "codec/wasteland/action_tables.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

namespace wastefs::wasteland {
namespace {

constexpr std::size_t kMaxActions = 256;  // A square names one in a byte.

// The offsets of a table's records, with 0 for an empty slot.
using Slots = std::vector<std::size_t>;

using ActionClassSet = std::array<bool, kActionClassCount>;

ActionClassSet ClassesOnSquares(const Map& map) {
  ActionClassSet classes{};
  for (std::size_t square = 0; square < map.edge() * map.edge(); ++square) {
    classes[map.ActionClassAt(square)] = true;
  }
  return classes;
}

class TableFinder {
 public:
  explicit TableFinder(Map& map) : map_(map), body_(map.body()), directory_(map.directory()) {
    const std::size_t scripts = directory_[MapDirectory::kScripts];
    if (directory_.Contains(scripts)) {
      scripts_ = body_.first(directory_.EndOf(scripts)).subspan(scripts);
    }
  }

  std::vector<ActionTable> Find() {
    const std::map<std::size_t, std::vector<ActionClass>> claims = ClassesByOffset();
    std::map<std::size_t, Slots> slots;
    for (const auto& [offset, classes] : claims) {
      slots[offset] = ReadSlots(offset);
      starts_.insert(starts_.end(), slots[offset].begin(), slots[offset].end());
    }
    std::sort(starts_.begin(), starts_.end());
    std::vector<ActionTable> tables;
    for (const auto& [offset, classes] : claims) {
      if (!slots[offset].empty()) tables.push_back(ReadAsOwner(slots[offset], classes));
    }
    std::sort(tables.begin(), tables.end(), [](const auto& left, const auto& right) {
      return left.action_class < right.action_class;
    });
    return tables;
  }

 private:
  // How well a table reads as one class.
  struct Reading {
    ActionTable table{};
    std::size_t exact_records = 0;  // Those that end just where the next begins.
  };

  std::map<std::size_t, std::vector<ActionClass>> ClassesByOffset() const {
    const bool has_encounters =
        GetNumber(body_.subspan(InfoOffset(map_.edge())), kMaxEncounters) != 0;
    const std::size_t npcs = map_.NpcOffsets().empty() ? 0 : directory_[MapDirectory::kNpcs];
    std::map<std::size_t, std::vector<ActionClass>> claims;
    for (std::size_t number = 1; number < kActionClassCount; ++number) {
      const auto action_class = static_cast<ActionClass>(number);
      const std::size_t offset = directory_[MapDirectory::kFirstActionTable + number];
      if (NameOf(action_class).empty() || !directory_.Contains(offset) || offset == npcs ||
          offset == directory_[MapDirectory::kMonsterNames] ||
          offset == directory_[MapDirectory::kMonsters] ||
          (action_class == ActionClass::kRandomEncounter && !has_encounters)) {
        continue;
      }
      claims[offset].push_back(action_class);
    }
    return claims;
  }

  // A table has no count: it ends at its lowest record. Empty if these bytes are no table.
  Slots ReadSlots(std::size_t table) const {
    Slots slots;
    std::optional<std::size_t> lowest;
    for (std::size_t at = table; at + 2 <= lowest.value_or(directory_.EndOf(table)); at += 2) {
      const std::size_t record = WordAt(body_, at);
      if (slots.size() == kMaxActions || (record != 0 && record < at + 2)) return {};
      slots.push_back(directory_.Contains(record) ? record : 0);
      if (slots.back() != 0) lowest = std::min(lowest.value_or(record), record);
    }
    return lowest ? slots : Slots{};
  }

  ByteView RoomAt(std::size_t offset) const {
    const auto next = std::upper_bound(starts_.begin(), starts_.end(), offset);
    const std::size_t end = directory_.EndOf(offset);
    return body_.first(next == starts_.end() ? end : std::min(end, *next)).subspan(offset);
  }

  Reading ReadAs(const Slots& slots, ActionClass action_class) const {
    Reading reading{{action_class}};
    reading.table.actions.reserve(slots.size());
    for (std::size_t number = 0; number < slots.size(); ++number) {
      if (slots[number] == 0) continue;
      const ByteView room = RoomAt(slots[number]);
      std::optional<ActionRecord> record = ParseAction(action_class, room, scripts_);
      if (record && record->size == room.size()) ++reading.exact_records;
      reading.table.actions.push_back(
          {number, slots[number], record ? std::move(*record) : RawAction(room.size())});
    }
    return reading;
  }

  // Of the classes that share an offset, all but one are stale. The records' lengths are the best
  // witness, since play and edits change the squares.
  ActionTable ReadAsOwner(const Slots& slots, const std::vector<ActionClass>& classes) const {
    if (classes.size() == 1) return ReadAs(slots, classes.front()).table;
    const ActionClassSet on_squares = ClassesOnSquares(map_);
    std::multimap<std::tuple<std::size_t, bool, bool>, ActionTable> ranked;
    for (const ActionClass action_class : classes) {
      Reading reading = ReadAs(slots, action_class);
      ranked.emplace(
          std::tuple(reading.exact_records, on_squares[static_cast<std::size_t>(action_class)],
                     action_class == ActionClass::kRandomEncounter),
          std::move(reading.table));
    }
    auto& [rank, best] = *ranked.rbegin();
    if (ranked.count(rank) > 1) {
      for (Action& action : best.actions) action.record = RawAction(RoomAt(action.offset).size());
    }
    return std::move(best);
  }

  Map& map_;
  ByteView body_;
  MapDirectory directory_;
  ByteView scripts_;
  std::vector<std::size_t> starts_;  // Of every record, sorted.
};

}  // namespace

std::vector<ActionTable> ReadActionTables(Map& map) { return TableFinder(map).Find(); }

std::vector<ActionClass> ClassesLackingTable(Map& map) {
  ActionClassSet lacking = ClassesOnSquares(map);
  for (const ActionTable& table : ReadActionTables(map)) {
    lacking[static_cast<std::size_t>(table.action_class)] = false;
  }
  std::vector<ActionClass> classes;
  for (std::size_t number = 1; number < kActionClassCount; ++number) {
    const auto action_class = static_cast<ActionClass>(number);
    if (lacking[number] && !NameOf(action_class).empty()) classes.push_back(action_class);
  }
  return classes;
}

}  // namespace wastefs::wasteland
