#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/script/program.h"
#include "codec/fallout/script/use_recorder.h"
#include "codec/fallout/script/variable_use.h"

namespace wastefs::fallout {

struct ScriptAnalysis {
  std::vector<VariableUse> uses{};
  // Instructions whose effect is unknown. Around each, indexes and values may be absent.
  std::size_t unknown_instructions = 0;
};

// Follows the stack through every procedure. It takes any code, in time proportional to its size.
// With an event, all that this does not lead to counts as never running.
ScriptAnalysis AnalyzeScript(const Program& program, Game game,
                             std::optional<UseFilter> only = std::nullopt,
                             std::optional<ScriptEvent> event = std::nullopt);

}  // namespace wastefs::fallout
