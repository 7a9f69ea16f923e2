#include "codec/fallout/script/script_context.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "codec/fallout/script/opcodes.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kFollowedBytesPerByte = 8;

// Those that the engine runs by itself.
std::vector<std::size_t> EntryPoints(const Program& program, std::optional<ScriptEvent> event) {
  std::vector<std::size_t> entries;
  for (std::size_t i = 0; i < program.procedures().size(); ++i) {
    const Procedure& procedure = program.procedures()[i];
    const std::string name = AsciiLower(procedure.name);
    if (event && name == event->procedure) return {i};
    if (name == "start" || (!event && (procedure.runs_uncalled || name.ends_with("_p_proc")))) {
      entries.push_back(i);
    }
  }
  return entries;
}

}  // namespace

ScriptContext::ScriptContext(const Program& script, Game its_game)
    : program(script),
      game(its_game),
      procedures(script.procedures().size()),
      bytes_left_to_follow(kFollowedBytesPerByte * script.file().size()),
      messages(script.procedures().size()) {
  Instruction now = program.InstructionAt(program.code().begin);
  if (now.opcode == Opcode::kBeginDeclared) {
    while (now = program.InstructionAt(now.next), PushesConstant(now.opcode)) {
      const bool is_integer = now.opcode == Opcode::kPushInteger;
      declared.push_back(is_integer ? StackValue::Of(PossibleNumbers(now.constant)) : StackValue());
    }
  }
  for (std::size_t i = 0; i < procedures.size(); ++i) {
    const CodeRange code = program.procedures()[i].code;
    ProcedureFacts& facts = procedures[i];
    for (std::size_t offset = code.begin; offset < code.end; offset = now.next) {
      now = program.InstructionAt(offset);
      if (now.opcode != Opcode::kPushInteger) continue;
      const std::size_t number = static_cast<std::uint32_t>(now.constant);
      const Opcode next = program.WordAt(now.next);
      if (next == Opcode::kJump && code.begin <= number && number <= offset) {
        facts.loop_heads.push_back(number);
      } else if (next == Opcode::kStoreTemporary && number < kDeepestStack) {
        facts.assigned_temporaries.set(number);
      } else if (next == Opcode::kStoreDeclared && number < declared.size()) {
        declared[number] = {};
      }
    }
    std::sort(facts.loop_heads.rbegin(), facts.loop_heads.rend());
  }
}

void ScriptContext::NoteLink(const UsePlace& from, std::optional<std::size_t> to) {
  if (from.never_runs) return;
  ProcedureFacts& facts = procedures[from.call.value_or(from.here).procedure];
  if (to) facts.leads_to.push_back(*to);
  facts.may_lead_anywhere |= !to;
}

std::vector<bool> ScriptContext::ProceduresThatRun() const {
  std::vector<bool> runs(procedures.size());
  std::vector<std::size_t> reached = EntryPoints(program, event);
  while (!reached.empty()) {
    const std::size_t next = reached.back();
    reached.pop_back();
    if (runs[next]) continue;
    if (!event && procedures[next].may_lead_anywhere) return std::vector<bool>(runs.size(), true);
    runs[next] = true;
    reached.insert(reached.end(), procedures[next].leads_to.begin(),
                   procedures[next].leads_to.end());
  }
  return runs;
}

}  // namespace wastefs::fallout
