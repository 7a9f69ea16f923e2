#include "fs/cli/known_problems.h"

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/system/process.h"

namespace wastefs::cli {
namespace {

constexpr std::size_t kLargestOutput = std::size_t{64} << 20;

// So that "no global 7" is not taken for the beginning of "no global 70".
bool BeginsWithWords(std::string_view text, std::string_view words) {
  if (!text.starts_with(words)) return false;
  return text.size() == words.size() ||
         std::isalnum(static_cast<unsigned char>(text[words.size()])) == 0;
}

bool HasCause(std::string_view text, const std::string& cause) {
  const std::size_t after_part = text.find(": " + cause);
  return BeginsWithWords(text, cause) || (after_part != std::string_view::npos &&
                                          BeginsWithWords(text.substr(after_part + 2), cause));
}

// A repeat that has only its line to tell it by may have moved, so all such are alike.
std::string WithoutLineNumber(std::string_view place) {
  return Printable(place.starts_with("line ") ? "line" : place);
}

// The places in "... (and 2 more like it: A, B)".
std::multiset<std::string> RepeatsIn(std::string_view text) {
  std::multiset<std::string> places;
  text = text.substr(0, text.rfind(')'));
  const std::size_t at = text.rfind(kMoreLikeIt);
  if (at == std::string_view::npos) return places;
  for (const std::string_view place : Split(text.substr(at + kMoreLikeIt.size()), ','))
    places.insert(WithoutLineNumber(Trim(place)));
  return places;
}

}  // namespace

KnownProblems::KnownProblems(const std::string& path) {
  std::string content;
  os::ReadInPieces(path, [&](std::string_view piece) {
    content += piece;
    if (content.size() > kLargestOutput)
      FailIn(path, Code::kTooLarge, "it has more than {} MB", kLargestOutput >> 20);
  });
  content = PlainLines(content);
  const std::string_view text = Trim(content);
  if (text.substr(0, 4).find('\0') != std::string_view::npos) {
    FailIn(path, Code::kInvalid, "it is UTF-16; save it as UTF-8");
  }
  if (text.find('\033') != std::string_view::npos) {
    FailIn(path, Code::kInvalid, "it has colour codes; save the output of `check` with >");
  }
  if (!text.starts_with('[')) {
    std::size_t number = 0;
    for (const std::string_view line : Split(content, '\n')) {
      ++number;
      Within(fmt::format("{}:{}", path, number), [&] { AddLine(Trim(line)); });
    }
    return;
  }
  try {
    for (const nlohmann::json& each : nlohmann::json::parse(text)) {
      Add({.severity = each.at("severity") == "error" ? Severity::kError : Severity::kWarning,
           .file = each.at("file").get<std::string>(),
           .line = each.at("line").is_null() ? 0U : 1U,
           .cause = each.at("text").get<std::string>()});
    }
  } catch (const nlohmann::json::exception&) {
    FailIn(path, Code::kInvalid, "it is not what `wastefs check --json` prints");
  }
}

void KnownProblems::AddLine(std::string_view line) {
  if (line.empty() || line.starts_with('#')) return;
  const std::size_t error = line.find(": error: ");
  const std::size_t end = std::min(error, line.find(": warning: "));
  if (end == std::string_view::npos)
    Fail(Code::kInvalid, "{} is not a line that `wastefs check` prints", Quoted(line));
  const std::string_view place = line.substr(0, end);
  const std::size_t colon = place.rfind(':');
  const bool has_line = colon != std::string_view::npos && IsAllDigits(place.substr(colon + 1));
  Add({.severity = end == error ? Severity::kError : Severity::kWarning,
       .file = std::string(has_line ? place.substr(0, colon) : place),
       .line = has_line ? 1U : 0U,
       .cause = std::string(line.substr(line.find(": ", end + 2) + 2))});
}

void KnownProblems::Add(const Problem& printed) {
  Near(printed).push_back(
      {Printable(printed.file), Printable(printed.cause), RepeatsIn(printed.cause)});
}

std::vector<KnownProblems::Known>& KnownProblems::Near(const Problem& problem) {
  return known_[{Printable(ScopeOfMistake(problem)), problem.severity == Severity::kError}];
}

Problems KnownProblems::NewAmong(const Problems& problems) {
  const auto is_known = [this](const Problem& problem) {
    const std::string file = Printable(problem.file);
    const std::string cause = Printable(problem.cause);
    const std::string words = Printable(Problem{.cause = cause, .part = problem.part}.Text());
    const std::string place = WithoutLineNumber(PlaceOfRepeat(problem));
    return std::ranges::any_of(Near(problem), [&](Known& each) {
      if (!each.is_taken && each.file == file && BeginsWithWords(each.text, words))
        return each.is_taken = true;
      return each.repeats.contains(place) && HasCause(each.text, cause) &&
             !each.repeats.extract(place).empty();
    });
  };
  Problems added = problems;
  std::erase_if(added, is_known);
  return added;
}

}  // namespace wastefs::cli
