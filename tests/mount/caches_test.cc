#include <fcntl.h>
#include <fmt/format.h>

#include <filesystem>

#include "codec/io/text.h"
#include "tests/mount/mounted_slot.h"
#include "tests/support/foreign_disk.h"

namespace wastefs::testing {
namespace {

std::map<std::string, std::string> FilesButErrors(const std::string& mount) {
  auto files = ReadFiles(mount);
  std::erase_if(files, [](const auto& file) { return file.first.ends_with("errors"); });
  return files;
}

using CacheTest = MountedSlot;

TEST_F(CacheTest, AllThatWasSeenEqualsAFreshMountAndOnlyChangesMoveTimes) {
  auto before = FilesButErrors(mount_->path());
  for (const std::string edit :
       {"echo 0x1000 > globals/18", "sed -i '2s/= .*/= 77/' maps/ARVILLAG/vars.txt",
        "echo 'name = Somebody Else' >> header.txt", "mkdir player/inventory/stimpak",
        "echo 9 > player/stats/strength", "echo 1 > player/inventory/stimpak/remove"}) {
    std::map<std::string, std::int64_t> times;
    for (const auto& file : before) times[file.first] = ModificationTime(At(file.first));
    ASSERT_EQ(Run("cd mnt; " + edit).status, 0) << edit << mount_->Log();

    const auto after = FilesButErrors(mount_->path());
    EXPECT_TRUE(after != before) << edit;
    EXPECT_TRUE(after == FilesButErrors(Mount(slot_, {"-o", "ro"}).path())) << edit;
    for (const auto& [name, content] : after) {
      if (!before.contains(name)) continue;
      EXPECT_EQ(ModificationTime(At(name)) > times[name], content != before[name]) << name << edit;
    }
    before = after;
  }
}

TEST_F(CacheTest, EveryNameOfAValueReadsFresh) {
  const std::string names[] = {kCarPath, "globals/18", "GLOBALS/gvar_player_got_car"};
  const Descriptor held(At(kCarPath), O_RDONLY);
  for (const std::string& written : names) {
    const std::string text = fmt::format("{}000\n", written.size());
    for (const std::string& name : names) EXPECT_NE(Read(name), text);
    ASSERT_EQ(WriteFile(At(written), "+" + text), 0);
    for (const std::string& name : names) EXPECT_EQ(Read(name), text);
    EXPECT_EQ(held.ReadAt(0, 100), text);
    ASSERT_EQ(WriteFile(At(written), "0\n"), 0);
  }
}

// Opening a value sends the one listed after it to the kernel too.
TEST_F(CacheTest, AValueThatWasSentUnaskedReadsFresh) {
  const std::string before_car(Trim(Run("ls -U mnt/globals | grep -B1 GOT_CAR$ | head -n1").out));
  for (const std::string text : {"123456\n", "7\n", "8\n", "-1000\n"}) {
    EXPECT_EQ(Read("globals/" + before_car), Read("globals/17"));
    ASSERT_EQ(WriteFile(At("globals/18"), text), 0);
    EXPECT_EQ(Read("globals/" + before_car), Read("globals/17"));
    EXPECT_EQ(Read(kCarPath), text);
  }
}

// The value gets the inode number of the sheet that sed has replaced.
TEST_F(CacheTest, AValueReadsRightAfterASheetIsSavedUnchanged) {
  ASSERT_TRUE(Exists(At("globals")));
  ASSERT_EQ(Run("sed -i s/absent// mnt/globals.txt").status, 0);
  for (const char* name : {"globals/18", "globals/018", kCarPath}) EXPECT_EQ(Read(name), "0\n");
}

TEST_F(CacheTest, SideEffectsMoveASavedSheetsTimeOnceMore) {
  const char* const value = "player/stats/strength";  // Its time is that of the save.
  ASSERT_EQ(Read(value), "5\n");
  std::string sheet = Read("player.txt");
  sheet.replace(sheet.find("stats/strength = 5"), 18, "stats/strength = 3");
  ASSERT_EQ(WriteFile(At("player.txt"), sheet), 0);
  const std::int64_t saved = ModificationTime(At(value));
  ASSERT_NE(Read("player.txt"), sheet);
  EXPECT_TRUE(Eventually([&] { return ModificationTime(At("player.txt")) > saved; }));
}

using OutsideChangeTest = MountedSlot;

TEST_F(OutsideChangeTest, ShowsWhatTheGameSavesAndNothingHalfWritten) {
  const Mount read_only(slot_, {"-o", "ro"});
  FilesButErrors(mount_->path());
  FilesButErrors(read_only.path());
  const std::int64_t sheet_time = ModificationTime(At("globals.txt"));
  const std::int64_t other_time = ModificationTime(At("globals/20"));

  SlotSpec next = SlotWithCar(12345);
  next.maps.pop_back();
  SaveLikeTheGame(slot_, next, [&] {
    EXPECT_TRUE(Eventually([&] { return !Exists(At(kCarPath)) && !Exists(read_only / kCarPath); }));
    EXPECT_THAT(ListDirectory(mount_->path()), Contains("status"));
    EXPECT_NE(WriteFile(At(kCarPath), "1\n"), 0);
  });
  const auto fresh = FilesButErrors(Mount(slot_).path());
  EXPECT_EQ(fresh.at(kCarPath), "12345\n");
  EXPECT_TRUE(Eventually([&] { return FilesButErrors(mount_->path()) == fresh; }));
  EXPECT_TRUE(Eventually([&] { return FilesButErrors(read_only.path()) == fresh; }));
  EXPECT_FALSE(Exists(At("maps/KLADWTWN")));
  EXPECT_GT(ModificationTime(At("globals.txt")), sheet_time);
  EXPECT_EQ(ModificationTime(At("globals/20")), other_time);
  EXPECT_TRUE(DiskHolds(next));
}

TEST_F(OutsideChangeTest, TakesAnEditAsSoonAsTheGameHasSaved) {
  for (std::int32_t round = 0; round < 10; ++round) {
    SaveLikeTheGame(slot_, SlotWithCar(round),
                    [&] { EXPECT_TRUE(Eventually([&] { return !Exists(At(kCarPath)); })); });
    ASSERT_EQ(WriteFile(At(kCarPath), "77\n"), 0) << Read("errors");
  }
  EXPECT_TRUE(DiskHolds(SlotWithCar(77)));
}

TEST_F(OutsideChangeTest, AShellInsideTheMountOutlivesASave) {
  const Descriptor directory(At("globals"), O_RDONLY | O_DIRECTORY);
  const std::string inside = fmt::format("/proc/self/fd/{}", directory.number());
  SaveLikeTheGame(slot_, SlotWithCar(3),
                  [&] { EXPECT_TRUE(Eventually([&] { return !Exists(At(kCarPath)); })); });
  EXPECT_TRUE(Eventually([&] { return ReadFile(inside + "/18") == "3\n"; }));
  EXPECT_EQ(std::filesystem::read_symlink(inside), At("globals"));
}

TEST_F(OutsideChangeTest, SlotsComeAndGo) {
  const Mount saves(scratch_ / "SAVEGAME");
  EXPECT_THAT(ListDirectory(saves.path()), Not(Contains("SLOT02")));
  EXPECT_FALSE(Exists(saves / "SLOT02"));
  EXPECT_EQ(ReadFile(saves / "SLOT01/globals/18"), "0\n");

  SaveLikeTheGame(scratch_ / "SAVEGAME/SLOT02", SlotWithCar(2));
  EXPECT_TRUE(Eventually([&] { return ReadFile(saves / "SLOT02/globals/18") == "2\n"; }));
  // The kernel hears of each stale inode in turn, so one that is fresh proves nothing of the next.
  const auto lists = [&](const char* name) {
    return ::testing::Value(ListDirectory(saves.path()), Contains(name));
  };
  EXPECT_TRUE(Eventually([&] { return lists("SLOT02"); }));
  EXPECT_THAT(ReadFile(saves / "summary"), HasSubstr("SLOT02"));

  std::filesystem::remove_all(slot_);
  EXPECT_TRUE(Eventually([&] {
    return !Exists(saves / "SLOT01") && !Exists(saves / "SLOT01/globals/18") && !lists("SLOT01");
  }));
}

TEST_F(OutsideChangeTest, ShowsSetAndUndo) {
  EXPECT_EQ(Read(kCarPath), "0\n");
  ASSERT_EQ(Wastefs({"set", slot_, "globals/18=200"}).status, 0);
  EXPECT_TRUE(Eventually([&] { return Read(kCarPath) == "200\n"; }));
  ASSERT_EQ(WriteFile(At(kCarPath), "3\n"), 0);
  ASSERT_EQ(Wastefs({"undo", slot_, "--all"}).status, 0);
  EXPECT_TRUE(Eventually([&] { return Read(kCarPath) == "0\n"; }));
}

TEST_F(OutsideChangeTest, ShowsSavesThatSendNoEvents) {
  const ForeignDisk disk("bindfs", scratch_ / "disk");
  if (!disk.obstacle().empty()) GTEST_SKIP() << disk.obstacle();
  const std::string underneath = disk.ForTheGame(scratch_ / "disk/SLOT01");
  SaveLikeTheGame(underneath, SlotWithCar(1));
  const Mount mount(scratch_ / "disk/SLOT01");
  for (const std::int32_t car : {1, 2}) {
    EXPECT_TRUE(Eventually([&] { return ReadFile(mount / kCarPath) == fmt::format("{}\n", car); }));
    SaveLikeTheGame(underneath, SlotWithCar(car + 1));
  }
  // Before the mount has noticed the last one, unless it happened to look in the middle of it.
  ASSERT_TRUE(Eventually([&] { return WriteFile(mount / "globals/20", "7\n") == 0; }));
  EXPECT_EQ(Wastefs({"get", underneath, "globals/18"}).out, "3\n");
  EXPECT_EQ(Wastefs({"get", underneath, "globals/20"}).out, "7\n");
  EXPECT_TRUE(Eventually([&] { return ReadFile(mount / kCarPath) == "3\n"; }));
}

TEST_F(OutsideChangeTest, AVanishedSourceIsRefusedUntilItReturns) {
  EXPECT_EQ(Read(kCarPath), "0\n");
  Descriptor opened_before(At(kCarPath), O_WRONLY);
  std::filesystem::rename(slot_, scratch_ / "away");
  EXPECT_NE(opened_before.Write("1\n"), 0);
  EXPECT_TRUE(Eventually([&] { return !Exists(At(kCarPath)); }));
  EXPECT_FALSE(Exists(slot_));

  std::filesystem::rename(scratch_ / "away", slot_);
  EXPECT_TRUE(Eventually([&] { return WriteFile(At(kCarPath), "2\n") == 0; }));
  EXPECT_THAT(ListDirectory(mount_->path()), Contains("globals"));
  EXPECT_TRUE(DiskHolds(SlotWithCar(2)));
}

}  // namespace
}  // namespace wastefs::testing
