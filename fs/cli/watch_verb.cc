#include <algorithm>
#include <chrono>
#include <map>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/cli/reports.h"
#include "fs/cli/terminal.h"
#include "fs/cli/verbs.h"
#include "fs/system/clock.h"
#include "fs/system/process.h"
#include "fs/tree/diff.h"
#include "fs/tree/tree.h"
#include "fs/tree/walk.h"

namespace wastefs::cli {
namespace {

// The game writes a slot's files one after another; this long a pause means that it is through.
constexpr std::chrono::milliseconds kQuiet(80);

bool WasWritten(const tree::SaveRoot& save, const tree::ChangedPaths& changed) {
  const auto& directory = std::get<tree::Directory>(save.place.entry().node);
  return !directory.dependencies || directory.dependencies().AreTouchedBy(changed);
}

class SaveFollower {
 public:
  explicit SaveFollower(const Arguments& arguments)
      : arguments_(arguments), source_(OpenSource(arguments, 0, store::Access::kSnapshot)) {
    source_->Watch();
  }

  // Takes the newest save of each game as the one to compare with.
  void Start() {
    const std::shared_ptr<tree::Tree> tree = Snapshot();
    std::map<std::string, tree::SaveRoot> newest;
    for (const tree::SaveRoot& save : OldestFirst(*tree)) newest.insert_or_assign(save.game, save);
    for (const auto& [game, save] : newest) previous_.insert_or_assign(game, Keep(tree, save));
  }

  void ReportNextSave() {
    const tree::ChangedPaths changed = WaitForQuiet();
    if (changed.empty()) return;
    RestartProgress();
    const std::shared_ptr<tree::Tree> tree = Snapshot();
    for (const tree::SaveRoot& save : OldestFirst(*tree)) {
      if (!WasWritten(save, changed)) continue;
      Kept kept = Keep(tree, save);
      Report(kept, save.game);
      previous_.insert_or_assign(save.game, std::move(kept));
    }
  }

 private:
  struct Kept {
    std::shared_ptr<tree::Tree> tree;
    std::string name;
    tree::Place watched;
  };

  std::shared_ptr<tree::Tree> Snapshot() {
    return std::make_shared<tree::Tree>(source_->Read(),
                                        tree::ValueText(arguments_.source_options.code_page));
  }

  static std::vector<tree::SaveRoot> OldestFirst(tree::Tree& tree) {
    std::vector<tree::SaveRoot> saves = tree::FindSaves(tree);
    std::ranges::stable_sort(saves, {}, [](const auto& save) { return os::ToTime(save.modified); });
    return saves;
  }

  Kept Keep(const std::shared_ptr<tree::Tree>& tree, const tree::SaveRoot& save) {
    const std::string name = save.place.Path();
    const tree::Place watched = tree->ResolveToEntry(JoinPath(name, arguments_.Operand(1)));
    // A snapshot holds only what has been read.
    if (watched.type() == tree::FileType::kDirectory) {
      tree::Walk(
          *tree, watched, [](std::string_view, const tree::Value&) {}, tree::SkipDamage);
    }
    return {tree, name, watched};
  }

  tree::ChangedPaths WaitForQuiet() {
    tree::ChangedPaths changed;
    while (source_->AwaitChange(changed.empty() ? std::nullopt : std::optional(kQuiet))) {
      for (std::string& path : source_->TakeChangedPaths()) changed.push_back(std::move(path));
    }
    return changed;
  }

  void Report(const Kept& save, const std::string& game) {
    const std::string name = save.name.empty() ? Printable(arguments_.operands[0]) : save.name;
    const auto previous = previous_.find(game);
    if (previous == previous_.end()) return Print(fmt::format("== {} is the first save\n", name));
    const Kept& old = previous->second;
    std::vector<tree::Difference> differences =
        tree::Diff(*old.tree, old.watched, *save.tree, save.watched);
    if (differences.empty() && old.name == save.name) return;
    for (tree::Difference& each : differences) {
      if (!save.name.empty()) each.path.erase(0, save.name.size() + 1);
    }
    Print(fmt::format("== {} was saved{}\n", name,
                      old.name == save.name ? "" : "; compared with " + old.name));
    PrintDifferences(differences, arguments_);
  }

  const Arguments& arguments_;
  std::unique_ptr<GameSource> source_;
  std::map<std::string, Kept> previous_;  // By game.
};

}  // namespace

int Watch(const Arguments& arguments) {
  os::ExitQuietlyOnInterrupt();
  SaveFollower follower(arguments);
  follower.Start();
  Tell(fmt::format("watching {}; save in the game, and stop with Ctrl-C", arguments.operands[0]));
  for (;;) {
    try {
      follower.ReportNextSave();
    } catch (const Error& error) {
      Tell(error.what());  // The next save may be whole again.
    }
    FlushOutput();
  }
}

}  // namespace wastefs::cli
