#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

#include "tests/store/linux/disk_test.h"
#include "tests/store/linux/system_calls.h"

namespace wastefs::testing {
namespace {

class RaceTest : public DiskTest {
 protected:
  static void Increment(store::Folder& folder, std::string_view name) {
    std::string& text = LoadText(folder, name)->text;
    text = std::to_string(std::atoi(text.c_str()) + 1);
  }

  // Without links the new bytes are copied, and the old file is put back by a plain rename.
  static bool CanLink() { return GetParam() != "exfat"; }

  // `game` runs just before the edit's call number `step`. Gives nothing if there is no such call.
  std::optional<Refusal> EditAround(int step, const std::function<void()>& game) const {
    int calls = 0;
    bool is_writing = false;
    const Interception interception([&](const SystemCall& call) {
      // The interception splits a write in two, which the kernel would not.
      if (std::exchange(is_writing, call.name == "write") && is_writing) return 0;
      if (calls++ == step) game();
      return 0;
    });
    const Refusal refusal = RefusalOf([&] {
      EditFiles(slot_, {{"SAVE.DAT", "edit"}, {"Town.sav", "edit"}});
    });
    return calls > step ? std::optional(refusal) : std::nullopt;
  }
};

TEST_P(RaceTest, ARewriteThatMovesNoTimestampIsNoticed) {
  const int descriptor = open(ForTheGame(save_).c_str(), O_RDWR);
  auto* const mapped = static_cast<char*>(mmap(nullptr, 4, PROT_WRITE, MAP_SHARED, descriptor, 0));
  close(descriptor);
  mapped[0] = 'S';  // Only the first write to a page sets the time.
  store::Workspace workspace(store::Access::kEdit);
  LoadText(workspace.Open(slot_), "SAVE.DAT")->text = "stale";
  mapped[1] = 'A';
  munmap(mapped, 4);
  EXPECT_EQ(RefusalOf([&] { workspace.Commit({}); }).code, Code::kChanged);
  EXPECT_EQ(ReadFile(save_), "SAve");
}

TEST_P(RaceTest, AFileThatWasOnlyReadMustBeUnchangedToo) {
  store::Workspace workspace(store::Access::kEdit);
  store::Folder& folder = workspace.Open(slot_);
  folder.Read("SAVE.DAT");
  LoadText(folder, "Town.sav")->text = "stale";
  WriteFile(ForTheGame(save_), "SAVE");
  EXPECT_EQ(RefusalOf([&] { workspace.Commit({}); }).code, Code::kChanged);
  EXPECT_EQ(ReadFile(slot_ + "/Town.sav"), "town");
}

TEST_P(RaceTest, NothingIsWrittenWhileTheGameHasTheSaveOpen) {
  EditFiles(slot_, {{"Town.sav", "edit"}});
  const Files before = State();
  const int game = open(save_.c_str(), O_WRONLY);
  EXPECT_TRUE(store::Workspace(store::Access::kRead).Open(slot_).IsBeingWritten("save.dat"));
  EXPECT_EQ(RefusalOf([&] { EditFiles(slot_, {{"SAVE.DAT", "new"}}); }).code, Code::kBusy);
  EXPECT_EQ(RefusalOf([&] { EditFiles(slot_, {{"Town.sav", "new"}}); }).code, Code::kBusy);
  EXPECT_EQ(RefusalOf([&] { store::UndoLast(slot_); }).code, Code::kBusy);
  close(game);
  EXPECT_EQ(State(), before);
}

TEST_P(RaceTest, AnEditReadsPastTheKernelsCaches) {
  ASSERT_EQ(ReadFile(save_), "save");
  WriteFile(ForTheGame(save_), "a longer save");
  store::Workspace workspace(store::Access::kEdit);
  LoadText(workspace.Open(slot_), "SAVE.DAT")->text += ", edited";
  workspace.Commit({});
  EXPECT_EQ(ReadFile(ForTheGame(save_)), "a longer save, edited");
}

TEST_P(RaceTest, ASaveAtAnyMomentOfACommitWins) {
  const std::string town = slot_ + "/Town.sav";
  for (const bool is_in_place : {false, true}) {
    int refusals = 0;
    for (int step = 0;; ++step) {
      Reset();
      const std::optional<Refusal> refusal = EditAround(step, [&] {
        is_in_place ? void(WriteFile(ForTheGame(town), "game")) : SaveAnew(town, "game");
      });
      if (!refusal) break;
      refusals += refusal->code == Code::kChanged ? 1 : 0;
      EXPECT_EQ(ReadFiles(ForTheGame(slot_)), (Files{{"SAVE.DAT", refusal->code ? "save" : "edit"},
                                                     {"Town.sav", "game"},
                                                     {"proto/critters/1.pro", "dog"}}))
          << step;
    }
    EXPECT_GT(refusals, 10);
  }
}

TEST_P(RaceTest, ASaveWhileAnEditIsTakenBackWins) {
  const std::string town = slot_ + "/Town.sav";
  int saves = 0;
  for (int step = 0; step == saves; ++step) {
    Reset();
    int calls = -1;
    bool is_spared = false;
    const Interception interception([&](const SystemCall& call) {
      // The edit has replaced SAVE.DAT when it finds that the game has begun with the map.
      if (calls < 0 && call.name == "rename" && ReadFiles(slot_)["SAVE.DAT"] == "edit") {
        calls = 0;
        SaveAnew(town, "game");
      } else if (calls >= 0 && calls++ == step) {
        ++saves;
        is_spared = !CanLink() && call.name == "rename" && call.flags == 0 && call.path == save_;
        if (!is_spared) SaveAnew(save_, "game");
      }
      return 0;
    });
    EXPECT_EQ(RefusalOf([&] {
                EditFiles(slot_, {{"SAVE.DAT", "edit"}, {"Town.sav", "edit"}});
              }).code,
              Code::kChanged);
    EXPECT_EQ(ReadFile(ForTheGame(save_)), step < saves && !is_spared ? "game" : "save") << step;
    EXPECT_EQ(ReadFile(ForTheGame(town)), "game") << step;
  }
  EXPECT_GT(saves, 5);
}

TEST_P(RaceTest, ASaveThatBeginsAtAnyMomentOfACommitWins) {
  for (int step = 0;; ++step) {
    Reset();
    const std::string path = ForTheGame(save_);
    int game = -1;
    const auto begin = [&] {
      if (!CanLink()) unlink(path.c_str());
      // A writer on the other side shows only once it has changed the file.
      game = open(path.c_str(), O_WRONLY | O_CREAT | (path != save_ ? O_TRUNC : 0), 0644);
    };
    if (!EditAround(step, begin)) break;
    ASSERT_EQ(write(game, "game", 4), 4);
    close(game);
    EXPECT_EQ(ReadFile(path), "game") << step;
  }
}

TEST_P(RaceTest, WritersLoseNoUpdateAndNeedNoSecondTry) {
  const auto write = [&](int writer) {
    setenv("XDG_STATE_HOME", (state_ + std::to_string(writer)).c_str(), 1);
    for (int i = 0; i < 10; ++i) {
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
  EXPECT_EQ(ReadFile(save_), "80");
}

TEST_P(RaceTest, FoldersOpenedInOppositeOrdersDoNotDeadlock) {
  const auto write = [&](const std::string& first, const std::string& second) {
    for (int done = 0; done < 25;) {
      const Refusal refusal = RefusalOf([&] {
        store::Workspace workspace(store::Access::kEdit);
        Increment(workspace.Open(first), "SAVE.DAT");
        Increment(workspace.Open(second), "SAVE.DAT");
        workspace.Commit({});
        ++done;
      });
      ASSERT_THAT(refusal.code, ::testing::AnyOf(std::nullopt, Code::kChanged)) << refusal.message;
    }
  };
  std::thread other(write, slot_, other_slot_);
  write(other_slot_, slot_);
  other.join();
  EXPECT_EQ(ReadFile(save_) + ReadFile(other_slot_ + "/SAVE.DAT"), "5050");
}

TEST_P(RaceTest, ReadersNeverSeeHalfOfACommit) {
  EditFiles(slot_, {{"SAVE.DAT", "0"}, {"Town.sav", "0"}});
  std::atomic<bool> is_done = false;
  std::thread writer([&] {
    const Interception slowly(
        [](const SystemCall& call) { return call.name == "rename" ? usleep(200) : 0; });
    for (int i = 1; i <= (IsNative() ? 100 : 25); ++i)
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
    EXPECT_THAT(refusal.code, ::testing::AnyOf(std::nullopt, Code::kChanged)) << refusal.message;
  }
  writer.join();
}

TEST_P(RaceTest, AReaderDoesNotWaitForAnEditThatIsStillInMemory) {
  store::Workspace editing(store::Access::kEdit);
  LoadText(editing.Open(slot_), "SAVE.DAT")->text = "new";
  EXPECT_EQ(ReadText(store::Workspace(store::Access::kRead).Open(slot_), "SAVE.DAT"), "save");
}

TEST_ON_EACH_DISK(RaceTest);

}  // namespace
}  // namespace wastefs::testing
