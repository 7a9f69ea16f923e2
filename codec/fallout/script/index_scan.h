#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/script/program.h"
#include "codec/fallout/script/variable_use.h"

// Which variables a script touches, found many times faster than what it does with them.
namespace wastefs::fallout {

// The index at each read and write in a scope, if all of them are plainly numbers. Otherwise only
// AnalyzeScript can tell.
std::optional<std::vector<std::int32_t>> PlainIndexes(const Program& program, Game game,
                                                      VariableScope scope);

// The highest of those that are known without running the script.
std::optional<std::int32_t> HighestIndex(const Program& program, Game game, VariableScope scope);

}  // namespace wastefs::fallout
