#include <fcntl.h>
#include <unistd.h>

#include "tests/mount/mounted_slot.h"

namespace wastefs::testing {
namespace {

using ValueWriteTest = MountedSlot;

TEST_F(ValueWriteTest, CommitsInTheWriteThatEndsTheLine) {
  Descriptor file(At(kCarPath), O_WRONLY | O_TRUNC);
  EXPECT_EQ(file.Write("5"), 0);
  EXPECT_TRUE(DiskHolds(SlotWithCar(0)));
  EXPECT_EQ(Read(kCarPath), "0\n");
  EXPECT_EQ(file.Write("0\n"), 0);
  EXPECT_TRUE(DiskHolds(SlotWithCar(50)));
  EXPECT_EQ(file.Write("\n"), 0);
  EXPECT_EQ(file.Close(), 0);
  EXPECT_EQ(Read(kCarPath), "50\n");
}

TEST_F(ValueWriteTest, EachAppendedLineReplacesTheValue) {
  Descriptor file(At("header/name"), O_WRONLY | O_APPEND);
  for (const char* piece : {"First\n", "Sec", "ond\n", "\n"}) EXPECT_EQ(file.Write(piece), 0);
  EXPECT_EQ(file.Close(), 0);
  EXPECT_EQ(Read("header/name"), "Second\n");
}

TEST_F(ValueWriteTest, TakesTextAsPeopleTypeIt) {
  for (const std::string text : {"7", " +7 \r\n", "\uFEFF7\n", "0x7\n", "007\n\n"}) {
    ASSERT_EQ(WriteFile(At(kCarPath), "1\n"), 0);
    EXPECT_EQ(WriteFile(At(kCarPath), text), 0) << text;
    EXPECT_EQ(Read(kCarPath), "7\n") << text;
  }
  EXPECT_TRUE(DiskHolds(SlotWithCar(7)));
}

TEST_F(ValueWriteTest, CommitsNothingOfARefusedWrite) {
  Descriptor file(At(kCarPath), O_WRONLY | O_TRUNC);
  EXPECT_EQ(file.Write("12"), 0);
  EXPECT_EQ(file.Write("z"), EINVAL);
  EXPECT_EQ(file.WriteAt(0, "3\n"), EINVAL);
  EXPECT_EQ(file.Close(), EINVAL);
  EXPECT_TRUE(DiskHolds(SlotWithCar(0)));
}

TEST_F(ValueWriteTest, RefusesWithTheRightErrorAndSaysWhy) {
  EXPECT_EQ(WriteFile(At(kCarPath), "99999999999\n"), ERANGE);
  EXPECT_EQ(WriteFile(At(kCarPath), "1\n2\n"), EINVAL);
  EXPECT_EQ(WriteFile(At(kCarPath), std::string(1 << 17, '0')), EFBIG);
  EXPECT_EQ(WriteFile(At("summary"), "1\n"), EACCES);
  EXPECT_EQ(WriteFile(At("globals/GVAR_PLAYER_GOT_CRA"), "1\n"), ENOENT);
  EXPECT_TRUE(DiskHolds(SlotWithCar(0)));
  for (const std::string& record : {Read("errors"), mount_->Log()}) {
    EXPECT_THAT(record, HasSubstr("2147483647"));
    EXPECT_THAT(record, HasSubstr("summary: is read-only"));
    EXPECT_THAT(record, HasSubstr("did you mean GVAR_PLAYER_GOT_CAR"));
  }
}

TEST_F(ValueWriteTest, EmptyingOrTouchingIsNoEdit) {
  const std::int64_t time = ModificationTime(At(kCarPath));
  const Outcome outcome = Run(R"(cd mnt
    for file in globals/18 globals.txt blocks/00-header; do
      : > $file; truncate -s 0 $file; touch $file; chmod 600 $file; test -s $file
    done)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_TRUE(DiskHolds(SlotWithCar(0)));
  EXPECT_EQ(ModificationTime(At(kCarPath)), time);
}

TEST_F(ValueWriteTest, AShorterLineReplacesALongerOneInPlace) {
  ASSERT_EQ(WriteFile(At(kCarPath), "1000\n"), 0);
  const Descriptor file(At(kCarPath), O_RDWR);
  EXPECT_EQ(file.WriteAt(0, "0x10\n"), 0);
  EXPECT_EQ(file.ReadAt(0, 100), "16\n");
  EXPECT_EQ(file.WriteAt(0, "5\n"), 0);
  EXPECT_TRUE(DiskHolds(SlotWithCar(5)));
}

TEST_F(ValueWriteTest, AChildThatExitsDoesNotCommitHalfAValue) {
  const Descriptor file(At(kCarPath), O_WRONLY | O_TRUNC);
  EXPECT_EQ(file.Write("1"), 0);
  EXPECT_EQ(Run("true").status, 0);
  EXPECT_TRUE(DiskHolds(SlotWithCar(0)));
  EXPECT_EQ(fsync(file.number()), 0);
  EXPECT_TRUE(DiskHolds(SlotWithCar(1)));
}

using SheetWriteTest = MountedSlot;

TEST_F(SheetWriteTest, CommitsAllLinesAtClose) {
  Descriptor file(At("globals.txt"), O_WRONLY | O_TRUNC);
  EXPECT_EQ(file.Write("18 = 1\n20 ="), 0);
  EXPECT_EQ(file.Write(" 2\nGVAR_PLAYER_GOT_CAR = 3"), 0);
  EXPECT_TRUE(DiskHolds(SlotWithCar(0)));
  EXPECT_EQ(file.Close(), 0);
  SlotSpec wanted = SlotWithCar(3);
  wanted.globals[20] = 2;
  EXPECT_TRUE(DiskHolds(wanted));
}

TEST_F(SheetWriteTest, ABadLineFailsItsWriteAndSpoilsTheOthers) {
  Descriptor file(At("globals.txt"), O_WRONLY | O_TRUNC);
  EXPECT_EQ(file.Write(std::string(5000, '\n') + "18 = 1\n"), 0);
  EXPECT_EQ(file.Write("20 = 2\nGVAR_NONE = "), 0);
  EXPECT_EQ(file.Write("3\n"), ENOENT);
  EXPECT_EQ(file.Close(), ENOENT);
  EXPECT_THAT(Read("errors"), HasSubstr("line 5003"));
  EXPECT_NE(Run(R"(printf '18 = 1\n19 = x\n20 = 1\n' >> mnt/globals.txt)").status, 0);
  EXPECT_TRUE(DiskHolds(SlotWithCar(0)));
}

TEST_F(SheetWriteTest, AnAppendedLineDoesNotBringBackOldValues) {
  Descriptor file(At("globals.txt"), O_WRONLY | O_APPEND);
  ASSERT_EQ(WriteFile(At(kCarPath), "4\n"), 0);
  EXPECT_EQ(file.Write("20 = 2\n"), 0);
  EXPECT_EQ(file.Close(), 0);
  EXPECT_EQ(Read(kCarPath), "4\n");
  EXPECT_EQ(Read("globals/20"), "2\n");
}

class BlockWriteTest : public MountedSlot {
 protected:
  static constexpr std::string_view kVars = "maps/ARVILLAG/blocks/vars";

  static SlotSpec SlotWithMapVariables(Words variables) {
    SlotSpec slot = SampleFallout2Slot();
    slot.maps.front().variables = std::move(variables);
    return slot;
  }
};

TEST_F(BlockWriteTest, TakesAPatchFromDd) {
  const Outcome outcome =
      Run(R"(printf '\x09' | dd of=mnt/maps/ARVILLAG/blocks/vars bs=1 seek=11 conv=notrunc)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(Read("maps/ARVILLAG/vars/2"), "9\n");
  EXPECT_TRUE(DiskHolds(SlotWithMapVariables({0, 1, 9, 0, 0})));
}

TEST_F(BlockWriteTest, RefusesWhatWouldNotParse) {
  EXPECT_EQ(WriteFile(At(kVars), "abc"), EINVAL);
  EXPECT_NE(Run("truncate -s 7 mnt/maps/ARVILLAG/blocks/vars").status, 0);
  EXPECT_NE(Run("echo more >> mnt/maps/ARVILLAG/blocks/vars").status, 0);
  EXPECT_TRUE(DiskHolds(SampleFallout2Slot()));
}

TEST_F(BlockWriteTest, PutsNoStaleBytesOverANewerSave) {
  Descriptor file(At(kVars), O_RDWR);
  std::string bytes = file.ReadAt(0, 100);
  SaveLikeTheGame(slot_, SlotWithMapVariables({7, 7, 7, 7, 7}));
  bytes[11] = 9;
  EXPECT_EQ(file.WriteAt(0, bytes), 0);
  EXPECT_EQ(file.Close(), 0);
  EXPECT_TRUE(DiskHolds(SlotWithMapVariables({7, 7, 9, 7, 7})));
}

TEST_F(BlockWriteTest, SheetThatWasOpenPutsNoStaleLinesOverANewerSave) {
  Descriptor file(At("maps/ARVILLAG/vars.txt"), O_RDWR);
  const std::string lines = file.ReadAt(0, 1000);
  SaveLikeTheGame(slot_, SlotWithMapVariables({7, 7, 7, 7, 7}));
  EXPECT_EQ(file.WriteAt(0, lines + "4 = 9\n"), 0);
  EXPECT_EQ(file.Close(), EBUSY);
  EXPECT_TRUE(DiskHolds(SlotWithMapVariables({7, 7, 7, 7, 7})));
}

TEST_F(BlockWriteTest, RefusesAPatchToABlockWhoseSizeHasChanged) {
  Descriptor file(At(kVars), O_RDWR);
  SaveLikeTheGame(slot_, SlotWithMapVariables({7, 7}));
  EXPECT_EQ(file.WriteAt(3, "\x01"), 0);
  EXPECT_EQ(file.Close(), EBUSY);
  EXPECT_TRUE(DiskHolds(SlotWithMapVariables({7, 7})));
}

}  // namespace
}  // namespace wastefs::testing
