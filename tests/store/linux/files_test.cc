#include <fcntl.h>
#include <pwd.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "codec/io/path.h"
#include "fs/store/history_file.h"
#include "fs/system/errors.h"
#include "tests/store/linux/disk_test.h"
#include "tests/store/linux/system_calls.h"

namespace wastefs::testing {
namespace {

constexpr uid_t kNobody = 65534;

// Owners, modes, links, descriptors and letter case.
class UnixFilesTest : public StoreTest {
 protected:
  static struct stat StatusOf(const std::string& path) {
    struct stat status {};
    lstat(path.c_str(), &status);
    return status;
  }

  // The errno of an edit by the owner of the files, for whom modes count even if this is root.
  int EditAsOwner() const {
    return InChild([&] {
      if (geteuid() == 0) {
        for (const std::string& path : {scratch_.path(), slot_, save_}) {
          if (chown(path.c_str(), kNobody, kNobody) != 0) return errno;
        }
        if (setgid(kNobody) != 0 || setuid(kNobody) != 0) return errno;
      }
      const auto code = RefusalOf([&] { EditFiles(slot_, {{"SAVE.DAT", "new"}}); }).code;
      return code ? os::ErrnoOf(*code) : 0;
    });
  }

  store::Workspace reading_{store::Access::kRead};
  store::Workspace editing_{store::Access::kEdit};
};

TEST_F(UnixFilesTest, OfTwinsTheExactNameWinsAndThenUpperCase) {
  CreateFile(slot_ + "/save.dat", AsBytes("lower"));
  store::Folder& folder = reading_.Open(slot_);
  EXPECT_EQ(ReadText(folder, "save.dat"), "lower");
  EXPECT_EQ(ReadText(folder, "SAVE.DAT"), "save");
  EXPECT_EQ(ReadText(folder, "save.daT"), "save");
}

TEST_F(UnixFilesTest, ReadsOnlyRegularFilesOfBoundedSize) {
  ASSERT_EQ(mkfifo((slot_ + "/fifo").c_str(), 0600), 0);
  std::filesystem::create_symlink("nowhere", slot_ + "/link");
  std::filesystem::resize_file(save_, store::kMaxFileSize + 1);
  store::Folder& folder = reading_.Open(slot_);
  EXPECT_EQ(RefusalOf([&] { folder.Read("fifo"); }).message,
            slot_ + "/fifo: is not a regular file");
  EXPECT_EQ(RefusalOf([&] { folder.Read("proto"); }).code, Code::kIsDirectory);
  EXPECT_EQ(RefusalOf([&] { folder.Read("link"); }).code, Code::kNotFound);
  EXPECT_EQ(RefusalOf([&] { folder.Read("SAVE.DAT"); }).code, Code::kTooLarge);
}

TEST_F(UnixFilesTest, WithoutHomeTheHistoryIsInTheAccountsHome) {
  const passwd* const account = getpwuid(geteuid());
  if (account == nullptr) GTEST_SKIP() << "this user has no account";
  const std::string expected = JoinPath(account->pw_dir, ".local/state/wastefs");
  EXPECT_EQ(InChild([&] { return clearenv(), store::StateDirectory() == expected ? 0 : 1; }), 0);
}

TEST_F(UnixFilesTest, AnEditNeedsOneDescriptorForEachFolder) {
  const auto slot = [&](int number) { return saves_ + "/" + std::to_string(number); };
  for (int i = 0; i < 100; ++i) CreateFile(slot(i) + "/SAVE.DAT", AsBytes("x"));
  const Files before = State();
  EXPECT_EQ(InChild([&] {
              const rlimit few{32, 124};
              setrlimit(RLIMIT_NOFILE, &few);
              for (int i = 0; i < 100; ++i)
                LoadText(editing_.Open(slot(i)), "SAVE.DAT")->text = "y";
              editing_.Commit({});
              return static_cast<int>(store::UndoLast(saves_).files.size());
            }),
            100);
  EXPECT_EQ(State(), before);
}

TEST_F(UnixFilesTest, KeepsModeAndOwner) {
  const uid_t owner = geteuid() == 0 ? kNobody : geteuid();
  const gid_t group = geteuid() == 0 ? kNobody : getegid();
  ASSERT_EQ(chown(save_.c_str(), owner, group) + chown(slot_.c_str(), owner, group), 0);
  chmod(save_.c_str(), 0664);
  EditFiles(slot_, {{"save.dat", "new"}, {"new/file", "new"}});
  EXPECT_EQ(StatusOf(save_).st_mode & 0777, 0664U);
  for (const std::string& path : {save_, slot_ + "/new", slot_ + "/new/file"}) {
    EXPECT_EQ(StatusOf(path).st_uid, owner);
    EXPECT_EQ(StatusOf(path).st_gid, group);
  }
}

TEST_F(UnixFilesTest, WritesThroughALink) {
  const std::string target = scratch_ / "synced/real.dat";
  CreateFile(target, AsBytes("linked"));
  std::filesystem::remove(save_);
  std::filesystem::create_symlink("../../synced/real.dat", save_);
  EditFiles(slot_, {{"SAVE.DAT", "new"}});
  EXPECT_EQ(ReadFiles(scratch_ / "synced"), (Files{{"real.dat", "new"}}));
  store::UndoLast(save_);
  EXPECT_EQ(ReadFile(target), "linked");
  EXPECT_TRUE(S_ISLNK(StatusOf(save_).st_mode));
}

TEST_F(UnixFilesTest, RefusesAReadOnlyFileOrFolder) {
  for (const std::string& path : {save_, slot_}) {
    chmod(path.c_str(), 0555);
    EXPECT_EQ(EditAsOwner(), EACCES);
    chmod(path.c_str(), 0755);
    EXPECT_EQ(ReadFile(save_), "save");
  }
  EXPECT_EQ(EditAsOwner(), 0);
}

TEST_F(UnixFilesTest, ReadingHoldsNoDescriptors) {
  for (int i = 0; i < 100; ++i)
    CreateFile(saves_ + "/" + std::to_string(i) + "/SAVE.DAT", AsBytes("x"));
  EXPECT_EQ(InChild([&] {
              const rlimit few{32, 32};
              setrlimit(RLIMIT_NOFILE, &few);
              for (int i = 0; i < 100; ++i)
                LoadText(reading_.Open(saves_ + "/" + std::to_string(i)), "SAVE.DAT");
              return 0;
            }),
            0);
}

TEST_F(UnixFilesTest, IsPrivate) {
  EditFiles(slot_, {{"SAVE.DAT", "1"}});
  for (const std::string& path : {state_, state_ + "/wastefs", HistoryFile()}) {
    struct stat status {};
    ASSERT_EQ(stat(path.c_str(), &status), 0);
    EXPECT_EQ(status.st_mode & 077, 0U) << path;
  }
}

TEST_F(UnixFilesTest, UndoBringsBackARemovedFileWithItsMode) {
  chmod((slot_ + "/Town.sav").c_str(), 0640);
  EditFiles(slot_, {{"Town.sav", ""}});
  store::UndoLast(slot_);
  EXPECT_EQ(std::filesystem::status(slot_ + "/Town.sav").permissions(),
            std::filesystem::perms(0640));
}

TEST_F(UnixFilesTest, FindsSlotsAndFoldersThatAreLinks) {
  std::filesystem::rename(slot_, scratch_ / "synced");
  std::filesystem::create_symlink(scratch_ / "synced", slot_);
  std::filesystem::create_symlink(saves_, scratch_ / "link");
  editing_.Open(saves_);
  LoadText(editing_.Open(slot_), "SAVE.DAT")->text = "1";
  editing_.Commit({{"SLOT01/a", "0", "1"}});
  EXPECT_EQ(store::ReadHistory(scratch_ / "link").at(0).changes.at(0).path, "SLOT01/a");
  store::UndoLast(saves_);
  EXPECT_EQ(ReadFile(save_), "save");
}

TEST_F(UnixFilesTest, AFailedCompactionLosesNothing) {
  const auto large = [](char letter) { return std::string(store::kHistoryGrowth / 2, letter); };
  EditFiles(slot_, {{"SAVE.DAT", large('a')}});
  EditFiles(slot_, {{"SAVE.DAT", large('b')}});
  for (const char* failing : {"create", "write", "fsync", "rename"}) {
    int failures = 0;
    const Interception interception([&](const SystemCall& call) {
      const bool is_compaction = call.path.ends_with(call.name == "rename" ? ".history" : ".new");
      return call.name == failing && is_compaction && ++failures > 0 ? ENOSPC : 0;
    });
    EditFiles(slot_, {{"SAVE.DAT", failing}});
    EXPECT_EQ(failures, 1);
    EXPECT_EQ(ListDirectory(state_ + "/wastefs").size(), 1U);
  }
  store::UndoAll(slot_);
  EXPECT_EQ(ReadFile(save_), "save");
}

}  // namespace
}  // namespace wastefs::testing
