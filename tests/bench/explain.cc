#include <string>

#include "tests/bench/benchmarks.h"
#include "tests/builders/fallout_install.h"
#include "tests/builders/fallout_story.h"

namespace wastefs::bench {

void TimeExplain() {
  const std::string input = "1,000 scripts";
  const std::string of_quest = "`explain` of a quest's global";
  const std::string of_karma = "`explain` of a global that all scripts use";
  if (!IsSelected(of_quest, input) && !IsSelected(of_karma, input)) return;

  const std::string install = OnDisk("scripts");
  const std::string slot = testing::WriteInstall(install, testing::SampleFallout2Slot());
  const testing::GameFileMap files = testing::ManyScripts(1000);
  testing::WriteGameFiles(install + "/data", files);
  Command cat{"cat"};
  for (const auto& [name, content] : files) {
    if (name.ends_with(".int")) cat.push_back(std::string(install).append("/data/").append(name));
  }
  const Rival rival{"cat", Running(cat)};
  Compare(of_quest, input, Running(Ours({"explain", slot, "globals/198"})), {rival}, AtMost(3));
  Compare(of_karma, input, Running(Ours({"explain", slot, "globals/0"})), {rival}, AtMost(3));
}

}  // namespace wastefs::bench
