#include "codec/io/error.h"

#include "codec/io/text.h"

namespace wastefs {
namespace {

std::string Joined(std::string_view left, std::string_view separator, std::string_view right) {
  return fmt::format("{}{}{}", left, left.empty() || right.empty() ? "" : separator, right);
}

std::string FileAndLine(const Problem& problem) {
  return Joined(problem.file, ":", problem.line == 0 ? "" : std::to_string(problem.line));
}

}  // namespace

std::string Problem::Text() const {
  return Joined(Joined(part, ": ", cause + detail), "; ", repair);
}

std::string ToLine(const Problem& problem) {
  const char* severity = problem.severity == Severity::kError ? "error" : "warning";
  return Printable(fmt::format("{}: {}: {}", FileAndLine(problem), severity, problem.Text()));
}

Problem ErrorIn(const std::string& file, std::string message) {
  if (message.starts_with(file + ": ")) message.erase(0, file.size() + 2);
  return {.file = file, .cause = std::move(message)};
}

Error::Error(Problem problem, std::string context)
    : problem_(std::move(problem)),
      context_(std::move(context)),
      message_(Joined(Joined(context_, ": ", FileAndLine(problem_)), ": ", problem_.Text())) {}

Error Error::At(std::string_view place) const {
  if (!problem_.file.empty()) return Error(problem_, Joined(place, ": ", context_));
  Problem problem = problem_;
  problem.part = Joined(place, ": ", problem.part);
  return Error(std::move(problem));
}

Error Error::InFile(std::string_view file) const {
  Problem problem = problem_;
  if (problem.file.empty()) problem.file = file;
  return Error(std::move(problem), context_);
}

Error Error::As(Code code, std::string_view introduction) const {
  Problem problem = problem_;
  problem.code = code;
  return Error(std::move(problem), context_).At(introduction);
}

}  // namespace wastefs
