#include <fmt/format.h>

#include <optional>

#include "tests/bench/benchmarks.h"
#include "tests/bench/mounted.h"
#include "tests/bench/report.h"
#include "tests/support/files.h"

namespace wastefs::bench {
namespace {

// The same files as in a part of our tree, on tmpfs and packed for each peer.
class PlainCopy {
 public:
  PlainCopy(Input input, std::string pattern)
      : input_(std::move(input)), pattern_(std::move(pattern)) {}

  std::string Script(std::string_view tool) const { return fmt::format("{} {}", tool, pattern_); }

  const std::string& Folder() {
    if (!folder_.empty()) return folder_;
    static int copies = 0;
    folder_ = InMemory(fmt::format("copy-{}", ++copies));
    const Mounted mount(Ours({input_.path, "-o", "ro"}));
    InShell(mount.path(),
            fmt::format("mkdir '{0}' && cp -r --parents {1} '{0}'", folder_, pattern_))();
    InShell(folder_, "mksquashfs . \"$PWD.squashfs\" -quiet && zip -qry \"$PWD.zip\" .")();
    return folder_;
  }

  Command Peer(const std::string& program) {
    const char* const suffix = program == "bindfs"     ? ""
                               : program == "fuse-zip" ? ".zip"
                                                       : ".squashfs";
    return {program, Folder() + suffix};
  }

 private:
  Input input_;
  std::string pattern_;
  std::string folder_;
};

Trial FirstTime(const std::function<Command()>& command, const std::string& script) {
  return [=] {
    const Mounted mount(command());
    return InShell(mount.path(), script)();
  };
}

Trial UntilFirstValue(const std::function<Command()>& command, const std::string& value) {
  return [=] {
    const Command words = command();
    std::optional<Mounted> mount;
    return Time([&] { testing::ReadFile(mount.emplace(words).path() + '/' + value); });
  };
}

std::function<Command()> OurMount(const Input& input, const char* mode = "rw") {
  return [=] { return Ours({input.path, "-o", mode}); };
}

Rival OnTmpfs(PlainCopy& copy, const std::string& script) {
  return {"tmpfs", [&copy, script] { return InShell(copy.Folder(), script)(); }};
}

void CompareWarm(const std::string& work, const Input& input, const char* mode, PlainCopy& copy,
                 const std::string& script, Target target) {
  if (!IsSelected(work, input.name)) return;
  const Mounted mount(OurMount(input, mode)());
  const Trial trial = InShell(mount.path(), script);
  trial();
  Compare(work, input.name, trial, {OnTmpfs(copy, script)}, target);
}

void TimeStart(const Input& input, const std::string& value, PlainCopy& copy) {
  Compare("mount until the first value", input.name, UntilFirstValue(OurMount(input), value),
          {{"squashfuse", UntilFirstValue([&] { return copy.Peer("squashfuse"); }, value)}},
          AtMost(1.5));
}

void TimeSearches(const Input& input, const std::string& pattern, const std::string& value) {
  PlainCopy copy(input, pattern);
  TimeStart(input, value, copy);
  const std::string grep = copy.Script("grep -r .");
  std::vector<Rival> peers;
  for (const char* program : {"squashfuse_ll", "fuse-zip", "bindfs"}) {
    peers.push_back({program, FirstTime([&copy, program] { return copy.Peer(program); }, grep)});
  }
  Compare("`grep -r` of variables, first", input.name, FirstTime(OurMount(input), grep), peers,
          Faster(5));
  Compare("`grep -r` of variables, first, read-only", input.name,
          FirstTime(OurMount(input, "ro"), grep), peers, Faster(3.5));
  CompareWarm("`grep -r` of variables, again", input, "rw", copy, grep, AtMost(3.2));
  CompareWarm("`grep -r` of variables, again, read-only", input, "ro", copy, grep, AtMost(1.3));
  CompareWarm("`find`, warm", input, "rw", copy, copy.Script("find") + " -size +0", AtMost(1.2));
  CompareWarm("`ls -lR`, warm", input, "rw", copy, copy.Script("ls -lR"), AtMost(1.2));
}

void TimeHundredSlots(const Input& input) {
  PlainCopy copy(input, "*/globals.txt");
  PlainCopy values(input, "*/globals");
  TimeStart(input, "SLOT50/globals/GVAR_PLAYER_GOT_CAR", values);
  const std::string grep = copy.Script("grep CAR");
  Compare("`grep` of one sheet in each, first", input.name, FirstTime(OurMount(input), grep),
          {OnTmpfs(copy, grep)}, AtMost(7));
  CompareWarm("`grep` of one sheet in each, again", input, "rw", copy, grep, AtMost(2));
  const auto memory = [&] {
    const Mounted mount(OurMount(input)());
    InShell(mount.path(),
            "for s in */; do (cd $s; grep -rs . globals maps/*/vars maps/*/locals); done; true")();
    return mount.ResidentMegabytes();
  };
  Measure("memory after `grep -r` of variables", input.name, memory, "MB", 150);
}

}  // namespace

void TimeMounts(const Inputs& inputs) {
  for (const Input& slot : inputs.Slots()) {
    TimeSearches(slot, "globals maps/*/vars maps/*/locals", slot.global);
  }
  if (!inputs.game_data.path.empty()) {
    TimeSearches(inputs.game_data, "data/globals data/maps/*/vars",
                 "data/globals/GVAR_PLAYER_GOT_CAR");
  }
  TimeSearches(inputs.wasteland, "game1/save game2/save", "game1/save/characters/1/strength");
  TimeHundredSlots(inputs.hundred);
  for (const Input& slot : inputs.Slots()) {
    Compare("`grep -r` of everything, first", slot.name,
            FirstTime(OurMount(slot), "grep -rc level ."), {Zcat(slot)}, AtMost(7));
  }
  const auto memory = [&] { return Mounted(OurMount(inputs.largest)()).ResidentMegabytes(); };
  Measure("memory after mounting", inputs.largest.name, memory, "MB", 30);
  const auto named = [&] {
    return 1000 * Race({UntilFirstValue(OurMount(inputs.install), "globals/MOD_GLOBAL_1")}).front();
  };
  Measure("mount until the first named value", inputs.install.name, named, "ms", 10);
}

}  // namespace wastefs::bench
