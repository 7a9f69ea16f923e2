#include <memory>

#include "codec/io/error.h"
#include "fs/system/errors.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/mounted.h"
#include "tests/bench/report.h"
#include "tests/bench/write_durably.h"
#include "tests/support/files.h"
#include "tests/support/process.h"

namespace wastefs::bench {
namespace {

constexpr int kLinesOfSheet = 500;

// Differs from the one before, so that every edit writes.
std::string NextValue(int& count) { return std::to_string(10 + ++count % 5); }

Trial Setting(const Input& input, const std::string& path) {
  return [=, count = 0]() mutable {
    return Run(Ours({"set", input.path, path + '=' + NextValue(count)})).seconds;
  };
}

Trial Applying(const Input& slot, int lines) {
  return [=, count = 0]() mutable {
    const std::string value = NextValue(count);
    std::string sheet;
    for (int i = 0; i < lines; ++i) sheet += fmt::format("globals/{} = {}{}\n", i, value, lines);
    testing::WriteFile(InMemory("sheet"), sheet);
    return Run(Ours({"apply", slot.path, InMemory("sheet")})).seconds;
  };
}

// Times one of the two sheets, so that each run starts from the same inventory.
Trial Stacking(const Input& slot, int stacks, bool times_removal) {
  return [=] {
    const auto apply = [&](std::string_view value) {
      std::string sheet;
      for (int i = 2; i < stacks + 2; ++i) {
        sheet += fmt::format("player/inventory/rock.{}/{} = 1\n", i, value);
      }
      testing::WriteFile(InMemory("sheet"), sheet);
      return Run(Ours({"apply", slot.path, InMemory("sheet")})).seconds;
    };
    // The first stack is "rock" alone.
    Run(Ours({"set", slot.path, "player/inventory/rock/count=1"}));
    const double adding = apply("count");
    const double removing = apply("remove");
    return times_removal ? removing : adding;
  };
}

// The floor works on a copy elsewhere, so that a mount does not take it for the game saving.
void TimeOneEdit(const std::string& what, const Input& input, const std::string& path,
                 const std::string& file) {
  const std::string copy = OnDisk("floor/file");
  testing::CreateFile(copy, AsBytes(testing::ReadFile(input.path + '/' + file)));
  const std::string program = testing::Program();
  const std::string floor = program.substr(0, program.rfind('/')) + "/write_floor";
  Compare("`set` of " + what, input.name, Setting(input, path),
          {{"write, sync, rename", Running({floor, copy})}}, AtMost(2));

  const std::string work = "edit of " + what + " by mount";
  if (!IsSelected(work, input.name)) return;
  const Mounted mount(Ours({input.path}));
  int count = 0;
  const auto edit = [&] {
    errno = testing::WriteFile(mount.path() + '/' + path, NextValue(count) + '\n');
    if (errno != 0) os::FailWithLastError(path, "write");
  };
  const auto rewrite = [&] {
    if (!RewriteDurably(copy)) os::FailWithLastError(copy, "rewrite");
  };
  Compare(
      work, input.name, [&] { return Time(edit); },
      {{"write, sync, rename", [&] { return Time(rewrite); }}}, AtMost(2));
}

void TimeMapEdit(const Input& slot) {
  for (const std::string& file : MapFiles(slot)) {
    const std::size_t name = file.rfind('/') + 1;
    const std::string path =
        fmt::format("maps/{}/vars/0", file.substr(name, file.size() - name - 4));
    if (testing::Wastefs({"get", slot.path, path}).status != 0) continue;
    Compare("`set` in the largest map with variables", slot.name, Setting(slot, path),
            {{"zcat into gzip", InShell("/", fmt::format("gzip -dc '{}' | gzip", file))}},
            Faster(3));
    return;
  }
}

}  // namespace

void TimeEdits(const Inputs& inputs) {
  const Input& slot = inputs.largest;
  const auto undo = [&] {
    Run(Ours({"set", slot.path, "globals/18=77"}));
    return Run(Ours({"undo", slot.path})).seconds;
  };
  Compare("`undo`", slot.name, undo, {{"`set`", Setting(slot, "globals/19")}});
  for (const Input& each : inputs.Slots()) TimeOneEdit("a global", each, "globals/18", "SAVE.DAT");
  TimeOneEdit("a ranger", inputs.wasteland, "game1/save/characters/1/strength", "GAME1");
  TimeMapEdit(slot);
  Compare("`apply` of 500 edits", slot.name, Applying(slot, kLinesOfSheet),
          {{"one edit", Applying(slot, 1)}}, AtMost(1.5));
  for (const bool removes : {false, true}) {
    Compare(removes ? "removing 10,000 stacks" : "adding 10,000 stacks", inputs.small.name,
            Stacking(inputs.small, 10000, removes),
            {{"1,000 stacks", Stacking(inputs.small, 1000, removes)}}, AtMost(15));
  }
}

}  // namespace wastefs::bench
