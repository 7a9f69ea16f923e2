#include "codec/io/error.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

#include "codec/io/path.h"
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

std::string ScopeOfMistake(const Problem& problem) {
  return problem.line == 0 ? ParentPath(problem.file) : problem.file;
}

std::string PlaceOfRepeat(const Problem& problem) {
  std::string place = problem.line == 0      ? std::string(BaseName(problem.file))
                      : problem.part.empty() ? fmt::format("line {}", problem.line)
                                             : problem.part;
  std::erase(place, ',');
  return place;
}

std::string MoreLikeIt(std::size_t count, const std::vector<std::string>& places,
                       std::size_t most_places) {
  if (places.empty()) return fmt::format(" (and {} more like it)", count);
  const auto shown = std::span(places).first(std::min(places.size(), most_places));
  return fmt::format(" (and {}{}{}{})", count, kMoreLikeIt, fmt::join(shown, ", "),
                     shown.size() < places.size() ? ", ..." : "");
}

Problems WithoutRepeats(const Problems& problems, std::size_t most_places) {
  Problems firsts;
  std::map<std::tuple<Severity, std::string, std::string_view>, std::size_t> first_of_mistake;
  std::map<std::size_t, std::vector<std::string>> repeats;
  for (const Problem& each : problems) {
    const auto [first, is_new] = first_of_mistake.try_emplace(
        {each.severity, ScopeOfMistake(each), each.mistake}, firsts.size());
    if (is_new || each.mistake.empty()) {
      firsts.push_back(each);
    } else {
      repeats[first->second].push_back(PlaceOfRepeat(each));
    }
  }
  for (const auto& [first, places] : repeats)
    firsts[first].detail += MoreLikeIt(places.size(), places, most_places);
  return firsts;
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
