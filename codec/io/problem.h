#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace wastefs {

// An error stops or corrupts the game; everything else is a warning.
enum class Severity { kWarning, kError };

// One finding of `check`.
struct Problem {
  Severity severity = Severity::kError;
  std::string file{};
  std::size_t line = 0;  // From 1; 0 where the file has no lines.
  std::string text{};

  bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

// "file[:line]: error|warning: text", safe to print.
std::string ToLine(const Problem& problem);

// An error from a message, without the "file: " that the message may begin with.
Problem ErrorIn(const std::string& file, std::string message);

}  // namespace wastefs
