#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "codec/fallout/script/message_matcher.h"
#include "codec/fallout/script/program.h"
#include "codec/fallout/script/stack_value.h"
#include "codec/fallout/script/variable_use.h"

namespace wastefs::fallout {

// Where an instruction stands, and the call that gave its procedure's arguments, if it has any.
struct UsePlace {
  CodePlace here{};
  std::optional<CodePlace> call{};
  bool never_runs = false;
};

// Takes the uses of one variable, and those in its scope whose index is unknown.
struct UseFilter {
  VariableScope scope = VariableScope::kGlobal;
  std::int32_t index = 0;
};

// Computes with the values on a script's stack, and notes what that does to variables.
class UseRecorder {
 public:
  StackValue Read(const UsePlace& place, VariableScope scope, const StackValue& index);
  void Write(const UsePlace& place, VariableScope scope, const StackValue& index,
             const StackValue& value);
  StackValue Compare(const UsePlace& place, Opcode opcode, const StackValue& left,
                     const StackValue& right);
  StackValue Compute(const UsePlace& place, Opcode opcode, const StackValue& left,
                     const StackValue& right);

  // In the order of the file, with one use for each index and value that is possible.
  std::vector<VariableUse> Finish(const Program& program, const MessageMatcher& messages,
                                  const std::vector<bool>& procedures_that_run,
                                  std::optional<UseFilter> only) const;

 private:
  struct Use {
    UsePlace place;
    VariableScope scope;
    PossibleNumbers indexes;
    VariableAction action;
    PossibleNumbers values{};
    std::string_view value_source{};
    // A later use tells more of it, as a comparison does of the read before it.
    bool is_replaced = false;
  };

  // Puts a use in place of the one that gave `variable`.
  void Replace(const UsePlace& place, const StackValue& variable, VariableAction action,
               const StackValue& operand);

  std::vector<Use> uses_;
};

}  // namespace wastefs::fallout
