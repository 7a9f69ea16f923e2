#include <process.h>

#include <array>
#include <thread>
#include <utility>

#include "fs/store/watcher.h"
#include "fs/system/process.h"
#include "fs/system/windows/win32.h"
#include "tests/store/store_test.h"

namespace wastefs::testing {
namespace {

// Runs before each call that changes the disk. Unless it gives 0, the call fails with that error.
thread_local std::function<DWORD()> before_call;

template <class Function, class... Arguments>
BOOL Intercept(const char* name, Arguments... arguments) {
  if (auto decide = std::exchange(before_call, nullptr)) {
    const DWORD error = decide();
    before_call = std::move(decide);
    if (error != 0) return SetLastError(error), FALSE;
  }
  void (*const real)() =
      reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleA("kernel32"), name));
  return reinterpret_cast<Function*>(real)(arguments...);
}

}  // namespace

// The program calls Windows through these pointers, which the linker then takes from here.
#define INTERCEPT(name)                                            \
  extern "C" {                                                     \
  decltype(::name)* __imp_##name = [](auto... arguments) -> BOOL { \
    return Intercept<decltype(::name)>(#name, arguments...);       \
  };                                                               \
  }
INTERCEPT(MoveFileExW)
INTERCEPT(DeleteFileW)
INTERCEPT(WriteFile)
INTERCEPT(FlushFileBuffers)

namespace {

void EditMany(const std::string& slot) {
  EditFiles(slot, {{"SAVE.DAT", "edit"}, {"Town.sav", ""}, {"proto/items/2.pro", "gun"}});
}

// Whether the work has a call of this number.
bool StrikeAt(int step, const std::function<DWORD()>& strike, const std::function<void()>& work) {
  int calls = 0;
  before_call = [&] { return calls++ == step ? strike() : 0; };
  RefusalOf(work);
  before_call = nullptr;
  return calls > step;
}

class WindowsTest : public StoreTest {
 protected:
  WindowsTest() {
    EditMany(slot_);
    new_ = State();
    Reset();
  }

  // Old or new, with a history that agrees, and that still leads back to the game's bytes.
  void ExpectWhole() const {
    store::Workspace(store::Access::kRead).Open(slot_);
    ASSERT_THAT(State(), ::testing::AnyOf(old_, new_));
    ASSERT_EQ(store::ReadHistory(slot_).size(), State() == new_ ? 1U : 0U);
    EditFiles(slot_, {{"SAVE.DAT", "afterwards"}});
    store::UndoAll(slot_);
    ASSERT_EQ(State(), old_);
  }

  const Files old_ = State();
  Files new_;
};

// Not a test, but the process that the next one kills.
TEST(WindowsChild, DISABLED_EditsUntilItIsKilled) {
  SetStateHome(os::Environment("TEST_STATE"));
  StrikeAt(
      std::stoi(os::Environment("TEST_STEP")),
      [] { return static_cast<DWORD>(TerminateProcess(GetCurrentProcess(), 9)); },
      [] { EditMany(os::Environment("TEST_SLOT")); });
}

TEST_F(WindowsTest, AKillAtAnyCallLeavesTheOldOrTheNewState) {
  SetVariable("TEST_SLOT", slot_);
  SetVariable("TEST_STATE", state_);
  int step = 0;
  for (std::intptr_t status = 9; status == 9 && !HasFailure(); ++step) {
    SCOPED_TRACE(step);
    Reset();
    SetVariable("TEST_STEP", std::to_string(step));
    status = _spawnl(_P_WAIT, _pgmptr, "store_tests", "--gtest_also_run_disabled_tests",
                     "--gtest_filter=WindowsChild.*", "--gtest_brief=1", nullptr);
    ExpectWhole();
  }
  EXPECT_GT(step, 20);
}

TEST_F(WindowsTest, AFailureOfAnyCallLeavesTheOldOrTheNewState) {
  int step = 0;
  for (; StrikeAt(
           step, [] { return DWORD{ERROR_DISK_FULL}; }, [&] { EditMany(slot_); });
       ++step) {
    SCOPED_TRACE(step);
    ExpectWhole();
    Reset();
  }
  EXPECT_GT(step, 20);
}

TEST_F(WindowsTest, ASaveAtAnyMomentOfACommitWins) {
  const auto save = [&]() -> DWORD {
    MoveFileA(save_.c_str(), (slot_ + "/SAVE.BAK").c_str());
    EXPECT_EQ(WriteFile(save_, "game"), 0);
    return 0;
  };
  int step = 0;
  for (; StrikeAt(step, save, [&] { EditMany(slot_); }); ++step) {
    EXPECT_EQ(ReadFile(save_), "game") << step;
    Reset();
  }
  EXPECT_GT(step, 20);
}

TEST_F(WindowsTest, AFileThatTheGameHasOpenIsBusy) {
  // As fopen shares a file, as the strictest program does, and as the most generous.
  constexpr DWORD kLikeFopen = FILE_SHARE_READ | FILE_SHARE_WRITE;
  constexpr std::pair<DWORD, DWORD> kWays[] = {{GENERIC_WRITE, kLikeFopen},
                                               {GENERIC_READ, kLikeFopen},
                                               {GENERIC_READ, 0},
                                               {GENERIC_WRITE, os::kShareAll}};
  for (const auto& [access, sharing] : kWays) {
    for (const std::string& path : {save_, slot_ + "/Town.sav"}) {
      const HANDLE game =
          ::CreateFileA(path.c_str(), access, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
      EXPECT_EQ(RefusalOf([&] { EditMany(slot_); }).code, Code::kBusy) << path << access << sharing;
      CloseHandle(game);
      EXPECT_EQ(State(), old_);
    }
  }
}

TEST_F(WindowsTest, AReadOnlyFileIsRefused) {
  SetFileAttributesA(save_.c_str(), FILE_ATTRIBUTE_READONLY);
  EXPECT_EQ(RefusalOf([&] { EditMany(slot_); }).code, Code::kDenied);
  SetFileAttributesA(save_.c_str(), FILE_ATTRIBUTE_NORMAL);
  EXPECT_EQ(State(), old_);
}

TEST_F(WindowsTest, WritersLoseNoUpdate) {
  std::array<std::thread, 3> writers;
  for (std::thread& writer : writers) {
    writer = std::thread([&] {
      for (int i = 0; i < 5; ++i) {
        store::Workspace workspace(store::Access::kEdit);
        LoadText(workspace.Open(slot_), "SAVE.DAT")->text += '+';
        workspace.Commit({});
      }
    });
  }
  for (std::thread& writer : writers) writer.join();
  EXPECT_EQ(ReadFile(save_), "save" + std::string(15, '+'));
}

TEST_F(WindowsTest, AWatcherSeesARewriteOfTheSameSize) {
  const auto watcher = std::make_shared<store::Watcher>();
  store::Workspace(store::Access::kRead, watcher).Open(slot_).Read("SAVE.DAT");
  WriteFile(save_, "game");
  EXPECT_TRUE(watcher->events().Wait(std::chrono::seconds(10)));
  EXPECT_THAT(watcher->TakeChangedPaths(), ::testing::ElementsAre(save_));
}

}  // namespace
}  // namespace wastefs::testing
