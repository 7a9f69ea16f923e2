#include "codec/io/problem.h"

#include <fmt/format.h>

#include "codec/io/text.h"

namespace wastefs {

std::string ToLine(const Problem& problem) {
  const std::string line = problem.line == 0 ? "" : fmt::format(":{}", problem.line);
  const char* severity = problem.severity == Severity::kError ? "error" : "warning";
  return Printable(fmt::format("{}{}: {}: {}", problem.file, line, severity, problem.text));
}

Problem ErrorIn(const std::string& file, std::string message) {
  if (message.starts_with(file + ": ")) message.erase(0, file.size() + 2);
  return {.file = file, .text = std::move(message)};
}

}  // namespace wastefs
