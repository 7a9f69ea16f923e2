#include <fcntl.h>

#include "tests/builders/wasteland_game.h"
#include "tests/mount/mounted_slot.h"

// What a Fallout slot lacks: grids, collections of values, and blocks that can be too full.
namespace wastefs::testing {
namespace {

class MountedWasteland : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_FUSE();
    for (const auto& [name, bytes] : BuildWastelandGame()) CreateFile(game_ / name, bytes);
    original_ = ReadFiles(game_.path());
    mount_.emplace(game_.path());
  }

  bool IsUnchanged() const { return ReadFiles(game_.path()) == original_; }

  Scratch game_;
  std::map<std::string, std::string> original_;
  std::optional<Mount> mount_;
};

TEST_F(MountedWasteland, ANewValueJoinsItsCollectionOnlyWhenItIsWritten) {
  const std::string skills = *mount_ / "save/characters/2/skills";
  EXPECT_EQ(WriteFile(skills + "/juggling", "1\n"), ENOENT);
  EXPECT_EQ(WriteFile(skills + "/medic", "much\n"), EINVAL);
  EXPECT_EQ(WriteFile(skills + "/medic", ""), 0);
  EXPECT_FALSE(Exists(skills + "/medic"));
  EXPECT_TRUE(IsUnchanged());

  EXPECT_EQ(Shell(skills, "printf 2 > medic; echo 3 > a.tmp; mv a.tmp swim; cat medic swim").out,
            "2\n3\n");
  EXPECT_THAT(ListDirectory(skills), ::testing::IsSupersetOf({"medic", "swim"}));
  EXPECT_EQ(Shell(skills, "echo 0 > medic; test ! -e medic; echo 4 > medic; cat medic").out, "4\n");
}

TEST_F(MountedWasteland, AShellHearsThatAnAppendedLineDoesNotFit) {
  const Descriptor sheet(*mount_ / "game1/maps/00/strings.txt", O_WRONLY | O_APPEND);
  EXPECT_EQ(sheet.Write("7 = No, and nor is anybody else out here\n"), ENOSPC);
  EXPECT_TRUE(IsUnchanged());
}

TEST_F(MountedWasteland, AGridIsCheckedRowByRowAndSavedWhole) {
  const std::string map = *mount_ / "game1/maps/00";
  EXPECT_EQ(Shell(map, "rows=$(cat tiles.txt); printf '%s\\n' \"$rows\" > tiles.txt").status, 0);
  EXPECT_NE(Shell(map, "echo zz > tiles.txt").status, 0);
  EXPECT_NE(Shell(map, "row=$(head -1 tiles.txt); echo $row >> tiles.txt").status, 0);
  EXPECT_TRUE(IsUnchanged());
}

}  // namespace
}  // namespace wastefs::testing
