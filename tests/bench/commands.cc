#include <fmt/format.h>

#include "tests/bench/benchmarks.h"
#include "tests/bench/report.h"
#include "tests/support/files.h"

namespace wastefs::bench {
namespace {

Rival Cat(const Input& input, const std::string& file) {
  return {"cat", Running({"cat", input.path + '/' + file})};
}

void TimeGets(const Inputs& inputs) {
  for (const Input& slot : inputs.Slots()) {
    Compare("`get` of a global", slot.name, Running(Ours({"get", slot.path, slot.global})),
            {Cat(slot, "SAVE.DAT")}, AtMost(1.5));
  }
  const auto get = [](const Input& input, const std::string& path, const std::string& file,
                      Target target) {
    Compare("`get " + path + '`', input.name, Running(Ours({"get", input.path, path})),
            {Cat(input, file)}, target);
  };
  get(inputs.largest, "player/level", "SAVE.DAT", AtMost(1.5));
  get(inputs.hundred, "SLOT50/globals/18", "SLOT50/SAVE.DAT", AtMost(1.5));
  get(inputs.wasteland, "save/characters/1/strength", "GAME1", AtMost(1.5));
  get(inputs.largest, "header/name", "SAVE.DAT", AtMost(1.5));
  get(inputs.largest, "maps/ARVILLAG/vars/0", "SAVE.DAT", {});
}

void TimeWholeSlots(const Inputs& inputs) {
  for (const Input& slot : inputs.Slots()) {
    Compare("`check`", slot.name, Running(Ours({"check", slot.path})), {Zcat(slot)}, Faster(4));
  }
  // Some of these slots have errors, so the status may be 1.
  Compare("`check`", inputs.hundred.name, Running(Ours({"check", inputs.hundred.path}), 1),
          {Zcat(inputs.hundred)}, Faster(4));
  for (const Input& slot : inputs.Slots()) {
    Compare("`dump`", slot.name, Running(Ours({"dump", slot.path})), {Zcat(slot)}, AtMost(1));
  }
  for (const Input& slot : {inputs.largest, inputs.tenfold}) {
    Measure(
        "`dump`, peak memory", slot.name,
        [&] {
          return Run(Ours({"dump", slot.path})).peak_megabytes;
        },
        "MB", 100);
  }
  const Input& largest = inputs.largest;
  Compare("`dump --json`", largest.name, Running(Ours({"dump", "--json", largest.path})),
          {Zcat(largest)});
  for (const char* word : {"gauss", "stimpak"}) {
    Compare(fmt::format("`search {}`", word), largest.name,
            Running(Ours({"search", largest.path, word})), {Zcat(largest)}, Faster(2));
  }
  Compare("`diff` with the save before", largest.name,
          Running(Ours({"diff", inputs.before_largest.path, largest.path}), 1), {Zcat(largest)},
          AtMost(0.4));
}

void TimeAlone(std::string_view work, const Input& input, const Command& arguments,
               double limit = 0) {
  Measure(
      work, input.name, [&] { return 1000 * Race({Running(Ours(arguments))}).front(); }, "ms",
      limit);
}

void TimeOtherVerbs(const Inputs& inputs) {
  if (!inputs.game_data.path.empty()) {
    TimeAlone("`check`", inputs.game_data, {"check", inputs.game_data.path}, 50);
    TimeAlone("`dump`", inputs.game_data, {"dump", inputs.game_data.path});
  }
  TimeAlone("`check`", inputs.wasteland, {"check", inputs.wasteland.path});
  TimeAlone("`dump`", inputs.wasteland, {"dump", inputs.wasteland.path});
  TimeAlone("`get summary`", inputs.hundred, {"get", inputs.hundred.path, "summary"});
  TimeAlone("`find`", inputs.hundred, {"find", inputs.hundred.path});
  const std::string& slot = inputs.largest.path;
  TimeAlone("`ls -l globals`", inputs.largest, {"ls", "-l", slot, "globals"});
  TimeAlone("`get character`", inputs.largest, {"get", slot, "character"});
  TimeAlone("`set --dry-run` of a level", inputs.largest,
            {"set", "--dry-run", slot, "player/level=40"});
  if (!IsSelected("`apply` of a whole dump", inputs.largest.name)) return;
  Run(Ours({"dump", slot}), 0, InMemory("dump"));
  TimeAlone("`apply` of a whole dump", inputs.largest, {"apply", slot, InMemory("dump")});
}

}  // namespace

Rival Zcat(const Input& slot) {
  Command command = MapFiles(slot);
  command.insert(command.begin(), {"gzip", "-dcf"});
  return {"zcat", Running(command)};
}

void TimeCommands(const Inputs& inputs) {
  TimeGets(inputs);
  TimeWholeSlots(inputs);
  TimeOtherVerbs(inputs);
}

}  // namespace wastefs::bench
