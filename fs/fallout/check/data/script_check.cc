#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "codec/fallout/script/analysis.h"
#include "codec/fallout/script/index_scan.h"
#include "codec/io/path.h"
#include "fs/fallout/check/data/checked_game.h"

namespace wastefs::fallout::world {
namespace {

// The use of the highest variable past `count`, in code that can run.
std::optional<VariableUse> UsePastCount(const Program& program, Game game, VariableScope scope,
                                        std::optional<std::size_t> count) {
  if (!count) return std::nullopt;
  const auto first_missing = static_cast<std::int64_t>(*count);
  if (HighestIndex(program, game, scope).value_or(-1) < first_missing) return std::nullopt;
  std::optional<VariableUse> highest;
  for (const VariableUse& use : AnalyzeScript(program, game).uses) {
    if (use.scope != scope || use.never_runs || use.index.value_or(-1) < first_missing) continue;
    if (!highest || use.index > highest->index) highest = use;
  }
  return highest;
}

// Its owner then travels, and may use the variables of any map.
bool CanJoinParty(const Program& program) {
  constexpr int kPartyAdd = 0x8124;
  for (std::size_t at = program.code().begin; at < program.code().end;) {
    const Instruction instruction = program.InstructionAt(at);
    if (static_cast<int>(instruction.opcode) == kPartyAdd) return true;
    at = instruction.next;
  }
  return false;
}

}  // namespace

void CheckScriptFile(const Notes& notes, std::string_view path, ByteView bytes, CheckedGame& game) {
  const Program program(bytes);
  const Game engine = game.files().game().value_or(Game::kFallout2);
  if (const auto use =
          UsePastCount(program, engine, VariableScope::kGlobal, game.Count(kGlobalsPath))) {
    game.CheckGlobal(notes.At(0, use->procedure), use->index.value_or(0));
  }
  const std::string_view file = BaseName(path);
  const std::string name(file.substr(0, file.rfind('.')));
  if (const auto [map, count] = game.VariablesFor(name); count != SIZE_MAX) {
    const auto use = UsePastCount(program, engine, VariableScope::kMap, count);
    if (use && !CanJoinParty(program)) {
      notes.At(0, use->procedure)
          .AddText(Severity::kGarbled,
                   fmt::format("there is no map variable {}", use->index.value_or(0)),
                   fmt::format("; its map, {}, has {}, from 0", map, count));
    }
  }
  const std::optional<std::size_t> locals = game.LocalCount(name);
  if (const auto use = UsePastCount(program, engine, VariableScope::kLocal, locals)) {
    notes.At(0, use->procedure)
        .Add(Severity::kGarbled,
             "it uses local {}, but scripts.lst gives it local_vars={}, so that is no variable of "
             "its own",
             use->index.value_or(0), locals.value_or(0));
  }
}

}  // namespace wastefs::fallout::world
