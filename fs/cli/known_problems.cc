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

// The 75 of "(and 75 more like it: ...)", or 0.
std::size_t RepeatsIn(std::string_view text) {
  const std::size_t end = text.rfind(kMoreLikeIt);
  if (end == std::string_view::npos) return 0;
  const std::string_view before = text.substr(0, end);
  return static_cast<std::size_t>(ParseDecimal(before.substr(before.rfind(' ') + 1)).value_or(0));
}

}  // namespace

KnownProblems::KnownProblems(const std::string& path) {
  std::string content;
  os::ReadInPieces(path, [&](std::string_view piece) {
    content += piece;
    if (content.size() > kLargestOutput)
      FailIn(path, Code::kTooLarge, "it has more than {} MB", kLargestOutput >> 20);
  });
  if (content.find('\n') == std::string::npos) std::ranges::replace(content, '\r', '\n');
  const std::string_view text = Trim(WithoutByteOrderMark(content));
  if (text.substr(0, 4).find('\0') != std::string_view::npos) {
    FailIn(path, Code::kInvalid, "it is UTF-16; save it as UTF-8");
  }
  if (text.find('\033') != std::string_view::npos) {
    FailIn(path, Code::kInvalid, "it has colour codes; save the output of `check` with >");
  }
  if (!text.starts_with('[')) {
    std::size_t number = 0;
    for (const std::string_view line : Split(WithoutByteOrderMark(content), '\n')) {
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
  const std::size_t repeats = RepeatsIn(printed.cause);
  Near(printed).push_back(
      {Printable(printed.file), Printable(printed.cause), 1 + repeats, repeats > 0});
}

std::vector<KnownProblems::Known>& KnownProblems::Near(const Problem& problem) {
  return known_[{Printable(ScopeOfMistake(problem)), problem.severity == Severity::kError}];
}

Problems KnownProblems::NewAmong(const Problems& problems) {
  const auto take = [this](const Problem& problem, const auto& matches) {
    std::vector<Known>& near = Near(problem);
    const auto known = std::ranges::find_if(
        near, [&](const Known& each) { return each.count > 0 && matches(each); });
    if (known != near.end()) --known->count;
    return known != near.end();
  };
  Problems added = problems;
  std::erase_if(added, [&](const Problem& problem) {
    const std::string file = Printable(problem.file);
    const std::string words =
        Printable(Problem{.cause = problem.cause, .part = problem.part}.Text());
    return take(problem, [&](const Known& each) {
      return each.file == file && BeginsWithWords(each.text, words);
    });
  });
  // The earlier output did not name every repeat, so it can only tell how many there were.
  std::erase_if(added, [&](const Problem& problem) {
    const std::string cause = Printable(problem.cause);
    return take(problem,
                [&](const Known& each) { return each.has_repeats && HasCause(each.text, cause); });
  });
  return added;
}

}  // namespace wastefs::cli
