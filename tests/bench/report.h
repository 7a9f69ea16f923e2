#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/bench/timing.h"

// The rows of the table in docs/performance.md.
namespace wastefs::bench {

// A bound on our time over the other's; 0 for none.
struct Target {
  double most = 0;
};
constexpr Target AtMost(double times) { return {times}; }
constexpr Target Faster(double times) { return {1 / times}; }

struct Rival {
  std::string name;
  Trial trial;
};

// Only rows whose "work | input" holds this text are run.
void Select(std::string text);
bool IsSelected(std::string_view work, std::string_view input);

void PrintHeading();

// Against the fastest of the rivals.
void Compare(std::string_view work, std::string_view input, const Trial& ours,
             const std::vector<Rival>& rivals, Target target = {});

// Against a limit in the figure's own unit; 0 for none.
void Measure(std::string_view work, std::string_view input, const std::function<double()>& figure,
             std::string_view unit, double limit);

}  // namespace wastefs::bench
