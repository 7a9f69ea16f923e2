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

Error::Error(Problem problem, std::string context)
    : problem_(std::move(problem)), context_(std::move(context)) {}

const char* Error::what() const noexcept {
  std::string message =
      Joined(Joined(context_, ": ", FileAndLine(problem_)), ": ", problem_.Text());
  if (input_line_ != 0) message = fmt::format("line {}: {}", input_line_, message);
  message = Joined(input_, ": ", message);
  if (message != message_) message_ = std::move(message);  // Earlier results stay valid.
  return message_.c_str();
}

Error Error::At(std::string_view place) const {
  Error error = *this;
  if (place.empty() || std::exchange(error.outermost_place_, place) == place) return error;
  std::string& inner = input_line_ != 0        ? error.input_
                       : problem_.file.empty() ? error.problem_.part
                                               : error.context_;
  inner = Joined(place, ": ", inner);
  return error;
}

Error Error::OnLine(std::size_t number) const {
  Error error = *this;
  error.input_line_ = number;
  error.outermost_place_.clear();
  return error;
}

Error Error::InFile(std::string_view file) const {
  Error error = *this;
  if (problem_.file.empty()) error.problem_.file = file;
  return error;
}

Error Error::WithRepair(std::string repair) const {
  Error error = *this;
  if (problem_.repair.empty()) error.problem_.repair = std::move(repair);
  return error;
}

Error Error::As(Code code, std::string_view introduction) const {
  Error error = At(introduction);
  error.problem_.code = code;
  return error;
}

}  // namespace wastefs
