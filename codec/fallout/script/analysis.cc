#include "codec/fallout/script/analysis.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "codec/fallout/script/message_matcher.h"
#include "codec/fallout/script/opcodes.h"
#include "codec/fallout/script/script_context.h"
#include "codec/fallout/script/stack_value.h"
#include "codec/fallout/script/use_recorder.h"

namespace wastefs::fallout {
namespace {

// These keep the work in proportion. Past one of them, values become unknown.
constexpr std::size_t kMostAssignedDeclared = 16;
constexpr std::size_t kMostOpenJumps = 128;
constexpr int kDeepestCall = 4;

// What holds at one point of a procedure, however the code came there.
struct MachineState {
  std::vector<StackValue> stack;
  // The declared variables that the procedure has assigned since it last called another.
  std::vector<std::pair<std::int32_t, StackValue>> assigned;

  StackValue* FindAssigned(std::int32_t number) {
    for (auto& [other, value] : assigned) {
      if (other == number) return &value;
    }
    return nullptr;
  }

  void Merge(MachineState& other) {
    stack.resize(std::min(stack.size(), other.stack.size()));
    for (std::size_t i = 0; i < stack.size(); ++i) stack[i].Merge(other.stack[i]);
    for (auto& [number, value] : assigned) {
      const StackValue* theirs = other.FindAssigned(number);
      value.Merge(theirs != nullptr ? *theirs : StackValue());
    }
  }
};

// One pass over a procedure, in the order of its code. Each jump forward carries the state to its
// target, and a loop forgets what it may change, so no instruction needs a second visit.
class ProcedureWalk {
 public:
  ProcedureWalk(ScriptContext& script, std::size_t procedure, std::vector<StackValue> arguments,
                const UsePlace* call = nullptr, int depth = 0)
      : script_(script),
        code_(script.program.procedures()[procedure].code),
        place_{{procedure, code_.begin, code_}},
        is_reached_(call == nullptr || !call->never_runs),
        depth_(depth),
        state_{std::move(arguments), {}},
        loop_heads_(script.procedures[procedure].loop_heads) {
    script.procedures[procedure].was_followed = true;
    if (call != nullptr) place_.call = call->call.value_or(call->here);
  }

  // Gives what the procedure returns.
  StackValue Run() {
    for (next_ = code_.begin; next_ < code_.end;) {
      place_.here.offset = next_;
      Arrive();
      place_.never_runs = !is_reached_ && !has_lost_jump_;
      const Instruction instruction = script_.program.InstructionAt(next_);
      next_ = instruction.next;
      Execute(instruction);
    }
    return result_.value_or(StackValue());
  }

 private:
  struct OpenJump {
    std::size_t target;
    MachineState state;
  };

  // To be filled in where it lies, which is faster than copying a value there.
  StackValue& PushUnknown() {
    // Values that nobody takes pile up, and the topmost are the ones that matter.
    if (state_.stack.size() == kDeepestStack) {
      state_.stack.clear();
      state_.stack.resize(kDeepestStack / 2);
      has_temporaries_ = false;
    }
    return state_.stack.emplace_back();
  }

  void Push(const StackValue& value) { PushUnknown() = value; }

  void Drop(std::size_t count) {
    state_.stack.resize(state_.stack.size() - std::min(count, state_.stack.size()));
  }

  // From the top, which is at depth 0. It lasts until the stack changes.
  const StackValue& Peek(std::size_t depth = 0) const {
    static constexpr StackValue kUnknown;
    const std::size_t size = state_.stack.size();
    return depth < size ? state_.stack[size - 1 - depth] : kUnknown;
  }

  StackValue Pop() {
    const StackValue value = Peek();
    Drop(1);
    return value;
  }

  // Puts an operation's result in place of its operands.
  void Reduce(std::size_t operands, const StackValue& result) {
    Drop(operands);
    Push(result);
  }

  // A number that is less than `limit`.
  std::optional<std::size_t> PopIndex(std::size_t limit) {
    const std::size_t number = static_cast<std::uint32_t>(Peek().AsNumber().value_or(-1));
    Drop(1);
    return number < limit ? std::optional(number) : std::nullopt;
  }

  StackValue* PopTemporary() {
    const auto slot = PopIndex(state_.stack.empty() ? 0 : state_.stack.size() - 1);
    return slot && has_temporaries_ ? &state_.stack[*slot] : nullptr;
  }

  void Arrive() {
    const std::size_t offset = place_.here.offset;
    for (; !jumps_.empty() && jumps_.back().target <= offset; jumps_.pop_back()) {
      if (is_reached_) {
        state_.Merge(jumps_.back().state);
      } else {
        state_ = std::move(jumps_.back().state);
      }
      is_reached_ = true;
    }
    for (; place_.here.branch.end <= offset; outer_branches_.pop_back()) {
      place_.here.branch = outer_branches_.back();
    }
    for (; !loop_heads_.empty() && loop_heads_.back() <= offset; loop_heads_.pop_back()) {
      const auto& assigned = script_.procedures[place_.here.procedure].assigned_temporaries;
      for (std::size_t i = 0; i < state_.stack.size(); ++i) {
        if (assigned[i]) state_.stack[i] = {};
      }
      state_.assigned.clear();
    }
  }

  // The code from the next instruction up to `end` does not always run.
  void OpenBranch(std::size_t end) {
    CodeRange& branch = place_.here.branch;
    for (; branch.end <= next_ && !outer_branches_.empty(); outer_branches_.pop_back()) {
      branch = outer_branches_.back();
    }
    if (end <= next_) return;
    outer_branches_.push_back(branch);
    branch = {next_, std::min(end, branch.end)};
  }

  void JumpTo(std::optional<std::size_t> target) {
    has_lost_jump_ |= is_reached_ && (!target || jumps_.size() == kMostOpenJumps);
    if (!target || *target < next_) return;
    OpenBranch(*target);
    const auto later = std::partition_point(jumps_.begin(), jumps_.end(),
                                            [&](const auto& jump) { return jump.target > target; });
    if (later != jumps_.end() && later->target == target) {
      if (is_reached_) later->state.Merge(state_);
    } else if (is_reached_ && jumps_.size() < kMostOpenJumps) {
      jumps_.insert(later, {*target, state_});
    }
  }

  // Jumps if the condition on the stack is false.
  void JumpUnless(bool keeps_target) {
    const std::optional<bool> holds = PopTruth();
    const StackValue target = Peek();
    const bool was_reached = std::exchange(is_reached_, is_reached_ && holds != true);
    JumpTo(PopIndex(code_.end));
    is_reached_ = was_reached && holds != false;
    if (keeps_target) Push(target);
  }

  void Call() {
    const auto& procedures = script_.program.procedures();
    const auto callee = PopIndex(procedures.size());
    const auto count = PopIndex(state_.stack.size());
    script_.NoteLink(place_, callee);
    if (!count) return Forget();
    const auto first = state_.stack.end() - static_cast<std::ptrdiff_t>(*count);
    StackValue result;
    if (callee && *count == 0) script_.messages.AddCall(place_.here, *callee);
    if (callee && *count != 0) {
      const std::size_t size = procedures[*callee].code.end - procedures[*callee].code.begin;
      if (depth_ < kDeepestCall && size <= script_.bytes_left_to_follow) {
        script_.bytes_left_to_follow -= size;
        result =
            ProcedureWalk(script_, *callee, {first, state_.stack.end()}, &place_, depth_ + 1).Run();
      } else {
        script_.NoteOtherCall(*callee);
      }
    }
    state_.stack.erase(first, state_.stack.end());
    state_.assigned.clear();
    Push(result);
  }

  // After an instruction that may have taken any number of values.
  void Forget() {
    script_.unknown_instructions.push_back(place_.here.offset);
    std::fill(state_.stack.begin(), state_.stack.end(), StackValue());
    Push({});
  }

  void FetchDeclared() {
    const auto number = PopIndex(script_.declared.size());
    if (!number) return Push({});
    const StackValue* assigned = state_.FindAssigned(static_cast<std::int32_t>(*number));
    Push(assigned != nullptr ? *assigned : script_.declared[*number]);
  }

  void StoreDeclared() {
    const std::int32_t number = Pop().AsNumber().value_or(-1);
    const StackValue value = Pop();
    if (StackValue* assigned = state_.FindAssigned(number)) {
      *assigned = value;
    } else if (state_.assigned.size() < kMostAssignedDeclared) {
      state_.assigned.emplace_back(number, value);
    }
  }

  // A message is given either as a text, or as a script's line and an id.
  StackValue PopMessage() {
    const StackValue id = Pop();
    const std::optional<std::int32_t> line = Pop().AsNumber();
    if (id.IsText()) return id;
    if (!line || id.kind == StackValue::Kind::kVariable || !id.numbers.is_known()) return {};
    return {.kind = StackValue::Kind::kMessage, .detail = *line, .numbers = id.numbers};
  }

  void Show(const StackValue& text, ScriptMessage::Kind kind) {
    if (!text.IsText() || place_.never_runs) return;
    if (kind == ScriptMessage::Kind::kShown && text.kind == StackValue::Kind::kFragment) {
      kind = ScriptMessage::Kind::kFragment;
    }
    script_.messages.AddMessage(place_.here, {text.detail, *text.numbers.begin(), kind});
  }

  void OfferOption() {
    Pop();  // The reaction.
    const auto leads_to = PopIndex(script_.procedures.size());
    const StackValue text = PopMessage();
    script_.NoteLink(place_, leads_to);
    if (!leads_to || !text.IsText()) return;
    script_.messages.AddOption({text.detail, *text.numbers.begin(), ScriptMessage::Kind::kOption},
                               *leads_to);
  }

  // Takes a value that counts as true or false, and notes the comparison with 0 that this is.
  std::optional<bool> PopTruth(Opcode comparison = Opcode::kNotEqual) {
    const StackValue& value = Peek();
    if (value.IsPlainVariable())
      script_.recorder.Compare(place_, comparison, value, StackValue::Of(PossibleNumbers(0)));
    const std::optional<std::int32_t> number = value.AsNumber();
    Drop(1);
    return number ? std::optional(*number != 0) : std::nullopt;
  }

  void PushTruth(std::optional<bool> truth) {
    Push(truth ? StackValue::Of(PossibleNumbers(*truth ? 1 : 0)) : StackValue());
  }

  void Execute(const Instruction& instruction) {
    const Opcode opcode = instruction.opcode;
    if (PushesConstant(opcode)) {
      StackValue& pushed = PushUnknown();
      if (opcode != Opcode::kPushInteger) return;
      pushed.kind = StackValue::Kind::kNumber;
      pushed.numbers = PossibleNumbers(instruction.constant);
      return;
    }
    if (Steer(opcode) || Move(opcode) || Calculate(opcode) || Speak(opcode)) return;
    const std::optional<StackEffect> effect = EffectOf(opcode, script_.game);
    if (!effect || MayTakeProcedure(opcode)) script_.NoteLink(place_, std::nullopt);
    if (!effect) return Forget();
    const PossibleNumbers least =
        opcode == Opcode::kRandom ? Peek(1).AsNumbers() : PossibleNumbers();
    Drop(effect->arguments);
    if (!effect->has_result) return;
    StackValue& result = PushUnknown();
    result.kind = StackValue::Kind::kResult;
    result.detail = static_cast<std::int32_t>(opcode);
    result.numbers = least;
  }

  // Each of these four executes the instructions of one family, and is false for all others.

  bool Steer(Opcode opcode) {
    switch (opcode) {
      case Opcode::kIf:
      case Opcode::kWhile:
        // The address of a loop's end stays on the stack for as long as the loop runs.
        JumpUnless(opcode == Opcode::kWhile);
        return true;
      case Opcode::kJump:
        JumpTo(PopIndex(code_.end));
        is_reached_ = false;
        return true;
      case Opcode::kCall:
        Call();
        return true;
      case Opcode::kToReturnStack:
        parked_ = Pop();
        return true;
      case Opcode::kFromReturnStack:
        // A result waits on the return stack while the procedure's own values are removed.
        if (is_reached_ && result_) result_->Merge(parked_);
        if (is_reached_ && !result_) result_ = parked_;
        return true;
      case Opcode::kReturn:
        OpenBranch(code_.end);
        is_reached_ = false;
        return true;
      default:
        return false;
    }
  }

  bool Move(Opcode opcode) {
    switch (opcode) {
      case Opcode::kSwap:
      case Opcode::kDuplicate: {
        const StackValue top = Pop();
        const StackValue other = opcode == Opcode::kSwap ? Pop() : top;
        Push(top);
        Push(other);
        return true;
      }
      case Opcode::kFetchTemporary: {
        const StackValue* temporary = PopTemporary();
        Push(temporary != nullptr ? StackValue(*temporary) : StackValue());
        return true;
      }
      case Opcode::kStoreTemporary:
        if (StackValue* temporary = PopTemporary()) *temporary = state_.stack.back();
        Pop();
        return true;
      case Opcode::kFetchDeclared:
        FetchDeclared();
        return true;
      case Opcode::kStoreDeclared:
        StoreDeclared();
        return true;
      default:
        return false;
    }
  }

  bool Calculate(Opcode opcode) {
    UseRecorder& recorder = script_.recorder;
    if (Opcode::kGetLocal <= opcode && opcode <= Opcode::kSetGlobal) {
      const auto scope = static_cast<VariableScope>(
          (static_cast<int>(opcode) - static_cast<int>(Opcode::kGetLocal)) / 2);
      if (opcode == ReaderOf(scope)) {
        Reduce(1, recorder.Read(place_, scope, Peek()));
      } else {
        recorder.Write(place_, scope, Peek(1), Peek());
        Drop(2);
      }
    } else if (opcode == Opcode::kAnd || opcode == Opcode::kOr) {
      const bool decisive = opcode == Opcode::kOr;
      const std::optional<bool> right = PopTruth();
      const std::optional<bool> left = PopTruth();
      PushTruth(left == decisive || right == decisive ? decisive
                : left && right                       ? left
                                                      : std::nullopt);
    } else if (opcode == Opcode::kNot) {
      // Where `or` skips its right side, the compiler has put a `not` that no author wrote.
      const bool is_authors = script_.program.WordAt(place_.here.offset - 2) != Opcode::kSwap;
      const std::optional<bool> truth = PopTruth(is_authors ? Opcode::kEqual : Opcode::kNotEqual);
      PushTruth(truth ? std::optional(!*truth) : std::nullopt);
    } else if (Opcode::kEqual <= opcode && opcode <= Opcode::kGreater) {
      Reduce(2, recorder.Compare(place_, opcode, Peek(1), Peek()));
    } else if (Opcode::kAdd <= opcode && opcode <= Opcode::kBitXor) {
      Reduce(2, recorder.Compute(place_, opcode, Peek(1), Peek()));
    } else if (opcode == Opcode::kScriptAction && script_.event) {
      Push(StackValue::Of(PossibleNumbers(script_.event->number)));
    } else if (opcode == Opcode::kNegate || opcode == Opcode::kBitNot) {
      const Opcode as_binary = opcode == Opcode::kNegate ? Opcode::kMultiply : Opcode::kBitXor;
      Push(StackValue::Of(Pop().AsNumbers().Compute(as_binary, PossibleNumbers(-1))));
    } else {
      return false;
    }
    return true;
  }

  bool Speak(Opcode opcode) {
    switch (opcode) {
      case Opcode::kMessageText:
        Push(PopMessage());
        return true;
      case Opcode::kDisplayMessage:
        Show(Pop(), ScriptMessage::Kind::kShown);
        return true;
      case Opcode::kFloatMessage:
        Pop();  // The colour.
        Show(Pop(), ScriptMessage::Kind::kShown);
        Pop();  // The speaker.
        return true;
      case Opcode::kLastReply:
        Pop();  // The reaction.
        [[fallthrough]];
      case Opcode::kReply:
        Show(PopMessage(), ScriptMessage::Kind::kReply);
        return true;
      case Opcode::kOption:
      case Opcode::kOptionByIntelligence:
        OfferOption();
        if (opcode == Opcode::kOptionByIntelligence) Pop();
        return true;
      case Opcode::kEndDialogue:
        // It runs the procedures of the options that the player chooses.
        state_.assigned.clear();
        return true;
      default:
        return false;
    }
  }

  ScriptContext& script_;
  const CodeRange code_;
  UsePlace place_;
  // False behind a jump or a return, until another jump arrives.
  bool is_reached_;
  // A jump's target is unknown, so any code may be reached after all.
  bool has_lost_jump_ = false;
  const int depth_;
  std::size_t next_ = 0;
  MachineState state_;
  // False once the stack has overflowed, and positions in it have lost their meaning.
  bool has_temporaries_ = true;
  std::vector<OpenJump> jumps_;  // In falling order of their targets.
  std::vector<CodeRange> outer_branches_;
  std::vector<std::size_t> loop_heads_;
  StackValue parked_;
  std::optional<StackValue> result_;
};

}  // namespace

ScriptAnalysis AnalyzeScript(const Program& program, Game game, std::optional<UseFilter> only,
                             std::optional<ScriptEvent> event) {
  ScriptContext script(program, game);
  script.event = event;
  const std::vector<Procedure>& procedures = program.procedures();
  // A procedure that takes arguments is followed from each call, where they are known.
  for (std::size_t i = 0; i < procedures.size(); ++i) {
    if (procedures[i].argument_count == 0) ProcedureWalk(script, i, {}).Run();
  }
  for (std::size_t i = 0; i < procedures.size(); ++i) {
    if (!script.procedures[i].was_followed || procedures[i].runs_uncalled) script.NoteOtherCall(i);
    while (!script.with_any_arguments.empty()) {
      const std::size_t next = script.with_any_arguments.back();
      script.with_any_arguments.pop_back();
      const std::size_t count = std::min(procedures[next].argument_count, kDeepestStack);
      if (count != 0) ProcedureWalk(script, next, std::vector<StackValue>(count)).Run();
    }
  }
  std::vector<std::size_t>& unknown = script.unknown_instructions;
  std::sort(unknown.begin(), unknown.end());
  unknown.erase(std::unique(unknown.begin(), unknown.end()), unknown.end());
  return {script.recorder.Finish(program, script.messages, script.ProceduresThatRun(), only),
          unknown.size()};
}

}  // namespace wastefs::fallout
