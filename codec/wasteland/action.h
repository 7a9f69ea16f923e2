#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "codec/io/field.h"
#include "codec/io/problem.h"
#include "codec/wasteland/map.h"

// What happens on a map's squares: a table of records for each class of action.
namespace wastefs::wasteland {

enum class ActionClass : std::uint8_t {
  kPrint = 1,
  kCheck = 2,
  kFixedEncounter = 3,
  kMask = 4,
  kLoot = 5,
  kSpecial = 6,
  kDialogue = 8,
  kRadiation = 9,
  kTransition = 10,
  kImpassable = 11,
  kAlter = 12,
  kRandomEncounter = 15,
};

// From here up, the class that a square becomes needs no action number after it.
inline constexpr std::int64_t kFirstBareClass = 0xFD;

inline constexpr Word kActionClassWords[] = {
    {0, "nothing"},           {1, "print"},          {2, "check"},
    {3, "fixed_encounter"},   {4, "mask"},           {5, "loot"},
    {6, "special"},           {8, "dialogue"},       {9, "radiation"},
    {10, "transition"},       {11, "impassable"},    {12, "alter"},
    {15, "random_encounter"}, {0xFD, "as_before_2"}, {0xFE, "as_before"},
    {0xFF, "unchanged"},
};

// Empty for the classes that the game does not use.
std::string_view NameOf(ActionClass action_class);

// A stretch of an action's record.
struct ActionPart {
  enum class Form : std::uint8_t {
    kFields,
    kValue,      // One field, which is a whole entry of its list.
    kBareClass,  // One field, a class, with no room after it for an action number.
    kBytes,      // `size` bytes of unknown meaning, under the name of the one field.
  };

  std::size_t offset = 0;  // In the record.
  std::span<const Field> fields{};
  std::string_view list{};  // Such as "tests"; empty for the record's own fields.
  std::size_t index = 0;    // In the list.
  Form form = Form::kFields;
  std::size_t size = 0;
};

struct ActionRecord {
  std::vector<ActionPart> parts{};
  std::size_t size = 0;
  std::optional<std::size_t> opcode{};  // Of a script.
};

// `room` reaches to the next record, and `scripts` is the map's table of opcodes. Gives nothing if
// the record does not end in its room, as a few of the shipped ones do not.
std::optional<ActionRecord> ParseAction(ActionClass action_class, ByteView room, ByteView scripts);

struct Action {
  std::size_t number = 0;
  std::size_t offset = 0;  // In the map's body.
  ActionRecord record{};
};

struct ActionTable {
  ActionClass action_class{};
  std::vector<Action> actions{};  // Without the empty slots.
};

// By class. The stale offsets of classes that the map does not use give no table.
std::vector<ActionTable> ReadActionTables(Map& map);

// One for each class that squares have, and whose table is absent or cannot be read.
Problems FindMissingTables(const Map& map, const std::vector<ActionTable>& tables);

}  // namespace wastefs::wasteland
