#include "fs/store/watcher.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <random>

#include "tests/store/linux/disk_test.h"
#include "tests/store/linux/system_calls.h"

namespace wastefs::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class WatcherTest : public StoreTest {
 protected:
  void Watch() const {
    store::Workspace(store::Access::kRead, watcher_).Open(slot_).Read("SAVE.DAT");
  }

  const std::shared_ptr<store::Watcher> watcher_ = std::make_shared<store::Watcher>();
};

TEST_F(WatcherTest, ReportsTheGamesWritesAndNoReads) {
  Watch();
  WriteFile(saves_ + "/neighbour", "");
  EXPECT_THAT(watcher_->TakeChangedPaths(), IsEmpty());
  WriteFile(save_, "game");
  std::filesystem::rename(slot_ + "/Town.sav", slot_ + "/Town.BAK");
  EXPECT_THAT(watcher_->TakeChangedPaths(),
              ElementsAre(save_, slot_ + "/Town.BAK", slot_ + "/Town.sav"));
}

TEST_F(WatcherTest, ReportsOnlyTheCommitsOfOtherProcesses) {
  Watch();
  EditFiles(slot_, {{"SAVE.DAT", "new"}, {"Town.sav", ""}, {"added", "new"}}, {}, watcher_);
  EXPECT_THAT(watcher_->TakeChangedPaths(), IsEmpty());
  ASSERT_EQ(InChild([&] { return static_cast<int>(store::UndoLast(slot_).files.size()); }), 3);
  EXPECT_THAT(watcher_->TakeChangedPaths(),
              ElementsAre(save_, slot_ + "/Town.sav", slot_ + "/added"));
}

TEST_F(WatcherTest, ReportsAFolderThatGoesAndComesBack) {
  for (const std::string& folder : {slot_, saves_}) {
    Watch();
    std::filesystem::rename(folder, scratch_ / "away");
    EXPECT_THAT(watcher_->TakeChangedPaths(), ElementsAre(folder));
    std::filesystem::rename(scratch_ / "away", folder);
    EXPECT_THAT(watcher_->TakeChangedPaths(), ElementsAre(folder));
  }
}

TEST_F(WatcherTest, ReportsTheTargetOfALink) {
  const std::string target = scratch_ / "real.dat";
  std::filesystem::rename(save_, target);
  std::filesystem::create_symlink(target, save_);
  Watch();
  WriteFile(target, "game");
  EXPECT_THAT(watcher_->TakeChangedPaths(), ::testing::Contains(target));
}

TEST_F(WatcherTest, AnEditDoesNotHaveItsFolderListedAgain) {
  const auto names = watcher_->List(slot_);
  EditFiles(slot_, {{"SAVE.DAT", "new"}}, {}, watcher_);
  EXPECT_EQ(watcher_->List(slot_), names);
}

TEST_F(WatcherTest, ListingLeavesAChangeToBeWaitedForAndTaken) {
  Watch();
  WriteFile(save_, "game");
  watcher_->List(slot_);
  EXPECT_TRUE(watcher_->events().Wait(std::chrono::seconds(10)));
  EXPECT_THAT(watcher_->TakeChangedPaths(), ElementsAre(save_));
  // Other programs may stir the folders above the slot, but not for ever.
  for (int wakes = 0; watcher_->events().Wait(std::chrono::milliseconds(2)); ++wakes) {
    ASSERT_LT(wakes, 10000);
    ASSERT_THAT(watcher_->TakeChangedPaths(), IsEmpty());
  }
}

TEST_F(WatcherTest, ListsWhatTheDiskDoesAfterAnyChanges) {
  namespace disk = std::filesystem;
  const std::string names[] = {"a", "A", "SAVE.DAT", ".wastefs-1-1.commit"};
  std::mt19937 random(1);
  const auto any_path = [&] { return slot_ + "/" + names[random() % std::size(names)]; };
  std::error_code ignored;
  const std::function<void()> changes[] = {
      [&] { WriteFile(any_path(), "text"); },
      [&] { disk::create_directory(any_path(), ignored); },
      [&] { disk::create_symlink(other_slot_, any_path(), ignored); },
      [&] { disk::remove(any_path(), ignored); },
      [&] { disk::remove(any_path(), ignored); },
      [&] { disk::rename(any_path(), any_path(), ignored); },
      [&] { os::Exchange(slot_, other_slot_); },
      [&] { disk::remove_all(slot_), disk::create_directory(slot_); },
      [&] { watcher_->TakeChangedPaths(); }};
  for (int round = 0; round < 400; ++round) {
    for (auto left = random() % 4; left > 0; --left) changes[random() % std::size(changes)]();
    const store::DirectoryNames truth(slot_);
    const auto listed = watcher_->List(slot_);
    ASSERT_TRUE(std::ranges::is_permutation(listed->entries(), truth.entries())) << round;
    ASSERT_EQ(listed->has_commit_files(), truth.has_commit_files()) << round;
  }
}

class PollingTest : public DiskTest {
 protected:
  // On the native disk, inotify is at its limit instead.
  void Watch() const {
    const Interception interception(
        [&](const SystemCall& call) { return call.name == "watch" && IsNative() ? ENOSPC : 0; });
    store::Workspace workspace(store::Access::kRead, watcher_);
    workspace.Open(saves_).List("");
    for (const char* name : {"SAVE.DAT", "Town.sav"}) workspace.Open(slot_).Read(name);
  }

  std::vector<std::string> AwaitChanges() const {
    EXPECT_TRUE(watcher_->events().Wait(std::chrono::seconds(10)));
    return watcher_->TakeChangedPaths();
  }

  const std::shared_ptr<store::Watcher> watcher_ = std::make_shared<store::Watcher>();
};

TEST_P(PollingTest, ReportsEachChangeOnce) {
  Watch();
  EXPECT_THAT(watcher_->TakeChangedPaths(), IsEmpty());
  char letter = 'a';
  const std::string town = slot_ + "/Town.sav";
  for (const std::string& file : {save_, town, save_, slot_ + "/new", saves_ + "/new"}) {
    // Of one size, and within one second of exFAT's clock.
    WriteFile(ForTheGame(file), std::string(4, ++letter));
    EXPECT_THAT(AwaitChanges(), ElementsAre(file));
    EXPECT_THAT(watcher_->TakeChangedPaths(), IsEmpty());
  }
}

TEST_P(PollingTest, ReportsOnlyTheCommitsOfOthers) {
  Watch();
  const auto edit = [&](const char* text) {
    store::Workspace workspace(store::Access::kEdit, IsNative() ? nullptr : watcher_);
    LoadText(workspace.Open(slot_), "SAVE.DAT")->text = text;
    workspace.Commit({});
    if (IsNative()) watcher_->HasCommitted(save_, Hash(AsBytes(text)));
    return 0;
  };
  edit("ours");
  EXPECT_THAT(watcher_->TakeChangedPaths(), IsEmpty());
  ASSERT_EQ(InChild([&] { return edit("theirs"); }), 0);
  EXPECT_THAT(watcher_->TakeChangedPaths(), ElementsAre(save_));
  edit("ours");
  SaveAnew(save_, "game");
  EXPECT_THAT(watcher_->TakeChangedPaths(), ::testing::Contains(save_));
}

TEST_ON_EACH_DISK(PollingTest);

}  // namespace
}  // namespace wastefs::testing
