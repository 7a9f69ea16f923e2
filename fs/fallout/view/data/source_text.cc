#include "fs/fallout/view/data/source_text.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout::data {

namespace {

void RequireModestSize(std::string_view label, std::string_view text) {
  constexpr std::size_t kMostMegabytes = 8;
  constexpr std::ptrdiff_t kMostLines = 100000;
  if (text.size() > kMostMegabytes << 20 ||
      std::count(text.begin(), text.end(), '\n') > kMostLines) {
    Fail(Code::kTooLarge, "{}: it has more than {} lines or {} MB", label, kMostLines,
         kMostMegabytes);
  }
}

}  // namespace

SourceText::SourceText(std::string name, std::string_view text)
    : label(std::move(name)), edit(std::string(text)) {
  RequireModestSize(label, text);
}

std::string SourceText::Edited() const {
  std::string text = Within(label, [this] { return edit.Result(); });
  RequireModestSize(label, text);
  return text;
}

tree::Value StoredValue(tree::Type type, tree::Origin origin, tree::Datum current,
                        std::function<void(const std::string&)> store) {
  const auto held = std::make_shared<tree::Datum>(std::move(current));
  return {.type = type,
          .origin = origin,
          .get = [held] { return *held; },
          .set =
              [held, store = std::move(store)](const tree::Datum& datum) {
                const auto* const number = std::get_if<std::int64_t>(&datum);
                store(number != nullptr ? std::to_string(*number) : std::get<std::string>(datum));
                *held = datum;
              }};
}

Problems ToProblems(Findings findings) {
  std::stable_sort(findings.begin(), findings.end(), [](const Finding& one, const Finding& other) {
    return std::tie(one.file, one.line) < std::tie(other.file, other.line);
  });
  Problems problems;
  for (const Finding& finding : findings) {
    problems.push_back({finding.weight == Weight::kError ? Severity::kError : Severity::kWarning,
                        finding.file, finding.line, finding.text + finding.detail});
  }
  return problems;
}

std::string ProblemLines(const Problems& problems) {
  std::string lines;
  for (const Problem& problem : problems) lines += ToLine(problem) + '\n';
  return lines;
}

void RefuseNewFindings(const std::function<Findings()>& find_before, const Findings& after,
                       Weight least) {
  const auto is_refused = [least](const Finding& finding) { return finding.weight >= least; };
  if (std::none_of(after.begin(), after.end(), is_refused)) return;
  const Findings before = find_before();
  std::multiset<std::tuple<Weight, std::string_view, std::string_view>> known;
  for (const Finding& old : before) known.emplace(old.weight, old.file, old.text);
  std::vector<const Finding*> added;
  for (const Finding& finding : after) {
    if (!is_refused(finding)) continue;
    // One that has become less grave is still the old one.
    auto old = known.find({finding.weight, finding.file, finding.text});
    if (old == known.end()) old = known.find({Weight::kError, finding.file, finding.text});
    if (old != known.end()) {
      known.erase(old);
    } else {
      added.push_back(&finding);
    }
  }
  if (added.empty()) return;
  const Finding& worst = **std::max_element(added.begin(), added.end(), [](auto* one, auto* other) {
    return one->weight < other->weight;
  });
  Fail(worst.weight == Weight::kOutOfRange ? Code::kOutOfRange : Code::kInvalid, "{}:{}: {}{}",
       Printable(worst.file), worst.line, Printable(worst.text + worst.detail),
       added.size() > 1 ? fmt::format(" (and {} more)", added.size() - 1) : "");
}

}  // namespace wastefs::fallout::data
