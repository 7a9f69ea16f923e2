#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "codec/fallout/script/program.h"
#include "codec/fallout/script/variable_use.h"

namespace wastefs::fallout {

// Where an instruction stands.
struct CodePlace {
  std::size_t procedure = 0;
  std::size_t offset = 0;
  // The innermost branch of an `if` or a loop around it, or else the whole procedure.
  CodeRange branch{};
};

// Chooses, among the messages of a script, the one that the player reads as an instruction runs.
class MessageMatcher {
 public:
  explicit MessageMatcher(std::size_t procedure_count) : procedures_(procedure_count) {}

  // Within a procedure, places must come in order; one that does not is a repeat, and is ignored.
  void AddMessage(const CodePlace& place, ScriptMessage message);
  void AddCall(const CodePlace& place, std::size_t callee);
  void AddOption(ScriptMessage message, std::size_t leads_to);

  // From the same procedure or, if only a few ways lead to that, from one of those.
  std::optional<ScriptMessage> Match(const CodePlace& place) const;
  // From the same procedure only.
  std::optional<ScriptMessage> MatchNearby(const CodePlace& place) const;

 private:
  struct PlacedMessage {
    CodePlace place;
    ScriptMessage message;
  };
  struct ProcedureMessages {
    std::vector<PlacedMessage> shown;
    std::vector<ScriptMessage> options_leading_here;
    std::vector<CodePlace> calls;
  };

  std::vector<ProcedureMessages> procedures_;
};

// The one that says more.
std::optional<ScriptMessage> BetterMessage(const std::optional<ScriptMessage>& first,
                                           const std::optional<ScriptMessage>& second);

}  // namespace wastefs::fallout
