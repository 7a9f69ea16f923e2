#include "codec/fallout/script/index_scan.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "codec/fallout/script/analysis.h"
#include "codec/fallout/script/opcodes.h"
#include "codec/fallout/script/stack_value.h"

namespace wastefs::fallout {
namespace {

constexpr int kLongestPlainExpression = 64;

bool CouldBeOpcode(Opcode word) { return (static_cast<int>(word) & 0xFC00) == 0x8000; }

// Reads the arguments of the instruction at `use` from the last to the first. Half of a constant
// can look like an opcode, and where it may, this gives up.
class BackwardReader {
 public:
  BackwardReader(const Program& program, Game game, std::size_t use)
      : program_(program), game_(game), use_(use), offset_(use) {
    if (PushesConstant(program.WordAt(use - 2)) || PushesConstant(program.WordAt(use - 4)))
      steps_left_ = 0;
  }

  bool SkipArguments(int count) {
    while (count > 0) {
      const Opcode opcode = StepBack().opcode;
      const auto effect = PushesConstant(opcode) ? StackEffect{0, true} : EffectOf(opcode, game_);
      if (!effect || !effect->has_result) return false;
      count += effect->arguments - 1;
    }
    return true;
  }

  // An argument that is a number, or arithmetic on numbers as macros leave it.
  PossibleNumbers TakeNumber() {
    const Instruction last = StepBack();
    if (last.opcode == Opcode::kPushInteger) {
      return EndsChoice() ? PossibleNumbers() : PossibleNumbers(last.constant);
    }
    if (last.opcode == Opcode::kNegate)
      return TakeNumber().Compute(Opcode::kMultiply, PossibleNumbers(-1));
    if (last.opcode < Opcode::kAdd || last.opcode > Opcode::kMultiply) return {};
    const PossibleNumbers right = TakeNumber();
    return TakeNumber().Compute(last.opcode, right);
  }

 private:
  // Gives no opcode where it is in doubt.
  Instruction StepBack() {
    const bool is_push = PushesConstant(program_.WordAt(offset_ - 6));
    if (offset_ <= program_.code().begin ||
        (is_push && CouldBeOpcode(program_.WordAt(offset_ - 2)))) {
      steps_left_ = 0;
    }
    if (steps_left_ == 0) return {};
    --steps_left_;
    offset_ -= is_push ? 6 : 2;
    return program_.InstructionAt(offset_);
  }

  // Whether the instruction here begins only the last arm of a choice that ends before the use.
  bool EndsChoice() const {
    if (program_.WordAt(offset_ - 2) != Opcode::kJump) return false;
    const std::size_t target =
        static_cast<std::uint32_t>(program_.InstructionAt(offset_ - 8).constant);
    return offset_ < target && target <= use_;
  }

  const Program& program_;
  Game game_;
  std::size_t use_;
  std::size_t offset_;
  int steps_left_ = kLongestPlainExpression;
};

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
      BackwardReader reader(program, game, offset);
      const auto index =
          reader.SkipArguments(later_arguments) ? reader.TakeNumber().Only() : std::nullopt;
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
