#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wastefs::fallout {

struct DefinedNumber {
  std::string name{};
  std::int64_t number = 0;
};

// The macros of a scripts' header, such as global.h, that stand for a number, a macro above them or
// a sum of those, in the order of the file. Includes are not followed, and no branch is read of an
// #if that needs more arithmetic.
std::vector<DefinedNumber> ParseScriptHeader(std::string_view text);

}  // namespace wastefs::fallout
