#include "codec/fallout/script/use_recorder.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>

namespace wastefs::fallout {
namespace {

std::string_view SourceOfValue(const StackValue& value) {
  if (value.IsPlainVariable()) return "another variable";
  if (value.kind != StackValue::Kind::kResult) return {};
  switch (static_cast<Opcode>(value.detail)) {
    case Opcode::kRandom:
      return "a random number";
    case Opcode::kSelfObject:
      return "the address of the script's object";
    case Opcode::kTileOfObject:
      return "an object's tile";
    case Opcode::kGameTime:
      return "the game's time";
    case Opcode::kGameSeconds:
      return "the game's time in seconds";
    case Opcode::kCurrentMap:
      return "the current map";
    default:
      return {};
  }
}

// The comparisons have the same order as their opcodes.
VariableAction ComparisonFor(Opcode opcode) {
  return static_cast<VariableAction>(static_cast<int>(VariableAction::kEqual) +
                                     static_cast<int>(opcode) - static_cast<int>(Opcode::kEqual));
}

VariableAction WithSidesSwapped(VariableAction comparison) {
  using enum VariableAction;
  for (const auto& [one, other] : {std::pair(kLess, kGreater), {kLessOrEqual, kGreaterOrEqual}}) {
    if (comparison == one) return other;
    if (comparison == other) return one;
  }
  return comparison;
}

// What `x = x OPCODE y` does to x.
std::optional<VariableAction> ChangeBy(Opcode opcode) {
  switch (opcode) {
    case Opcode::kAdd:
      return VariableAction::kAdds;
    case Opcode::kSubtract:
      return VariableAction::kSubtracts;
    case Opcode::kBitOr:
      return VariableAction::kSetsBits;
    case Opcode::kBitAnd:
      return VariableAction::kClearsBits;
    case Opcode::kBitXor:
      return VariableAction::kFlipsBits;
    default:
      return std::nullopt;
  }
}

// Each of the numbers, or one that is absent.
template <class Visit>
void ForEachPossible(const PossibleNumbers& numbers, Visit visit) {
  if (!numbers.is_known()) visit(std::nullopt);
  for (const std::int32_t number : numbers) visit(number);
}

}  // namespace

StackValue UseRecorder::Read(const UsePlace& place, VariableScope scope, const StackValue& index) {
  uses_.push_back({place, scope, index.AsNumbers(), VariableAction::kReads});
  return {.kind = StackValue::Kind::kVariable,
          .detail = static_cast<std::int32_t>(uses_.size() - 1)};
}

void UseRecorder::Replace(const UsePlace& place, const StackValue& variable, VariableAction action,
                          const StackValue& operand) {
  Use& read = uses_[static_cast<std::size_t>(variable.detail)];
  read.is_replaced = true;
  uses_.push_back(
      {place, read.scope, read.indexes, action, operand.AsNumbers(), SourceOfValue(operand)});
}

void UseRecorder::Write(const UsePlace& place, VariableScope scope, const StackValue& index,
                        const StackValue& value) {
  const PossibleNumbers indexes = index.AsNumbers();
  if (value.change && indexes.is_known()) {
    const Use& read = uses_[static_cast<std::size_t>(value.detail)];
    if (read.scope == scope && read.indexes == indexes) {
      return Replace(place, value, *value.change, StackValue::Of(value.numbers));
    }
  }
  uses_.push_back(
      {place, scope, indexes, VariableAction::kSets, value.AsNumbers(), SourceOfValue(value)});
}

StackValue UseRecorder::Compare(const UsePlace& place, Opcode opcode, const StackValue& left,
                                const StackValue& right) {
  const VariableAction comparison = ComparisonFor(opcode);
  if (left.IsPlainVariable()) Replace(place, left, comparison, right);
  if (right.IsPlainVariable()) Replace(place, right, WithSidesSwapped(comparison), left);
  return StackValue::Of(left.AsNumbers().Compute(opcode, right.AsNumbers()));
}

StackValue UseRecorder::Compute(const UsePlace& place, Opcode opcode, const StackValue& left,
                                const StackValue& right) {
  using Kind = StackValue::Kind;
  if (left.IsText() || right.IsText()) {
    StackValue text = left.IsText() ? left : right;
    text.kind = Kind::kFragment;
    return text;
  }
  const bool variable_is_right = left.kind != Kind::kVariable && opcode != Opcode::kSubtract;
  StackValue variable = variable_is_right ? right : left;
  const StackValue& operand = variable_is_right ? left : right;
  const std::optional<VariableAction> change = ChangeBy(opcode);
  if (variable.kind != Kind::kVariable || !change) {
    return StackValue::Of(left.AsNumbers().Compute(opcode, right.AsNumbers()));
  }

  PossibleNumbers amount = operand.AsNumbers();
  if (opcode == Opcode::kBitAnd) {
    amount = amount.Compute(Opcode::kBitXor, PossibleNumbers(-1));
    if (!variable.change) {
      // It is a test, unless the result goes back into the variable.
      Replace(place, variable, VariableAction::kTestsBits, operand);
      variable.detail = static_cast<std::int32_t>(uses_.size() - 1);
    }
  }
  if (variable.change) {
    if (variable.change != change) return {};
    const Opcode sum = opcode == Opcode::kSubtract ? Opcode::kAdd
                       : opcode == Opcode::kBitAnd ? Opcode::kBitOr
                                                   : opcode;
    amount = variable.numbers.Compute(sum, amount);
  }
  variable.change = change;
  variable.numbers = amount;
  return variable;
}

std::vector<VariableUse> UseRecorder::Finish(const Program& program, const MessageMatcher& messages,
                                             const std::vector<bool>& procedures_that_run,
                                             std::optional<UseFilter> only) const {
  struct Case {
    const Use* use;
    std::optional<std::int32_t> index;
    std::optional<std::int32_t> value;
    bool never_runs;

    auto Key() const {
      return std::tuple(use->place.here.offset, use->scope, index, use->action, value);
    }
  };
  std::vector<Case> cases;
  for (const Use& use : uses_) {
    if (use.is_replaced || (only && use.scope != only->scope)) continue;
    const bool never_runs = use.place.never_runs ||
                            !procedures_that_run[use.place.call.value_or(use.place.here).procedure];
    // As when it computes: if both vary, not every pair need occur.
    const bool has_pairs = use.indexes.Only() || !use.indexes.is_known() || use.values.Only();
    ForEachPossible(use.indexes, [&](std::optional<std::int32_t> index) {
      if (only && index && index != only->index) return;
      ForEachPossible(has_pairs ? use.values : PossibleNumbers(),
                      [&](std::optional<std::int32_t> value) {
                        cases.push_back({&use, index, value, never_runs});
                      });
    });
  }
  // A procedure that takes arguments was followed once for each call.
  std::ranges::stable_sort(cases, {},
                           [](const Case& one) { return std::pair(one.Key(), one.never_runs); });
  const auto is_same = [](const Case& one, const Case& other) { return one.Key() == other.Key(); };
  cases.erase(std::unique(cases.begin(), cases.end(), is_same), cases.end());

  std::vector<VariableUse> uses;
  uses.reserve(cases.size());
  for (const auto& [use, index, value, never_runs] : cases) {
    const CodePlace& here = use->place.here;
    const std::optional<CodePlace>& call = use->place.call;
    VariableUse& added =
        uses.emplace_back(VariableUse{use->scope, index, use->action, value, use->value_source});
    added.procedure = program.procedures()[here.procedure].name;
    added.never_runs = never_runs;
    if (call) added.caller = program.procedures()[call->procedure].name;
    if (!IsChange(use->action)) continue;
    added.message = call ? BetterMessage(messages.Match(*call), messages.MatchNearby(here))
                         : messages.Match(here);
  }
  return uses;
}

}  // namespace wastefs::fallout
