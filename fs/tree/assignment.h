#pragma once

#include <cstddef>
#include <string>

namespace wastefs::tree {

// One `path = text` of an edit.
struct Assignment {
  std::string path{};
  std::string text{};
  std::size_t line = 0;  // In the sheet that it came from, for messages.
};

}  // namespace wastefs::tree
