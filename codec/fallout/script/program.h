#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "codec/fallout/script/opcodes.h"
#include "codec/io/bytes.h"
#include "codec/io/storage.h"

namespace wastefs::fallout {

// A stretch of a script's file. Addresses in the code are offsets in the file too.
struct CodeRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool Contains(std::size_t offset) const { return begin <= offset && offset < end; }
};

struct Procedure {
  std::string_view name{};
  std::size_t argument_count = 0;
  // It is exported to other scripts, or runs at a time or on a condition.
  bool runs_uncalled = false;
  // Empty if it is another script's. No two overlap.
  CodeRange code{};
};

struct Instruction {
  Opcode opcode{};
  std::int32_t constant = 0;
  std::size_t next = 0;
};

// A compiled script, or .int file. It points into the file's bytes, which must outlive it.
class Program {
 public:
  // Throws kDamaged unless the tables are whole and point into the file.
  explicit Program(ByteView file);

  ByteView file() const { return file_; }
  // By the number that a call gives.
  const std::vector<Procedure>& procedures() const { return procedures_; }
  // All instructions, from those that give the script's declared variables their first values.
  CodeRange code() const { return {code_begin_, file_.size()}; }

  // The word at an offset. Past the end of the file, it is no opcode.
  Opcode WordAt(std::size_t offset) const {
    if (file_.size() < 2 || offset > file_.size() - 2) return {};
    return static_cast<Opcode>(LoadNumber(&file_[offset], kU16Be));
  }

  Instruction InstructionAt(std::size_t offset) const {
    const Opcode opcode = WordAt(offset);
    if (!PushesConstant(opcode)) return {opcode, 0, offset + 2};
    if (offset + 6 > file_.size()) return {{}, 0, offset + 6};
    return {opcode, static_cast<std::int32_t>(LoadNumber(&file_[offset + 2], kI32Be)), offset + 6};
  }

 private:
  ByteView file_;
  std::vector<Procedure> procedures_;
  std::size_t code_begin_ = 0;
};

}  // namespace wastefs::fallout
