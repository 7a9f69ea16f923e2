#include "tests/bench/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace wastefs::bench {
namespace {

std::string selection;

void PrintRow(const std::string& row) {
  std::puts(row.c_str());
  std::fflush(stdout);
}

std::string Figure(double number) {
  return fmt::format("{:.{}f}", number, number < 10 ? 2 : number < 100 ? 1 : 0);
}

std::string RatioText(double ratio, bool as_speed) {
  return as_speed ? Figure(1 / ratio) + "x faster" : Figure(ratio) + "x";
}

const char* Verdict(bool is_met) { return is_met ? "" : ", **missed**"; }

}  // namespace

void Select(std::string text) { selection = std::move(text); }

bool IsSelected(std::string_view work, std::string_view input) {
  return fmt::format("{} | {}", work, input).find(selection) != std::string::npos;
}

void PrintHeading() {
  PrintRow("| Work | Input | wastefs | Beside | Ratio | Target |\n|---|---|--:|---|--:|---|");
}

void Compare(std::string_view work, std::string_view input, const Trial& ours,
             const std::vector<Rival>& rivals, Target target) {
  if (!IsSelected(work, input)) return;
  std::vector<Trial> trials;
  trials.reserve(rivals.size() + 1);
  for (const Rival& rival : rivals) trials.push_back(rival.trial);
  trials.push_back(ours);
  const std::vector<double> seconds = Race(trials);
  const auto best = static_cast<std::size_t>(std::min_element(seconds.begin(), seconds.end() - 1) -
                                             seconds.begin());
  const double ratio = seconds.back() / seconds[best];
  const bool as_speed = target.most != 0 && target.most < 1;
  const std::string bound =
      as_speed ? fmt::format("{:g}x faster", 1 / target.most) : fmt::format("{:g}x", target.most);
  PrintRow(fmt::format("| {} | {} | {} ms | {}, {} ms | {} | {} |", work, input,
                       Figure(1000 * seconds.back()), rivals[best].name,
                       Figure(1000 * seconds[best]), RatioText(ratio, as_speed),
                       target.most == 0 ? "" : bound + Verdict(ratio <= target.most)));
}

void Measure(std::string_view work, std::string_view input, const std::function<double()>& figure,
             std::string_view unit, double limit) {
  if (!IsSelected(work, input)) return;
  const double value = figure();
  PrintRow(
      fmt::format("| {} | {} | {} {} | | | {} |", work, input, Figure(value), unit,
                  limit == 0 ? "" : fmt::format("{:g} {}{}", limit, unit, Verdict(value < limit))));
}

}  // namespace wastefs::bench
