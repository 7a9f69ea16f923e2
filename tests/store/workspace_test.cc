#include <fcntl.h>
#include <pwd.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "fs/store/document_cache.h"
#include "fs/store/history_file.h"
#include "tests/store/store_test.h"

namespace wastefs::testing {
namespace {

constexpr uid_t kNobody = 65534;

class WorkspaceTest : public StoreTest {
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
      return RefusalOf([&] { EditFiles(slot_, {{"SAVE.DAT", "new"}}); }).code;
    });
  }

  store::Workspace reading_{store::Access::kRead};
  store::Workspace editing_{store::Access::kEdit};
};

std::vector<std::string> NamesIn(store::Folder& folder, std::string_view directory) {
  std::vector<std::string> names;
  for (const auto& entry : folder.List(directory))
    names.push_back(entry.name + (entry.is_directory ? "/" : ""));
  return names;
}

using Names = std::vector<std::string>;

TEST_F(WorkspaceTest, FindsNamesInAnyCaseAndWithEitherSlash) {
  store::Folder& folder = reading_.Open(slot_);
  EXPECT_EQ(folder.Find("PROTO\\Critters/1.PRO"), "proto/critters/1.pro");
  EXPECT_EQ(folder.Find("SAVE.DAT/below"), std::nullopt);
  EXPECT_EQ(NamesIn(folder, ""), (Names{"SAVE.DAT", "Town.sav", "proto/"}));
  EXPECT_EQ(NamesIn(folder, "missing"), Names{});
  EXPECT_EQ(AsText(folder.ReadRange("town.sav", 1, SIZE_MAX)), "own");
  EXPECT_TRUE(folder.ReadRange("town.sav", SIZE_MAX, 9).empty());
  EXPECT_EQ(folder.Size("save.dat"), 4U);
}

TEST_F(WorkspaceTest, OfTwinsTheExactNameWinsAndThenUpperCase) {
  CreateFile(slot_ + "/save.dat", AsBytes("lower"));
  store::Folder& folder = reading_.Open(slot_);
  EXPECT_EQ(ReadText(folder, "save.dat"), "lower");
  EXPECT_EQ(ReadText(folder, "SAVE.DAT"), "save");
  EXPECT_EQ(ReadText(folder, "save.daT"), "save");
}

TEST_F(WorkspaceTest, NoNameLeavesTheFolder) {
  store::Folder& folder = editing_.Open(slot_);
  for (const std::string& name :
       Names{"../SLOT02/SAVE.DAT", "proto\\..\\..\\x", save_, {"SAVE.DAT\0x", 10}}) {
    EXPECT_EQ(folder.Find(name), std::nullopt);
    EXPECT_EQ(RefusalOf([&] { folder.Read(name); }).code, ENOENT);
    EXPECT_EQ(RefusalOf([&] { folder.Write(name, {}); }).code, EINVAL);
    EXPECT_EQ(RefusalOf([&] { folder.Remove(name); }).code, EINVAL);
  }
}

TEST_F(WorkspaceTest, ReadsOnlyRegularFilesOfBoundedSize) {
  ASSERT_EQ(mkfifo((slot_ + "/fifo").c_str(), 0600), 0);
  std::filesystem::create_symlink("nowhere", slot_ + "/link");
  std::filesystem::resize_file(save_, store::kMaxFileSize + 1);
  store::Folder& folder = reading_.Open(slot_);
  EXPECT_EQ(RefusalOf([&] { folder.Read("fifo"); }).message,
            slot_ + "/fifo: is not a regular file");
  EXPECT_EQ(RefusalOf([&] { folder.Read("proto"); }).code, EISDIR);
  EXPECT_EQ(RefusalOf([&] { folder.Read("link"); }).code, ENOENT);
  EXPECT_EQ(RefusalOf([&] { folder.Read("SAVE.DAT"); }).code, EFBIG);
}

TEST_F(WorkspaceTest, WithoutHomeTheHistoryIsInTheAccountsHome) {
  const passwd* const account = getpwuid(geteuid());
  if (account == nullptr) GTEST_SKIP() << "this user has no account";
  const std::string expected = JoinPath(account->pw_dir, ".local/state/wastefs");
  EXPECT_EQ(InChild([&] { return clearenv(), store::StateDirectory() == expected ? 0 : 1; }), 0);
}

TEST_F(WorkspaceTest, AFileThatIsLoadedAsTwoKindsIsNeverMistaken) {
  struct Other final : store::Document {
    std::optional<Bytes> Encode() override { return std::nullopt; }
    std::size_t Footprint() const override { return 0; }
    int number = 7;
  };
  const auto load_other = [](store::Folder& folder) {
    return folder.Load<Other>("SAVE.DAT", [] { return std::make_shared<Other>(); });
  };
  EXPECT_EQ(load_other(reading_.Open(slot_))->number, 7);
  EXPECT_EQ(LoadText(reading_.Open(slot_), "SAVE.DAT")->text, "save");
  LoadText(editing_.Open(slot_), "SAVE.DAT");
  EXPECT_EQ(RefusalOf([&] { load_other(editing_.Open(slot_)); }).code, EIO);
}

TEST_F(WorkspaceTest, AnEditNeedsOneDescriptorForEachFolder) {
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

TEST_F(WorkspaceTest, AnEditSeesItsOwnChanges) {
  store::Folder& folder = editing_.Open(slot_);
  folder.Write("PROTO/Items/a", ToBytes(AsBytes("a")));
  folder.Write("proto/ITEMS/b", ToBytes(AsBytes("bb")));
  folder.Remove("town.sav");
  EXPECT_EQ(NamesIn(folder, ""), (Names{"SAVE.DAT", "proto/"}));
  EXPECT_EQ(NamesIn(folder, "proto"), (Names{"Items/", "critters/"}));
  EXPECT_EQ(folder.Find("proto/items/B"), "proto/Items/b");
  EXPECT_EQ(folder.Find("Town.sav"), std::nullopt);
  EXPECT_EQ(folder.Size("proto/items/b"), 2U);
  editing_.Rehearse();
  EXPECT_EQ(ReadFile(slot_ + "/Town.sav"), "town");
  EXPECT_EQ(editing_.Commit({}).size(), 3U);
  EXPECT_EQ(ReadFiles(slot_), (Files{{"SAVE.DAT", "save"},
                                     {"proto/Items/a", "a"},
                                     {"proto/Items/b", "bb"},
                                     {"proto/critters/1.pro", "dog"}}));
}

TEST_F(WorkspaceTest, AnEditThatChangesNoByteWritesNothing) {
  const ino_t inode = StatusOf(save_).st_ino;
  EditFiles(slot_, {{"SAVE.DAT", "save"}, {"missing", ""}});
  EXPECT_EQ(StatusOf(save_).st_ino, inode);
  EXPECT_EQ(ListDirectory(scratch_.path()), Names{"SAVEGAME"});
}

TEST_F(WorkspaceTest, StepsRunOnceBeforeEncoding) {
  store::Folder& folder = editing_.Open(slot_);
  editing_.BeforeEncoding([&] { LoadText(folder, "save.dat")->text += "!"; });
  editing_.Rehearse();
  EXPECT_EQ(editing_.Commit({}), Names{save_});
  EXPECT_EQ(ReadFile(save_), "save!");
}

TEST_F(WorkspaceTest, KeepsModeAndOwner) {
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

TEST_F(WorkspaceTest, WritesThroughALink) {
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

TEST_F(WorkspaceTest, RefusesAReadOnlyFileOrFolder) {
  for (const std::string& path : {save_, slot_}) {
    chmod(path.c_str(), 0555);
    EXPECT_EQ(EditAsOwner(), EACCES);
    chmod(path.c_str(), 0755);
    EXPECT_EQ(ReadFile(save_), "save");
  }
  EXPECT_EQ(EditAsOwner(), 0);
}

TEST_F(WorkspaceTest, DoesNotBringBackAVanishedFolder) {
  LoadText(editing_.Open(slot_), "SAVE.DAT")->text = "new";
  std::filesystem::remove_all(slot_);
  EXPECT_EQ(RefusalOf([&] { editing_.Commit({}); }).code, ESTALE);
  EXPECT_EQ(RefusalOf([&] { reading_.Open(slot_); }).code, ENOENT);
}

TEST_F(WorkspaceTest, IsCurrentUntilSomethingThatItAskedAboutChanges) {
  store::Folder& folder = reading_.Open(slot_);
  folder.Read("SAVE.DAT");
  folder.Find("wanted");
  WriteFile(slot_ + "/Town.sav", "unread");
  WriteFile(slot_ + "/unasked", "");
  EXPECT_TRUE(reading_.IsCurrent());
  WriteFile(slot_ + "/WANTED", "");
  EXPECT_FALSE(reading_.IsCurrent());
}

TEST_F(WorkspaceTest, ASnapshotGoesOnShowingWhatItSaw) {
  store::Workspace snapshot(store::Access::kSnapshot);
  Names read;
  snapshot.OnRead([&](const std::string& path) { read.push_back(path); });
  store::Folder& folder = snapshot.Open(slot_);
  folder.Read("SAVE.DAT");
  std::filesystem::remove_all(slot_);
  EXPECT_EQ(ReadText(folder, "save.dat"), "save");
  EXPECT_EQ(folder.Size("SAVE.DAT"), 4U);
  EXPECT_EQ(read, Names{save_});
}

TEST_F(WorkspaceTest, TheCacheIsBoundedAndSeesDocumentsGrow) {
  const auto grow = [](const std::shared_ptr<TextDocument>& document) {
    document->text.resize(store::kCacheSize * 2 / 3);
    return std::weak_ptr(document);
  };
  store::Folder& folder = reading_.Open(slot_);
  const std::shared_ptr<TextDocument> held = LoadText(folder, "proto/critters/1.pro");
  const auto older = grow(LoadText(folder, "SAVE.DAT"));
  const auto newer = grow(LoadText(reading_.Open(other_slot_), "SAVE.DAT"));
  LoadText(folder, "Town.sav");
  EXPECT_TRUE(older.expired());
  EXPECT_FALSE(newer.expired());
  EXPECT_EQ(LoadText(folder, "PROTO/critters/1.pro"), held);
}

TEST_F(WorkspaceTest, ReadingHoldsNoDescriptors) {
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

}  // namespace
}  // namespace wastefs::testing
