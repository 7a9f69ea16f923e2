#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "codec/fallout/script/opcodes.h"

namespace wastefs::fallout {

// The three kinds of variable that a save keeps for scripts.
enum class VariableScope : std::uint8_t { kLocal, kMap, kGlobal };

// The instruction that reads a variable of a scope. The next opcode sets one.
constexpr Opcode ReaderOf(VariableScope scope) {
  return static_cast<Opcode>(static_cast<int>(Opcode::kGetLocal) + 2 * static_cast<int>(scope));
}

// Changes come first.
enum class VariableAction : std::uint8_t {
  kSets,
  kAdds,
  kSubtracts,
  kSetsBits,
  kClearsBits,
  kFlipsBits,
  kEqual,
  kNotEqual,
  kLessOrEqual,
  kGreaterOrEqual,
  kLess,
  kGreater,
  kTestsBits,
  kReads,
};

constexpr bool IsChange(VariableAction action) { return action < VariableAction::kEqual; }

constexpr bool TakesMask(VariableAction action) {
  using enum VariableAction;
  return action == kSetsBits || action == kClearsBits || action == kFlipsBits ||
         action == kTestsBits;
}

// Such as "=", "adds", "==", "&" or "reads".
constexpr std::string_view WordFor(VariableAction action) {
  constexpr std::string_view kWords[] = {
      "=",  "adds", "subtracts", "sets bits", "clears bits", "flips bits", "==",
      "!=", "<=",   ">=",        "<",         ">",           "&",          "reads"};
  return kWords[static_cast<int>(action)];
}

// Something that happens to a script's object. The engine runs the procedure of that name or, if
// there is none, `start`, which can ask for the event's number.
struct ScriptEvent {
  std::string_view procedure;
  std::int32_t number;
};
inline constexpr ScriptEvent kOnDamage{"damage_p_proc", 14};
inline constexpr ScriptEvent kOnDeath{"destroy_p_proc", 18};

// A text of the game's dialogue files.
struct ScriptMessage {
  // From what says most about a change to what says least.
  enum class Kind : std::uint8_t {
    kReply,     // Said to the player in a dialogue.
    kShown,     // In the message window, or floating over someone.
    kOption,    // Said by the player.
    kFragment,  // The beginning of a text that the script puts together.
  };

  // The file is that of the script on this line of scripts.lst, counted from 1.
  std::int32_t script_line = 0;
  std::int32_t id = 0;
  Kind kind = Kind::kReply;
};

// One thing that a script does with a variable.
struct VariableUse {
  VariableScope scope = VariableScope::kGlobal;
  // Absent if it is known only when the script runs.
  std::optional<std::int32_t> index{};
  VariableAction action = VariableAction::kReads;
  // What is assigned, added or compared, or the mask of the bits. Absent like the index.
  std::optional<std::int32_t> value{};
  // For some absent values, what they are, such as "the game's time".
  std::string_view value_source{};
  std::string procedure{};
  // For a procedure that takes arguments: the one that gave them.
  std::string caller{};
  // For a change: what the player reads as it happens.
  std::optional<ScriptMessage> message{};
  // It stands behind a test such as `if (0 == 1)`, or in a procedure that nothing leads to.
  bool never_runs = false;
};

}  // namespace wastefs::fallout
