#include <fcntl.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "tests/mount/mounted_slot.h"

namespace wastefs::testing {
namespace {

using NamesTest = MountedSlot;

TEST_F(NamesTest, RemovingFilesNeverChangesASave) {
  const std::string sheet = Read("maps.txt");
  EXPECT_NE(Run("rm -rf mnt/maps mnt/globals mnt/summary").status, 0);
  EXPECT_TRUE(DiskHolds(SampleFallout2Slot()));
  EXPECT_EQ(Read(kCarPath), "0\n");
  EXPECT_EQ(Read("maps.txt"), sheet);
  EXPECT_THAT(Read("errors"), HasSubstr("echo 1 > ENTRY/remove"));
}

TEST_F(NamesTest, AValueThatWasUnlinkedOrRenamedComesBack) {
  ASSERT_EQ(unlink(At(kCarPath).c_str()), 0);
  EXPECT_TRUE(Eventually([&] { return Read(kCarPath) == "0\n"; }));
  const std::int64_t time = ModificationTime(At(kCarPath));
  ASSERT_EQ(rename(At(kCarPath).c_str(), At("globals/car~").c_str()), 0);
  EXPECT_TRUE(Eventually([&] { return ModificationTime(At(kCarPath)) == time; }));
  ASSERT_EQ(WriteFile(At(kCarPath), "1\n"), 0);
  EXPECT_EQ(Read("globals/car~"), "0\n");
}

TEST_F(NamesTest, RemovingAnEntryWithRmSaysHowToDoIt) {
  EXPECT_NE(Run("rm -r mnt/player/inventory/money").status, 0);
  EXPECT_THAT(Read("errors"), HasSubstr("echo 1 > player/inventory/money/remove\n"));
  EXPECT_TRUE(DiskHolds(SampleFallout2Slot()));
}

TEST_F(NamesTest, ANameCanBeWrittenInPieces) {
  EXPECT_EQ(Run("(printf kla; printf math) > mnt/worldmap/town; cat mnt/worldmap/town").out, "2\n");
}

TEST_F(NamesTest, RenamingOneValueOverAnotherCopiesIt) {
  EXPECT_EQ(Run("mv mnt/globals/GVAR_TOWN_REP_ARROYO mnt/globals/18").status, 0);
  EXPECT_NE(Run("mv mnt/globals/18 mnt/globals/other").status, 0);
  EXPECT_NE(Run("mv mnt/globals mnt/globals.bak").status, 0);
  EXPECT_EQ(Read("globals/GVAR_TOWN_REP_ARROYO"), "50\n");
  EXPECT_TRUE(DiskHolds(SlotWithCar(50)));
}

TEST_F(NamesTest, EditorsFilesLiveInMemory) {
  const auto listing = ListDirectory(mount_->path());
  for (const std::string name :
       {".globals.txt.swp", "globals.txt~", "#globals.txt#", "4913", "sedAb12Cd", "XXoMmnTz",
        "tmp.0123456789", ".goutputstream-AB12CD", "globals.txt.AbCdEf", ".globals.txt.kate-swp",
        "globals.txt.vsctmp", "globals.txt___jb_tmp___", "globals.txt.save.1", "globals.txt.tmp"}) {
    ASSERT_EQ(WriteFile(At(name), "any text"), 0) << name;
    EXPECT_EQ(Read(name), "any text");
    EXPECT_THAT(ListDirectory(mount_->path()), Contains(name));
    EXPECT_TRUE(DiskHolds(SampleFallout2Slot()));
    EXPECT_EQ(unlink(At(name).c_str()), 0);
  }
  EXPECT_EQ(Run("ln -s me@host.1 'mnt/.#x'; readlink 'mnt/.#x'; rm 'mnt/.#x'").out, "me@host.1\n");
  EXPECT_EQ(ListDirectory(mount_->path()), listing);
}

TEST_F(NamesTest, ATypoDoesNotPassForAnEdit) {
  for (const std::string name : {"global.txt", "globals.text", "globals/GVAR_CAR", "globals/696",
                                 "globals/18.2", "globals/GVAR_X~18", "header/nam", "notes"}) {
    EXPECT_EQ(WriteFile(At(name), "1\n"), ENOENT) << name;
    EXPECT_FALSE(Exists(At(name))) << name;
  }
  EXPECT_NE(Run("mkdir mnt/globals/more").status, 0);
  EXPECT_NE(Run("ln -s globals mnt/more").status, 0);
}

TEST_F(NamesTest, EditorsFilesAreLimited) {
  {
    const Descriptor file(At("large.tmp"), O_WRONLY | O_CREAT);
    EXPECT_EQ(file.WriteAt(off_t{1} << 40, "x"), ENOSPC);
  }
  int made = 1;
  while (WriteFile(At(std::to_string(made) + ".tmp"), "") == 0 && made < 5000) ++made;
  EXPECT_EQ(made, 1024);
  EXPECT_THAT(Read("errors"), HasSubstr("1024 temporary"));
  EXPECT_EQ(Run("find mnt/ -maxdepth 1 -name '*.tmp' -delete").status, 0);
  EXPECT_THAT(ListDirectory(mount_->path()), Not(Contains(HasSubstr(".tmp"))));
  EXPECT_TRUE(Eventually([&] { return WriteFile(At("again.tmp"), "") == 0; }));
}

TEST_F(NamesTest, CollectionsGrowAndShrink) {
  const std::string item = "player/inventory/stimpak";
  const auto listing = ListDirectory(At("player/inventory"));
  EXPECT_FALSE(Exists(At(item)));
  ASSERT_EQ(mkdir(At(item).c_str(), 0777), 0) << mount_->Log();
  EXPECT_EQ(WriteFile(At(item + "/count"), "10\n"), 0);
  EXPECT_THAT(Read("player.txt"), HasSubstr("inventory/stimpak/count = 10\n"));
  EXPECT_THAT(ListDirectory(At("player/inventory")), Contains("stimpak"));
  EXPECT_THAT(ListDirectory(At(item)), Not(Contains("remove")));

  EXPECT_EQ(WriteFile(At(item + "/remove"), "1\n"), 0);
  EXPECT_FALSE(Exists(At(item + "/count")));
  EXPECT_FALSE(Exists(At(item)));
  EXPECT_EQ(ListDirectory(At("player/inventory")), listing);
  EXPECT_TRUE(DiskHolds(SampleFallout2Slot()));

  EXPECT_EQ(Run("echo 'inventory/stimpak/count = 3' >> mnt/player.txt").status, 0);
  EXPECT_EQ(Read(item + "/count"), "3\n");
}

TEST_F(NamesTest, FilesExplainThemselves) {
  EXPECT_EQ(Run("cd mnt; stat -c %A globals globals/18 globals.txt summary").out,
            "drwxr-xr-x\n-rw-r--r--\n-rw-r--r--\n-r--r--r--\n");
  EXPECT_EQ(access(At(kCarPath).c_str(), R_OK | W_OK), 0);
  EXPECT_NE(access(At("summary").c_str(), W_OK), 0);

  char text[200] = {};
  ASSERT_GT(getxattr(At(kCarPath).c_str(), "user.file", text, sizeof text), 0);
  EXPECT_STREQ(text, "SAVE.DAT");
  EXPECT_EQ(getxattr(At(kCarPath).c_str(), "user.none", text, sizeof text), -1);
  const ssize_t size = listxattr(At(kCarPath).c_str(), text, sizeof text);
  ASSERT_GT(size, 0);
  EXPECT_THAT(std::string(text, text + size), HasSubstr("user.range"));
}

TEST_F(NamesTest, ADamagedMapDoesNotBreakItsNeighbours) {
  CreateFile(slot_ + "/DENBUS1.SAV", AsBytes("\x1f\x8b junk"));
  EXPECT_TRUE(Eventually([&] { return Read("status").find("DENBUS1") != std::string::npos; }));
  EXPECT_FALSE(Exists(At("maps/DENBUS1/vars/0")));
  EXPECT_EQ(Run("ls -l mnt/maps > /dev/null; cat mnt/maps/KLADWTWN/vars/0").out, "0\n");
  EXPECT_EQ(WriteFile(At(kCarPath), "1\n"), 0);
}

}  // namespace
}  // namespace wastefs::testing
