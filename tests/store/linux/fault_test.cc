#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <utility>

#include "fs/system/errors.h"
#include "tests/store/linux/disk_test.h"
#include "tests/store/linux/system_calls.h"

namespace wastefs::testing {
namespace {

using Work = std::function<void()>;

struct Fault {
  std::string_view name;
  int code = 0;        // None kills the process.
  bool lasts = false;  // Every later call fails too.
};

constexpr Fault kKill{"kill"};
constexpr Fault kFaults[] = {kKill, {"EIO", EIO}, {"ENOSPC", ENOSPC}, {"lasting EIO", EIO, true}};

enum Ending { kUnharmed, kSucceeded, kRefused, kKilled = 128 + SIGKILL };

class FaultTest : public DiskTest {
 protected:
  // The fault strikes call number `step`.
  int RunWith(const Fault& fault, int step, const Work& work) const {
    return InChild([&] {
      int calls = 0;
      const Interception interception([&](const SystemCall& call) {
        if (call.flags != 0 && !can_exchange_) return EINVAL;
        if (call.name == "link" && !can_link_) return EPERM;
        const int number = calls++;
        if (number < step || (number > step && !fault.lasts)) return 0;
        if (fault.code == 0) raise(SIGKILL);
        return fault.code;
      });
      const std::optional<Code> code = RefusalOf(work).code;
      if (code) return code == os::CodeOfErrno(fault.code) ? int{kRefused} : 126;
      return int{calls > step ? kSucceeded : kUnharmed};
    });
  }

  void Reopen() const {
    store::Workspace workspace(store::Access::kRead);
    workspace.Open(slot_);
    workspace.Open(other_slot_);
  }

  void Begin(const Work& prepare) {
    Reset();
    original_ = State();
    prepare();
  }

  // Old or new, with a history that agrees, and that still leads back to the game's bytes.
  void ExpectWhole(int ending) {
    Reopen();
    const Files state = State();
    ASSERT_THAT(state, ::testing::AnyOf(old_, new_));
    ASSERT_TRUE(ending != kSucceeded || state == new_);
    ASSERT_EQ(store::ReadHistory(saves_).size(), state == new_ ? new_log_size_ : old_log_size_);
    EditFiles(slot_, {{"Town.sav", "afterwards"}});
    store::UndoAll(saves_);
    ASSERT_EQ(State(), original_);
  }

  void Rehearse(const Work& prepare, const Work& work) {
    Begin(prepare);
    old_ = State();
    old_log_size_ = store::ReadHistory(saves_).size();
    work();
    new_ = State();
    new_log_size_ = store::ReadHistory(saves_).size();
    ASSERT_NE(old_, new_);
  }

  void InjectEach(const Fault& fault, const Work& prepare, const Work& work) {
    for (int step = rounds_++ % stride_; !HasFailure(); step += stride_, ++count_) {
      SCOPED_TRACE(fmt::format("{} at call {}", fault.name, step));
      Begin(prepare);
      const int ending = RunWith(fault, step, work);
      if (ending == kUnharmed) return;
      ASSERT_THAT(ending, ::testing::AnyOf(kSucceeded, kRefused, kKilled));
      // A single failure is dealt with at once, before anyone opens the folder again.
      if (ending == kRefused && !fault.lasts && !is_recovering_) {
        ASSERT_EQ(State(), old_);
      }
      ExpectWhole(is_recovering_ ? kKilled : ending);
    }
  }

  void InjectEverywhere(const Work& prepare, const Work& work) {
    Rehearse(prepare, work);
    if (IsNative()) {
      for (const Fault& fault : {kKill, kFaults[1]}) InjectEach(fault, prepare, work);
    }
    // To the store, a full disk is one more error, and the other disks are slow.
    stride_ = IsNative() ? 4 : 8;
    for (const Fault& fault : kFaults) InjectEach(fault, prepare, work);
    // The native disk stands in for those without exchange, with links and without.
    can_exchange_ = false;
    stride_ = 2;
    for (const bool can_link : {true, false}) {
      can_link_ = can_link;
      if (!IsNative()) break;
      for (const Fault& fault : {kKill, kFaults[1]}) InjectEach(fault, prepare, work);
      ++rounds_;
    }
    Report();
  }

  void Report() const {
    EXPECT_GT(count_, 4);
    std::printf("%d faults injected\n", count_);
  }

  void EditMany() const {
    EditFiles(slot_, {{"SAVE.DAT", "new save"}, {"Town.sav", ""}, {"proto/items/2.pro", "gun"}});
  }

  void EditBothSlots() const {
    store::Workspace workspace(store::Access::kEdit);
    LoadText(workspace.Open(slot_), "SAVE.DAT")->text = "one";
    LoadText(workspace.Open(other_slot_), "SAVE.DAT")->text = "two";
    workspace.Commit({});
  }

  const Work nothing_ = [] {};
  const Work edit_one_ = [this] { EditFiles(slot_, {{"SAVE.DAT", "edited"}}); };
  const Work edit_many_ = [this] { EditMany(); };
  const Work edit_both_ = [this] { EditBothSlots(); };

  Files original_, old_, new_;
  std::size_t old_log_size_ = 0, new_log_size_ = 0;
  bool can_exchange_ = true;
  bool can_link_ = true;
  bool is_recovering_ = false;
  int count_ = 0;
  // A sample takes every `stride_`th call, beginning with another one in each round.
  int stride_ = 1;
  int rounds_ = 0;
};

TEST_P(FaultTest, FirstEditOfOneFile) { InjectEverywhere(nothing_, edit_one_); }

TEST_P(FaultTest, LaterEditOfOneFile) {
  InjectEverywhere(edit_one_, [&] { EditFiles(slot_, {{"SAVE.DAT", "again"}}); });
}

TEST_P(FaultTest, EditInASubdirectory) {
  InjectEverywhere(edit_one_, [&] { EditFiles(slot_, {{"proto/critters/1.pro", "cat"}}); });
}

TEST_P(FaultTest, EditThatReplacesRemovesAndCreates) { InjectEverywhere(edit_one_, edit_many_); }

TEST_P(FaultTest, EditOfTwoFolders) { InjectEverywhere(edit_one_, edit_both_); }

TEST_P(FaultTest, UndoOfOneFile) {
  InjectEverywhere(edit_one_, [&] { store::UndoLast(slot_); });
}

TEST_P(FaultTest, UndoOfEverything) {
  InjectEverywhere([&] { EditBothSlots(), EditMany(); }, [&] { store::UndoAll(saves_); });
}

TEST_P(FaultTest, ARequestToEndWaitsForTheCommit) {
  Rehearse(nothing_, edit_many_);
  const int signals[] = {SIGINT, SIGTERM, SIGHUP};
  for (int step = 0;; step += IsNative() ? 1 : 4) {
    Reset();
    const int signal = signals[step % 3];
    const int ending = InChild([&] {
      std::signal(signal, SIG_DFL);
      int calls = 0;
      const Interception interception([&](const SystemCall& call) {
        return call.path.starts_with(saves_) && calls++ == step ? raise(signal) : 0;
      });
      EditMany();
      return 0;
    });
    ASSERT_EQ(State(), new_) << step;
    if (ending == 0 && step > 10) return;
    ASSERT_EQ(ending, 128 + signal);
  }
}

TEST_ON_EACH_DISK(FaultTest);

// The native disk stands in for the others here, since the cases are many.
class FaultInRecoveryTest : public FaultTest {};
INSTANTIATE_TEST_SUITE_P(, FaultInRecoveryTest, ::testing::Values("native"));

TEST_P(FaultInRecoveryTest, AfterEveryCrash) {
  is_recovering_ = true;
  stride_ = 7;
  for (const Work& work : {edit_many_, edit_both_}) {
    Rehearse(edit_one_, work);
    int ending = kKilled;
    // The way without links has the most calls.
    for (int crash = 0; ending == kKilled || crash % 3 != 0; ++crash) {
      SCOPED_TRACE(fmt::format("after a crash at call {}", crash));
      can_exchange_ = crash % 3 == 0;
      can_link_ = crash % 3 == 1;
      const Work prepare = [&] {
        edit_one_();
        ending = RunWith(kKill, crash / 3, work);
      };
      for (const Fault& fault : {kKill, kFaults[1]}) InjectEach(fault, prepare, [&] { Reopen(); });
      if (HasFailure()) return;
    }
  }
  Report();
}

class CrashTest : public StoreTest {
 protected:
  // Leaves SAVE.DAT new and Town.sav old.
  void CrashHalfway() const {
    ASSERT_EQ(InChild([&] {
                const Interception interception([](const SystemCall& call) {
                  return call.name == "rename" && call.path.ends_with("Town.sav") ? raise(SIGKILL)
                                                                                  : 0;
                });
                EditFiles(slot_, {{"SAVE.DAT", "new save"}, {"Town.sav", "new town"}});
                return 0;
              }),
              kKilled);
    ASSERT_EQ(ReadFile(save_), "new save");
  }
};

TEST_F(CrashTest, RecoveryLeavesANewerSaveAlone) {
  CrashHalfway();
  WriteFile(slot_ + "/Town.sav", "the game's town");
  store::Workspace(store::Access::kRead).Open(slot_);
  EXPECT_EQ(ReadFiles(slot_), (Files{{"SAVE.DAT", "new save"},
                                     {"Town.sav", "the game's town"},
                                     {"proto/critters/1.pro", "dog"}}));
}

TEST_F(CrashTest, RecoveryPutsBackASaveThatWasDisplaced) {
  for (const bool can_exchange : {true, false}) {
    Reset();
    InChild([&] {
      bool has_saved = false;
      const Interception interception([&](const SystemCall& call) {
        if (call.name == "rename" && !std::exchange(has_saved, true)) {
          WriteFile(slot_ + "/Town.sav", "the game's town");
          WriteFile(save_, "the game's save");
        }
        if (ReadFiles(slot_)["Town.sav"] == "edit") raise(SIGKILL);
        return call.flags != 0 && !can_exchange ? EINVAL : 0;
      });
      EditFiles(slot_, {{"Town.sav", "edit"}});
      return 0;
    });
    ASSERT_EQ(ReadFile(slot_ + "/Town.sav"), "edit");
    store::Workspace(store::Access::kRead).Open(slot_);
    EXPECT_EQ(ReadFiles(slot_), (Files{{"SAVE.DAT", "the game's save"},
                                       {"Town.sav", "the game's town"},
                                       {"proto/critters/1.pro", "dog"}}));
  }
}

TEST_F(CrashTest, AnyFolderOfAnEditRecoversAllOfThem) {
  const std::string third = saves_ + "/SLOT03";
  CreateFile(third + "/SAVE.DAT", AsBytes("third"));
  const Files before = State();
  InChild([&] {
    const Interception interception([&](const SystemCall& call) {
      return call.name == "rename" && call.path.starts_with(third) ? raise(SIGKILL) : 0;
    });
    store::Workspace workspace(store::Access::kEdit);
    for (const std::string& slot : {slot_, other_slot_, third}) {
      LoadText(workspace.Open(slot), "SAVE.DAT")->text = "edit";
    }
    return static_cast<int>(workspace.Commit({}).size());
  });
  ASSERT_EQ(ReadFile(save_), "edit");
  store::Workspace(store::Access::kRead).Open(other_slot_);
  EXPECT_EQ(State(), before);
}

TEST_F(CrashTest, HalfAnEditIsNotShownWithoutItsHistory) {
  const Files before = State();
  CrashHalfway();
  setenv("XDG_STATE_HOME", (scratch_ / "elsewhere").c_str(), 1);
  EXPECT_THAT(RefusalOf([&] { store::Workspace(store::Access::kRead).Open(slot_); }).message,
              ::testing::HasSubstr("was interrupted"));
  setenv("XDG_STATE_HOME", state_.c_str(), 1);
  store::Workspace(store::Access::kRead).Open(slot_);
  EXPECT_EQ(State(), before);
}

TEST_F(CrashTest, AReaderThatCameFirstDoesNotSeeTheHalf) {
  store::Workspace workspace(store::Access::kRead);
  store::Folder& folder = workspace.Open(slot_);
  CrashHalfway();
  EXPECT_EQ(RefusalOf([&] { folder.Read("SAVE.DAT"); }).code, Code::kChanged);
  EXPECT_EQ(ReadText(folder, "SAVE.DAT"), "save");
}

// A power cut keeps only what was synced, so the order is the proof.
class SyncOrderTest : public StoreTest {
 protected:
  std::vector<std::string> CallsOf(const Files& files) const {
    EditFiles(slot_, {{"SAVE.DAT", "first"}});
    std::vector<std::string> calls;
    const Interception interception([&](const SystemCall& call) {
      const std::string_view kind =
          call.path == slot_ ? "folder"
                             : std::string_view(call.path).substr(call.path.rfind('.') + 1);
      const std::string text = fmt::format("{} {}", call.name, kind);
      if (call.name != "chmod" && (calls.empty() || calls.back() != text)) calls.push_back(text);
      return 0;
    });
    EditFiles(slot_, files);
    return calls;
  }
};

TEST_F(SyncOrderTest, OneFile) {
  EXPECT_THAT(CallsOf({{"SAVE.DAT", "new"}}),
              ::testing::ElementsAre("write history", "create tmp", "write tmp", "fsync tmp",
                                     "fsync history", "rename DAT", "unlink tmp", "fsync folder"));
}

TEST_F(SyncOrderTest, TwoFiles) {
  const std::vector<std::string> expected = {
      "write history", "fsync history", "create commit", "fsync folder", "create tmp",
      "write tmp",     "fsync tmp",     "create tmp",    "write tmp",    "fsync tmp",
      "rename DAT",    "rename sav",    "unlink tmp",    "fsync folder", "unlink commit"};
  EXPECT_EQ(CallsOf({{"SAVE.DAT", "new"}, {"Town.sav", "new"}}), expected);
}

}  // namespace
}  // namespace wastefs::testing
