#include "fs/store/watcher.h"

#include <filesystem>

#include "tests/store/store_test.h"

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
  EditFiles(slot_, {{"SAVE.DAT", "new"}, {"Town.sav", ""}, {"added", "new"}});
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

}  // namespace
}  // namespace wastefs::testing
