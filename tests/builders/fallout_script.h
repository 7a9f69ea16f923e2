#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "codec/io/bytes.h"

// Writes compiled scripts as the games' compiler lays them out.
namespace wastefs::testing {

// The code is words in the order of the stack machine, such as "5 5 global 1 + set_global":
// - a number, or a word of kScriptWords in the source file, or any opcode as in "op80b4";
// - `if` CONDITION `then` ... `else` ... `end`, and `while` CONDITION `do` ... `break` ... `end`;
// - `call` ARGUMENTS COUNT `@NAME` `invoke`, which leaves a result; `@NAME` alone is its number;
// - VALUE `return`.
struct ScriptProcedure {
  std::string name{};
  std::string code{};
  std::size_t argument_count = 0;
};

// `declared` are the first values of the script's own variables.
Bytes BuildScript(const std::vector<ScriptProcedure>& procedures,
                  const std::vector<int>& declared = {});

}  // namespace wastefs::testing
