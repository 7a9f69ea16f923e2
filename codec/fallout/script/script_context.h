#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/script/message_matcher.h"
#include "codec/fallout/script/program.h"
#include "codec/fallout/script/stack_value.h"
#include "codec/fallout/script/use_recorder.h"
#include "codec/fallout/script/variable_use.h"

namespace wastefs::fallout {

inline constexpr std::size_t kDeepestStack = 128;

// What the walks through one script's procedures share.
struct ScriptContext {
  struct ProcedureFacts {
    std::vector<std::size_t> loop_heads;  // In falling order.
    std::bitset<kDeepestStack> assigned_temporaries;
    std::vector<std::size_t> leads_to;  // By calls and by options in dialogues.
    bool may_lead_anywhere = false;
    bool was_followed = false;
    bool has_other_calls = false;
  };

  ScriptContext(const Program& script, Game its_game);

  // For a call that cannot be followed, whose arguments may therefore be anything.
  void NoteOtherCall(std::size_t procedure) {
    if (!std::exchange(procedures[procedure].has_other_calls, true)) {
      with_any_arguments.push_back(procedure);
    }
  }

  // A call or an option, which leads to a procedure that may be unknown.
  void NoteLink(const UsePlace& from, std::optional<std::size_t> to);
  // Headers give many scripts procedures that nothing leads to.
  std::vector<bool> ProceduresThatRun() const;

  const Program& program;
  Game game;
  std::optional<ScriptEvent> event;  // If only one is of interest.
  // The values of the declared variables that nothing assigns.
  std::vector<StackValue> declared;
  std::vector<ProcedureFacts> procedures;
  std::vector<std::size_t> with_any_arguments;  // Procedures still to be followed so.
  std::size_t bytes_left_to_follow;
  UseRecorder recorder;
  MessageMatcher messages;
  std::vector<std::size_t> unknown_instructions;
};

}  // namespace wastefs::fallout
