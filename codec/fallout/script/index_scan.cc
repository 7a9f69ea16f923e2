#include "codec/fallout/script/index_scan.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "codec/fallout/script/analysis.h"
#include "codec/fallout/script/opcodes.h"

namespace wastefs::fallout {
namespace {

constexpr int kLongestPlainExpression = 64;

bool CouldBeOpcode(Opcode word) { return (static_cast<int>(word) & 0xFC00) == 0x8000; }

// Whether the push at `offset` is only the last arm of a choice that ends before `use`.
bool EndsChoice(const Program& program, std::size_t offset, std::size_t use) {
  if (program.WordAt(offset - 2) != Opcode::kJump) return false;
  const std::size_t target = static_cast<std::uint32_t>(program.InstructionAt(offset - 8).constant);
  return offset < target && target <= use;
}

// Walks back from the instruction at `use` over `later_arguments`, to the number before them.
// Half of a constant can look like an opcode, and where it may, this gives up.
std::optional<std::int32_t> NumberBefore(const Program& program, Game game, std::size_t use,
                                         int later_arguments) {
  std::size_t offset = use;
  if (PushesConstant(program.WordAt(offset - 2)) || PushesConstant(program.WordAt(offset - 4))) {
    return std::nullopt;
  }
  for (int step = 0; step < kLongestPlainExpression && offset > program.code().begin; ++step) {
    const Opcode last = program.WordAt(offset - 2);
    if (PushesConstant(program.WordAt(offset - 6))) {
      if (CouldBeOpcode(last)) break;
      offset -= 6;
      if (later_arguments-- > 0) continue;
      const Instruction push = program.InstructionAt(offset);
      if (push.opcode != Opcode::kPushInteger || EndsChoice(program, offset, use)) break;
      return push.constant;
    }
    const std::optional<StackEffect> effect = EffectOf(last, game);
    if (!effect || !effect->has_result || later_arguments == 0) break;
    later_arguments += effect->arguments - 1;
    offset -= 2;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::vector<std::int32_t>> PlainIndexes(const Program& program, Game game,
                                                      VariableScope scope) {
  const std::string_view file = AsText(program.file());
  const std::size_t begin = program.code().begin;
  std::vector<std::int32_t> indexes;
  // A read has the index as its only argument, and a write, whose opcode is next, has one more.
  for (const int later_arguments : {0, 1}) {
    const int opcode = static_cast<int>(ReaderOf(scope)) + later_arguments;
    const auto second_byte = static_cast<char>(opcode);
    for (std::size_t at = begin; (at = file.find(second_byte, at + 1)) != std::string_view::npos;) {
      const std::size_t offset = at - 1;
      if ((offset - begin) % 2 != 0 || static_cast<int>(program.WordAt(offset)) != opcode) continue;
      const auto index = NumberBefore(program, game, offset, later_arguments);
      if (!index) return std::nullopt;
      indexes.push_back(*index);
    }
  }
  return indexes;
}

std::optional<std::int32_t> HighestIndex(const Program& program, Game game, VariableScope scope) {
  if (const auto indexes = PlainIndexes(program, game, scope)) {
    return indexes->empty() ? std::nullopt : std::optional(std::ranges::max(*indexes));
  }
  std::optional<std::int32_t> highest;
  for (const VariableUse& use : AnalyzeScript(program, game).uses) {
    if (use.scope == scope) highest = std::max(highest, use.index);
  }
  return highest;
}

}  // namespace wastefs::fallout
