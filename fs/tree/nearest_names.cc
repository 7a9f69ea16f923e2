#include "fs/tree/nearest_names.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::tree {
namespace {

constexpr std::size_t kMostSuggestions = 3;
constexpr std::size_t kLongestTypo = 100;

std::size_t EditDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string DidYouMean(std::string_view typed, const std::vector<std::string>& names) {
  if (typed.size() > kLongestTypo) return {};
  const std::string wanted = FoldCase(typed);
  const std::size_t most_mistakes = std::max<std::size_t>(2, wanted.size() / 3);
  std::vector<std::tuple<std::size_t, std::size_t, std::size_t>> ranked;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string name = FoldCase(names[i]);
    const std::size_t distance = EditDistance(wanted, name);
    // Leaving out a prefix such as GVAR_ counts as one mistake.
    const bool is_part = wanted.size() > 2 && name.find(wanted) != std::string::npos;
    const std::size_t mistakes = is_part ? 1 : distance;
    if (mistakes <= most_mistakes && mistakes < wanted.size()) {
      ranked.emplace_back(mistakes, distance, i);
    }
  }
  std::sort(ranked.begin(), ranked.end());
  if (ranked.empty()) return {};
  const std::size_t fewest = std::get<0>(ranked.front());
  std::erase_if(ranked, [&](const auto& each) { return std::get<0>(each) > fewest; });
  ranked.resize(std::min(ranked.size(), kMostSuggestions));
  std::string text;
  for (std::size_t i = 0; i < ranked.size(); ++i) {
    if (i != 0) text += i + 1 == ranked.size() ? " or " : ", ";
    text += names[std::get<2>(ranked[i])];
  }
  return "did you mean " + text + "?";
}

std::int64_t NumberNamed(std::string_view typed, const NamedNumbers& known,
                         std::string_view thing) {
  const std::string wanted = Slug(typed);
  std::set<std::string> names;
  std::set<std::int64_t> numbers;
  for (const auto& [name, number] : known) {
    const std::string slug = Slug(name);
    if (slug.empty()) continue;
    if (slug == wanted) numbers.insert(number);
    names.insert(slug);
  }
  if (numbers.size() > 1) {
    Fail(Code::kInvalid, "more than one {} is called {}; give a number, such as {} or {}", thing,
         Quoted(typed), *numbers.begin(), *numbers.rbegin());
  }
  if (!numbers.empty()) return *numbers.begin();
  throw Error(Code::kInvalid,
              fmt::format("expected a number or a known {}, got {}", thing, Quoted(typed)))
      .WithRepair(DidYouMean(wanted, {names.begin(), names.end()}));
}

}  // namespace wastefs::tree
