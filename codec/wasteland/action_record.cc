#include "codec/wasteland/action_record.h"

#include <algorithm>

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
    switch (action_class) {
      case ActionClass::kPrint:
        Print();
        break;
      case ActionClass::kCheck:
        Check();
        break;
      case ActionClass::kFixedEncounter:
      case ActionClass::kRandomEncounter:
        Encounter();
        break;
      case ActionClass::kMask:
        Simple(fields::kMask);
        break;
      case ActionClass::kLoot:
        Loot();
        break;
      case ActionClass::kSpecial:
        Special();
        break;
      case ActionClass::kDialogue:
        Dialogue();
        break;
      case ActionClass::kRadiation:
        Simple(fields::kRadiation);
        break;
      case ActionClass::kTransition:
        Simple(fields::kTransition);
        break;
      case ActionClass::kImpassable:
        Simple(fields::kMessage);
        break;
      case ActionClass::kAlter:
        Alter();
        break;
    }
    if (record_.parts.empty() || record_.size > room_.size()) return std::nullopt;
    return std::move(record_);
  }

 private:
  std::uint8_t NextByte() const {
    return record_.size < room_.size() ? room_[record_.size] : kEndOfList;
  }

  bool NextIsLast() const { return (NextByte() & kLastEntryBit) != 0; }

  void Take(Fields part, std::string_view list = {}, std::size_t index = 0,
            Form form = Form::kFields) {
    record_.parts.push_back({record_.size, part, list, index, form});
    std::size_t size = 0;
    for (const Field& field : part) {
      size = std::max(
          size, field.offset + (field.text_size != 0 ? field.text_size : field.storage.width));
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
    const std::size_t opcode = WordAt(scripts_, 2 * index);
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

ActionRecord RawAction(std::size_t size) {
  return {.parts = {{.fields = fields::kRawBytes, .form = Form::kBytes, .size = size}},
          .size = size};
}

}  // namespace wastefs::wasteland
