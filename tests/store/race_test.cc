#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "tests/store/store_test.h"
#include "tests/store/system_calls.h"

namespace wastefs::testing {
namespace {

class RaceTest : public StoreTest {
 protected:
  static void Increment(store::Folder& folder, std::string_view name) {
    std::string& text = LoadText(folder, name)->text;
    text = std::to_string(std::atoi(text.c_str()) + 1);
  }

  // `game` runs just before the edit's call number `step`. Gives nothing if there is no such call.
  std::optional<int> EditAround(int step, const std::function<void()>& game) const {
    int calls = 0;
    const Interception interception([&](const SystemCall&) {
      if (calls++ == step) game();
      return 0;
    });
    const int code = RefusalOf([&] {
                       EditFiles(slot_, {{"SAVE.DAT", "edit"}, {"Town.sav", "edit"}});
                     }).code;
    return calls > step ? std::optional(code) : std::nullopt;
  }
};

TEST_F(RaceTest, ARewriteThatMovesNoTimestampIsNoticed) {
  const int descriptor = open(save_.c_str(), O_RDWR);
  auto* const mapped = static_cast<char*>(mmap(nullptr, 4, PROT_WRITE, MAP_SHARED, descriptor, 0));
  close(descriptor);
  mapped[0] = 'S';  // Only the first write to a page sets the time.
  store::Workspace workspace(store::Access::kEdit);
  LoadText(workspace.Open(slot_), "SAVE.DAT")->text = "stale";
  mapped[1] = 'A';
  munmap(mapped, 4);
  EXPECT_EQ(RefusalOf([&] { workspace.Commit({}); }).code, ESTALE);
  EXPECT_EQ(ReadFile(save_), "SAve");
}

TEST_F(RaceTest, AFileThatWasOnlyReadMustBeUnchangedToo) {
  store::Workspace workspace(store::Access::kEdit);
  store::Folder& folder = workspace.Open(slot_);
  folder.Read("SAVE.DAT");
  LoadText(folder, "Town.sav")->text = "stale";
  WriteFile(save_, "SAVE");
  EXPECT_EQ(RefusalOf([&] { workspace.Commit({}); }).code, ESTALE);
  EXPECT_EQ(ReadFile(slot_ + "/Town.sav"), "town");
}

TEST_F(RaceTest, NothingIsWrittenWhileTheGameHasTheSaveOpen) {
  EditFiles(slot_, {{"Town.sav", "edit"}});
  const Files before = State();
  const int game = open(save_.c_str(), O_WRONLY);
  EXPECT_TRUE(store::Workspace(store::Access::kRead).Open(slot_).IsBeingWritten("save.dat"));
  EXPECT_EQ(RefusalOf([&] { EditFiles(slot_, {{"SAVE.DAT", "new"}}); }).code, EBUSY);
  EXPECT_EQ(RefusalOf([&] { EditFiles(slot_, {{"Town.sav", "new"}}); }).code, EBUSY);
  EXPECT_EQ(RefusalOf([&] { store::UndoLast(slot_); }).code, EBUSY);
  close(game);
  EXPECT_EQ(State(), before);
}

TEST_F(RaceTest, ASaveAtAnyMomentOfACommitWins) {
  int refusals = 0;
  for (int step = 0;; ++step) {
    Reset();
    const std::optional<int> code =
        EditAround(step, [&] { WriteFile(slot_ + "/Town.sav", "game"); });
    if (!code) break;
    refusals += *code == ESTALE ? 1 : 0;
    EXPECT_EQ(ReadFiles(slot_), (Files{{"SAVE.DAT", *code == 0 ? "edit" : "save"},
                                       {"Town.sav", "game"},
                                       {"proto/critters/1.pro", "dog"}}))
        << step;
  }
  EXPECT_GT(refusals, 10);
}

TEST_F(RaceTest, ASaveThatBeginsAtAnyMomentOfACommitWins) {
  for (int step = 0;; ++step) {
    Reset();
    int game = -1;
    if (!EditAround(step, [&] { game = open(save_.c_str(), O_WRONLY); })) break;
    ASSERT_EQ(write(game, "game", 4), 4);
    close(game);
    EXPECT_EQ(ReadFile(save_), "game") << step;
  }
}

TEST_F(RaceTest, WritersLoseNoUpdateAndNeedNoSecondTry) {
  const auto write = [&](int writer) {
    setenv("XDG_STATE_HOME", (state_ + std::to_string(writer)).c_str(), 1);
    for (int i = 0; i < 50; ++i) {
      store::Workspace workspace(store::Access::kEdit);
      if (writer % 2 == 0) workspace.Open(saves_);
      store::Folder& folder = workspace.Open(slot_);
      Increment(folder, "SAVE.DAT");
      workspace.Open(saves_).Find("settings");
      workspace.Commit({});
    }
    return 0;
  };
  std::vector<pid_t> writers(8);
  int count = 0;
  std::ranges::generate(
      writers, [&] { return StartChild([&, writer = count++] { return write(writer); }); });
  for (const pid_t writer : writers) EXPECT_EQ(AwaitChild(writer), 0);
  EXPECT_EQ(ReadFile(save_), "400");
}

TEST_F(RaceTest, FoldersOpenedInOppositeOrdersDoNotDeadlock) {
  const auto write = [&](const std::string& first, const std::string& second) {
    for (int done = 0; done < 100;) {
      const Refusal refusal = RefusalOf([&] {
        store::Workspace workspace(store::Access::kEdit);
        Increment(workspace.Open(first), "SAVE.DAT");
        Increment(workspace.Open(second), "SAVE.DAT");
        workspace.Commit({});
        ++done;
      });
      ASSERT_THAT(refusal.code, ::testing::AnyOf(0, ESTALE)) << refusal.message;
    }
  };
  std::thread other(write, slot_, other_slot_);
  write(other_slot_, slot_);
  other.join();
  EXPECT_EQ(ReadFile(save_) + ReadFile(other_slot_ + "/SAVE.DAT"), "200200");
}

TEST_F(RaceTest, ReadersNeverSeeHalfOfACommit) {
  EditFiles(slot_, {{"SAVE.DAT", "0"}, {"Town.sav", "0"}});
  std::atomic<bool> is_done = false;
  std::thread writer([&] {
    const Interception slowly(
        [](const SystemCall& call) { return call.name == "rename" ? usleep(200) : 0; });
    for (int i = 1; i <= 200; ++i)
      EditFiles(slot_, {{"SAVE.DAT", std::to_string(i)}, {"Town.sav", std::to_string(i)}});
    is_done = true;
  });
  std::string names[] = {"SAVE.DAT", "Town.sav"};
  while (!is_done) {
    std::swap(names[0], names[1]);
    const Refusal refusal = RefusalOf([&] {
      store::Workspace workspace(store::Access::kRead);
      store::Folder& folder = workspace.Open(slot_);
      usleep(300);
      const std::string first = ReadText(folder, names[0]);
      EXPECT_EQ(ReadText(folder, names[1]), first);
    });
    EXPECT_THAT(refusal.code, ::testing::AnyOf(0, ESTALE)) << refusal.message;
  }
  writer.join();
}

TEST_F(RaceTest, AReaderDoesNotWaitForAnEditThatIsStillInMemory) {
  store::Workspace editing(store::Access::kEdit);
  LoadText(editing.Open(slot_), "SAVE.DAT")->text = "new";
  EXPECT_EQ(ReadText(store::Workspace(store::Access::kRead).Open(slot_), "SAVE.DAT"), "save");
}

}  // namespace
}  // namespace wastefs::testing
