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
  const std::string strings = *mount_ / "game1/maps/00/strings";
  ASSERT_EQ(WriteFile(strings + ".txt", "1 =\n2 =\n"), 0);  // Makes room.
  const std::size_t count = ListDirectory(strings).size();
  const std::string next = std::to_string(count);
  EXPECT_EQ(WriteFile(strings + "/greeting", "No\n"), ENOENT);
  EXPECT_EQ(WriteFile(strings + "/" + next, "No\nNo\n"), EINVAL);
  EXPECT_EQ(WriteFile(strings + "/" + next, ""), 0);
  EXPECT_FALSE(Exists(strings + "/" + next));

  const Outcome added = Shell(strings, "N=" + next + R"(
    printf No > $N; echo on > a.tmp; mv a.tmp $((N + 1)); cat $N $((N + 1)))");
  EXPECT_EQ(added.out, "No\non\n") << added.err << mount_->Log();
  EXPECT_THAT(ListDirectory(strings), Contains(next));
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
