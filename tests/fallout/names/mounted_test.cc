#include <gmock/gmock.h>

#include "tests/builders/fallout_install.h"
#include "tests/support/files.h"
#include "tests/support/mount.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

TEST(MountedNamesTest, AnEditOfTheGameDataRenamesTheSavesBelowIt) {
  SKIP_WITHOUT_FUSE();
  for (const SlotSpec& slot : {SampleFallout1Slot(), SampleFallout2Slot()}) {
    const Scratch scratch;
    WriteInstall(scratch.path(), slot);
    const Mount mount(scratch.path());
    ASSERT_THAT(ListDirectory(mount / "saves/SLOT01/globals"), Contains("MOD_GLOBAL_5"));
    std::string gam = ReadFile(mount / "data/sources/vault13.gam");
    gam.replace(gam.find("MOD_GLOBAL_5 "), 12, "RENAMED");
    ASSERT_EQ(WriteFile(mount / "data/sources/vault13.gam", gam), 0) << mount.Log();
    EXPECT_TRUE(Eventually([&] {
      return ::testing::Value(ListDirectory(mount / "saves/SLOT01/globals"), Contains("RENAMED"));
    })) << "Fallout "
        << slot.game;
  }
}

TEST(MountedNamesTest, AShellEditsSfallAndReadsTheReports) {
  SKIP_WITHOUT_FUSE();
  const Scratch scratch;
  WriteSlot(scratch.path());
  const std::string as_community_edition(36, '\0');
  CreateFile(scratch / "sfallgv.sav", AsBytes(as_community_edition));
  const Mount mount(scratch.path());
  const Outcome outcome = Shell(mount.path(), R"(
    echo 2 > sfall/globals/HApStyle
    mkdir sfall/arrays/list sfall/arrays/list/elements/0
    echo 5 > sfall/arrays/list/elements/0/value
    cat sfall.txt
    echo HApStyle > sfall/globals/forget
    echo 1 > sfall/arrays/list/remove
    echo 6 > globals/GVAR_KILL_EVIL_PLANTS
    grep PLANTS quests.txt initial_values.txt
    head -c 4 header/preview.png)");
  ASSERT_EQ(outcome.status, 0) << outcome.err << mount.Log();
  EXPECT_THAT(outcome.out, HasSubstr("globals/HApStyle = 2\n"));
  EXPECT_THAT(outcome.out, HasSubstr("arrays/list/elements/0/value = 5\n"));
  EXPECT_THAT(outcome.out, HasSubstr("quests.txt:done    Arroyo"));
  EXPECT_THAT(outcome.out, HasSubstr("initial_values.txt:changed GVAR_KILL_EVIL_PLANTS = 6"));
  EXPECT_THAT(outcome.out, HasSubstr("PNG"));
  EXPECT_EQ(ReadFile(scratch / "sfallgv.sav"), as_community_edition);
}

}  // namespace
}  // namespace wastefs::testing
