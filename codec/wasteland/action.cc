#include "codec/wasteland/action.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "codec/wasteland/action_fields.h"

namespace wastefs::wasteland {
namespace {

namespace fields = action_fields;
using Fields = std::span<const Field>;
using Form = ActionPart::Form;

constexpr std::uint8_t kEndOfList = 0xFF;
constexpr std::uint8_t kLastEntryBit = 0x80;
constexpr std::uint8_t kCashItem = 0x5E;

// What follows a script's index, by opcode: a digit is that many bytes, 'n' is what the square
// becomes, 'l' is a list, 'L' is four bytes and a list, and '?' is unknown.
constexpr std::string_view kScriptArguments = "l6463?46?3333?1823nn2n22n222233?41422439211L";

// Walks over one record. Past its room it reads only end marks, so every loop ends.
class ActionParser {
 public:
  ActionParser(ByteView room, ByteView scripts) : room_(room), scripts_(scripts) {
    record_.parts.reserve(8);
  }

  std::optional<ActionRecord> Parse(ActionClass action_class) {
    TakeRecord(action_class);
    if (record_.parts.empty() || record_.size > room_.size()) return std::nullopt;
    return std::move(record_);
  }

 private:
  void TakeRecord(ActionClass action_class) {
    switch (action_class) {
      case ActionClass::kPrint:
        return Print();
      case ActionClass::kCheck:
        return Check();
      case ActionClass::kFixedEncounter:
      case ActionClass::kRandomEncounter:
        return Encounter();
      case ActionClass::kMask:
        return Simple(fields::kMask);
      case ActionClass::kLoot:
        return Loot();
      case ActionClass::kSpecial:
        return Special();
      case ActionClass::kDialogue:
        return Dialogue();
      case ActionClass::kRadiation:
        return Simple(fields::kRadiation);
      case ActionClass::kTransition:
        return Simple(fields::kTransition);
      case ActionClass::kImpassable:
        return Simple(fields::kMessage);
      case ActionClass::kAlter:
        return Alter();
    }
  }

  std::uint8_t NextByte() const {
    return record_.size < room_.size() ? room_[record_.size] : kEndOfList;
  }

  bool NextIsLast() const { return (NextByte() & kLastEntryBit) != 0; }

  void Take(Fields part, std::string_view list = {}, std::size_t index = 0,
            Form form = Form::kFields) {
    record_.parts.push_back({record_.size, part, list, index, form});
    std::size_t size = 0;
    for (const Field& field : part) {
      size = std::max(size, field.offset + field.size());
    }
    record_.size += size;
  }

  // These two return the number of entries.
  std::size_t TakeUpToEndMark(Fields entry, std::string_view list, Form form) {
    std::size_t count = 0;
    while (NextByte() != kEndOfList) Take(entry, list, count++, form);
    ++record_.size;
    return count;
  }

  std::size_t TakeThroughLast(Fields entry, std::string_view list, Form form) {
    std::size_t count = 0;
    for (bool last = false; !last; Take(entry, list, count++, form)) last = NextIsLast();
    return count;
  }

  // The room decides whether there is an action number, so that an edit of the class can be undone.
  void TakeNext() {
    if (NextByte() < kFirstBareClass || record_.size + 2 <= room_.size())
      return Take(fields::kNext);
    Take(Fields(fields::kNext).first(1), {}, 0, Form::kBareClass);
  }

  void Simple(Fields head) {
    Take(head);
    TakeNext();
  }

  void Print() {
    TakeThroughLast(fields::kListedMessage, "messages", Form::kValue);
    TakeNext();
  }

  void Check() {
    const bool pair_per_test = (NextByte() & fields::kPairPerTest.mask) != 0;
    Take(fields::kCheck);
    Take(fields::kPass);
    Take(fields::kFail);
    Take(fields::kPenalty);
    const std::size_t tests = TakeUpToEndMark(fields::kTest, "tests", Form::kFields);
    for (std::size_t i = 0; pair_per_test && i < tests; ++i) Take(fields::kNext, "tests", i);
  }

  void Encounter() {
    Take(fields::kEncounter);
    for (std::size_t i = 0; i < 3; ++i) Take(fields::kMonsterGroup, "groups", i);
    Simple(fields::kEncounterFlags);
  }

  void Loot() {
    Take(fields::kNext);
    for (std::size_t i = 0; NextByte() != kEndOfList && NextByte() != 0; ++i) {
      const bool is_money = (NextByte() & 0x7F) == kCashItem;
      Take(is_money ? fields::kLootMoney : fields::kLootItem, "contents", i);
    }
    ++record_.size;
  }

  void Special() {
    const std::uint8_t kind = NextByte();
    if (kind < fields::kBuildings[0].number) return Script(kind);
    if (kind > fields::kBuildings[3].number) return;
    constexpr Fields kDetails[] = {fields::kDoctor, fields::kShop, fields::kLibrary,
                                   fields::kRangerCenter};
    const Fields details = kDetails[kind - fields::kBuildings[0].number];
    Take(fields::kBuilding);
    Take(fields::kNext);
    Take(details);
    if (details.data() == fields::kShop) {
      TakeUpToEndMark(fields::kTradedType, "item_types", Form::kValue);
    } else if (details.data() == fields::kLibrary) {
      TakeUpToEndMark(fields::kTaughtSkill, "skills", Form::kValue);
    }
  }

  void Script(std::size_t index) {
    if (2 * index + 2 > scripts_.size()) return;
    const std::size_t opcode = U16At(scripts_, 2 * index);
    if (opcode >= kScriptArguments.size() || kScriptArguments[opcode] == '?') return;
    const char arguments = kScriptArguments[opcode];
    record_.opcode = opcode;
    Take(fields::kScript);
    if (arguments == 'n') return TakeNext();
    const std::size_t begin = record_.size;
    if (arguments == 'l' || arguments == 'L') {
      if (arguments == 'L') record_.size += 4;
      while (NextByte() != kEndOfList) ++record_.size;
      ++record_.size;
    } else {
      record_.size += static_cast<std::size_t>(arguments - '0');
    }
    record_.parts.push_back({.offset = begin,
                             .fields = fields::kArguments,
                             .form = Form::kBytes,
                             .size = record_.size - begin});
  }

  void Dialogue() {
    Take(fields::kDialogue);
    Take(fields::kCancel);
    const std::size_t answers = TakeThroughLast(fields::kAnswer, "answers", Form::kFields);
    for (std::size_t i = 0; i < answers; ++i) Take(fields::kNext, "answers", i);
    TakeNext();
  }

  void Alter() {
    Take(fields::kMessage);
    bool last = false;
    for (std::size_t i = 0; !last; ++i) {
      last = NextIsLast();
      Take(fields::kAlteredSquare, "squares", i);
      Take(fields::kNext, "squares", i);
    }
    TakeNext();
  }

  ByteView room_;
  ByteView scripts_;
  ActionRecord record_;
};

// A record that is shown as its bytes.
ActionRecord RawAction(std::size_t size) {
  return {.parts = {{.fields = fields::kRawBytes, .form = Form::kBytes, .size = size}},
          .size = size};
}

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
  explicit TableFinder(Map& map) : map_(map), body_(map.body()), sections_(map.sections()) {
    const std::size_t scripts = sections_[MapSections::kScripts];
    if (sections_.Contains(scripts)) {
      scripts_ = body_.first(sections_.EndOf(scripts)).subspan(scripts);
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
  struct Candidate {
    ActionTable table{};
    std::size_t exact_records = 0;  // Those that end just where the next begins.
  };

  std::map<std::size_t, std::vector<ActionClass>> ClassesByOffset() const {
    const bool has_encounters =
        GetNumber(body_.subspan(InfoOffset(map_.edge())), kMaxEncounters) != 0;
    const std::size_t npcs = map_.NpcOffsets().empty() ? 0 : sections_[MapSections::kNpcs];
    std::map<std::size_t, std::vector<ActionClass>> claims;
    for (std::size_t number = 1; number < kActionClassCount; ++number) {
      const auto action_class = static_cast<ActionClass>(number);
      const std::size_t offset = sections_[MapSections::kFirstActionTable + number];
      if (NameOf(action_class).empty() || !sections_.Contains(offset) || offset == npcs ||
          offset == sections_[MapSections::kMonsterNames] ||
          offset == sections_[MapSections::kMonsters] ||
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
    for (std::size_t at = table; at + 2 <= lowest.value_or(sections_.EndOf(table)); at += 2) {
      const std::size_t record = U16At(body_, at);
      if (slots.size() == kMaxActions || (record != 0 && record < at + 2)) return {};
      slots.push_back(sections_.Contains(record) ? record : 0);
      if (slots.back() != 0) lowest = std::min(lowest.value_or(record), record);
    }
    return lowest ? slots : Slots{};
  }

  ByteView RoomAt(std::size_t offset) const {
    const auto next = std::upper_bound(starts_.begin(), starts_.end(), offset);
    const std::size_t end = sections_.EndOf(offset);
    return body_.first(next == starts_.end() ? end : std::min(end, *next)).subspan(offset);
  }

  Candidate ReadAs(const Slots& slots, ActionClass action_class) const {
    Candidate candidate{{action_class}};
    candidate.table.actions.reserve(slots.size());
    for (std::size_t number = 0; number < slots.size(); ++number) {
      if (slots[number] == 0) continue;
      const ByteView room = RoomAt(slots[number]);
      std::optional<ActionRecord> record = ParseAction(action_class, room, scripts_);
      if (record && record->size == room.size()) ++candidate.exact_records;
      candidate.table.actions.push_back(
          {number, slots[number], record ? std::move(*record) : RawAction(room.size())});
    }
    return candidate;
  }

  // Of the classes that share an offset, all but one are stale. The records' lengths are the best
  // evidence, since play and edits change the squares.
  ActionTable ReadAsOwner(const Slots& slots, const std::vector<ActionClass>& classes) const {
    if (classes.size() == 1) return ReadAs(slots, classes.front()).table;
    const ActionClassSet on_squares = ClassesOnSquares(map_);
    std::multimap<std::tuple<std::size_t, bool, bool>, ActionTable> ranked;
    for (const ActionClass action_class : classes) {
      Candidate candidate = ReadAs(slots, action_class);
      ranked.emplace(
          std::tuple(candidate.exact_records, on_squares[static_cast<std::size_t>(action_class)],
                     action_class == ActionClass::kRandomEncounter),
          std::move(candidate.table));
    }
    auto& [rank, best] = *ranked.rbegin();
    if (ranked.count(rank) > 1) {
      for (Action& action : best.actions) action.record = RawAction(RoomAt(action.offset).size());
    }
    return std::move(best);
  }

  Map& map_;
  ByteView body_;
  MapSections sections_;
  ByteView scripts_;
  std::vector<std::size_t> starts_;  // Of every record, sorted.
};

}  // namespace

std::string_view NameOf(ActionClass action_class) {
  for (const Word& word : kActionClassWords) {
    if (word.number == static_cast<std::int64_t>(action_class)) return word.text;
  }
  return {};
}

std::optional<ActionRecord> ParseAction(ActionClass action_class, ByteView room, ByteView scripts) {
  return ActionParser(room, scripts).Parse(action_class);
}

std::vector<ActionTable> ReadActionTables(Map& map) { return TableFinder(map).Find(); }

Problems FindMissingTables(const Map& map, const std::vector<ActionTable>& tables) {
  ActionClassSet lacking = ClassesOnSquares(map);
  for (const ActionTable& table : tables) {
    lacking[static_cast<std::size_t>(table.action_class)] = false;
  }
  Problems problems;
  for (std::size_t number = 1; number < kActionClassCount; ++number) {
    const std::string_view name = NameOf(static_cast<ActionClass>(number));
    if (!lacking[number] || name.empty()) continue;
    problems.push_back(
        {.cause =
             fmt::format("squares have class {:x} ({}), and no table of such actions can be read",
                         number, name),
         .code = Code::kInvalid});
  }
  return problems;
}

}  // namespace wastefs::wasteland
