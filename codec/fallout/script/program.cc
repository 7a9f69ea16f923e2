#include "codec/fallout/script/program.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

// The file begins with fixed code, which jumps over the tables to the script's own.
constexpr std::size_t kFirstJumpOffset = 10;
constexpr std::size_t kProcedureTableOffset = 42;
constexpr std::size_t kProcedureRowSize = 24;
constexpr std::int64_t kImportedProcedure = 4;
constexpr std::int64_t kTimedConditionalOrExported = 1 | 2 | 8;
constexpr std::size_t kLongestProcedureName = 255;

// A procedure ends where the next begins. Of several that begin together, only the last has code.
void FindProcedureEnds(std::vector<Procedure>& procedures, std::size_t file_size) {
  std::vector<CodeRange*> ranges;
  ranges.reserve(procedures.size());
  for (Procedure& procedure : procedures) {
    if (procedure.code.begin != 0) ranges.push_back(&procedure.code);
  }
  std::sort(ranges.begin(), ranges.end(), [](const CodeRange* left, const CodeRange* right) {
    return left->begin != right->begin ? left->begin < right->begin : left < right;
  });
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    ranges[i]->end = i + 1 < ranges.size() ? ranges[i + 1]->begin : file_size;
  }
}

}  // namespace

Program::Program(ByteView file) : file_(file) {
  const Instruction first_jump = InstructionAt(kFirstJumpOffset);
  if (first_jump.opcode != Opcode::kPushInteger || WordAt(first_jump.next) != Opcode::kJump) {
    Fail(Code::kDamaged, "it is not a compiled script");
  }
  Reader reader(file, kProcedureTableOffset);
  const std::size_t count = reader.Count(kI32Be, kProcedureRowSize, "procedures");
  Reader table(reader.Take(count * kProcedureRowSize));
  // A name's offset counts from the size that precedes the names.
  const std::size_t names_begin = reader.offset();
  reader.Take(reader.Count(kI32Be, 1, "bytes of names"));
  const std::string_view names = AsText(file.subspan(names_begin, reader.offset() - names_begin));

  code_begin_ = static_cast<std::uint32_t>(first_jump.constant);
  if (code_begin_ < reader.offset() || code_begin_ >= file.size()) {
    Fail(Code::kDamaged, "its code should begin at offset {}, but the file has {} bytes",
         code_begin_, file.size());
  }

  procedures_.resize(count);
  for (Procedure& procedure : procedures_) {
    const auto name = static_cast<std::size_t>(table.Number(kU32Be));
    if (name >= names.size()) {
      Fail(Code::kDamaged, "a procedure's name lies outside the {} bytes of names", names.size());
    }
    procedure.name = names.substr(name, kLongestProcedureName);
    procedure.name = procedure.name.substr(0, procedure.name.find('\0'));
    const std::int64_t flags = table.Number(kU32Be);
    table.Take(8);  // When to run it, if it is timed or conditional.
    const auto begin = static_cast<std::size_t>(table.Number(kU32Be));
    procedure.argument_count = static_cast<std::size_t>(table.Number(kU32Be));
    procedure.runs_uncalled = (flags & kTimedConditionalOrExported) != 0;
    if ((flags & kImportedProcedure) != 0) continue;
    if (begin < code_begin_ || begin > file.size() || (begin - code_begin_) % 2 != 0) {
      Fail(Code::kDamaged, "a procedure begins at offset {}, where there is no instruction", begin);
    }
    procedure.code.begin = begin;
  }
  FindProcedureEnds(procedures_, file.size());
}

}  // namespace wastefs::fallout
