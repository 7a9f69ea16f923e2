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

std::string LineName(std::size_t number) { return fmt::format("line {}", number); }

std::string MessageOf(const Problem& problem, const std::vector<std::string>& places) {
  std::string message = Joined(FileAndLine(problem), ": ", problem.Text());
  for (const std::string& place : places) message = Joined(place, ": ", message);
  return message;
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
                      : problem.part.empty() ? LineName(problem.line)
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

Error::Error(Problem problem, std::vector<std::string> places, std::size_t input_line)
    : problem_(std::move(problem)),
      places_(std::move(places)),
      input_line_(input_line),
      message_(MessageOf(problem_, places_)) {}

Error Error::At(std::string_view place) const {
  const std::string outermost = places_.empty() ? problem_.part : places_.back();
  if (place.empty() || (outermost + ": ").starts_with(fmt::format("{}: ", place))) return *this;
  Problem problem = problem_;
  std::vector<std::string> places = places_;
  if (problem.file.empty() && places.empty()) {
    problem.part = Joined(place, ": ", problem.part);
  } else {
    places.emplace_back(place);
  }
  return {std::move(problem), std::move(places), input_line_};
}

Error Error::InFile(std::string_view file) const {
  Problem problem = problem_;
  if (problem.file.empty()) problem.file = file;
  return {std::move(problem), places_, input_line_};
}

Error Error::OnLine(std::size_t number) const {
  if (number == 0 || input_line_ != 0) return *this;
  std::vector<std::string> places = places_;
  places.push_back(LineName(number));
  return {problem_, std::move(places), number};
}

Error Error::WithoutLine() const {
  std::vector<std::string> places = places_;
  std::erase(places, LineName(input_line_));
  return {problem_, std::move(places), 0};
}

Error Error::WithRepair(std::string repair) const {
  Problem problem = problem_;
  if (problem.repair.empty()) problem.repair = std::move(repair);
  return {std::move(problem), places_, input_line_};
}

Error Error::As(Code code, std::string_view introduction) const {
  Error error = At(introduction);
  error.problem_.code = code;
  return error;
}

}  // namespace wastefs
