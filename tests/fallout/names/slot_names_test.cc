#include <gmock/gmock.h>

#include "codec/io/text.h"
#include "tests/builders/fallout_install.h"
#include "tests/support/files.h"
#include "tests/support/open_source.h"

namespace wastefs::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(SlotNamesTest, StockAndRestorationSlotsFitAndNoConversionDoes) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string& name : ListDirectory(SharedPath("fallout/saves"))) {
    if (name == "SOURCES.tsv") continue;
    const std::string edition = name.substr(0, name.rfind('-'));
    const std::string folder = SharedPath("fallout/saves/" + name);
    const std::string first = edition == "f2-tc" ? "0"
                              : edition == "f1"  ? "CHILD_KILLER_SHADY"
                                                 : "GVAR_PLAYER_REPUTATION";
    EXPECT_EQ(OpenSource(folder).List("globals")[0], first) << name;
    for (const std::string game : {"f1", "f2", "f2-rp", "olympus"}) {
      OpenSource slot(folder, {.game_data = SharedPath("fallout/games/" + game)});
      EXPECT_EQ(slot.List("globals")[0], first) << name << " with " << game;
      EXPECT_THAT(slot.Read("status"),
                  HasSubstr(game == edition ? "from the game data" : "does not fit"))
          << name << " with " << game;
    }
  }
}

TEST(SlotNamesTest, ARealSlotTakesItsNamesFromAnArchiveAboveIt) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  WriteGameFiles(scratch.path(),
                 {{"MASTER.DAT", ReadFile(SharedPath("fallout/archives/f1-methods.dat"))},
                  {"DATA/TEXT/ENGLISH/GAME/PRO_ITEM.MSG",
                   ReadFile(SharedPath("fallout/games/f1-it/TEXT/ENGLISH/GAME/PRO_ITEM.MSG"))},
                  {"DATA/SAVEGAME/note", ""}});
  OpenSource slot(scratch.Copy(SharedPath("fallout/saves/f1-01"), "DATA/SAVEGAME/SLOT01"));
  EXPECT_THAT(slot.Read("status"), HasSubstr("from the game data"));
  EXPECT_EQ(slot.Get("globals/VAULT_WATER"), "145");
  EXPECT_THAT(slot.List("player/inventory"), Contains("coltello"));
}

TEST(SlotNamesTest, AnInstallNamesItsSlotsAndFollowsItsOwnEdits) {
  const Scratch scratch;
  const std::string folder = WriteInstall(scratch.path(), SampleFallout2Slot());
  OpenSource slot(folder);
  EXPECT_EQ(slot.Write("globals/MOD_GLOBAL_18", "1"), 0) << slot.refusal();
  EXPECT_THAT(slot.List("maps/ARVILLAG/vars"), Contains("MAP_VAR_4"));
  EXPECT_THAT(slot.List("player/inventory"), Contains("mod_item_41"));

  OpenSource install(scratch.path());
  EXPECT_EQ(install.Get("saves/SLOT01/globals/MOD_GLOBAL_18"), "1");
  ASSERT_EQ(install.Write("data/globals/MOD_GLOBAL_18", "9"), 0) << install.refusal();
  EXPECT_THAT(install.Read("saves/SLOT01/initial_values.txt"),
              HasSubstr("changed MOD_GLOBAL_18 = 1, initially 9\n"));
}

TEST(PipBoyTest, ShowsTheRulesOfGameData) {
  const Scratch scratch;
  SlotSpec spec = SampleFallout2Slot();
  spec.globals[0] = 260;
  spec.globals[10] = 2;
  const std::string folder = WriteInstall(scratch.path(), spec);
  WriteGameFiles(
      scratch / "data",
      {{"data/quests.txt", "1501,1,10,1,3\n1500,2,10,1,2\n1501,3,10,3,2\n1500,1,9999,1,2\n"},
       {"data/holodisk.txt", "10, 400, 1000\n11, 401, 2000\n"},
       {"data/karmavar.txt", "0, 48, 1000, 1100\n10, 49, 1001, 1101\n"},
       {"data/genrep.txt", "-249, 3001\n500, 3002\n250, 3000\n"},
       {"text/english/game/quests.msg", "{1}{}{Dig.}{2}{}{Run\x1B.}{3}{}{Hide.}"},
       {"text/english/game/pipboy.msg", "{400}{}{Diary}{401}{}{Log}"},
       {"text/english/game/editor.msg", "{1001}{}{Hero}{2000}{}{Idolized}{3000}{}{Defender}"}});
  OpenSource slot(folder);
  EXPECT_EQ(slot.Read("quests.txt"),
            "done    Mod Town 0: Run\\x1b.  [MOD_GLOBAL_10 = 2, initially 0; listed from 1; any "
            "value above 1 ends it, won or lost]\n"
            "open    Mod Town 1: Dig.  [MOD_GLOBAL_10 = 2, initially 0; listed from 1; any value "
            "above 2 ends it, won or lost]\n"
            "hidden  Mod Town 1: Hide.  [MOD_GLOBAL_10 = 2, initially 0; listed from 3; any value "
            "above 1 ends it, won or lost]\n");
  EXPECT_EQ(slot.Read("holodisks.txt"),
            "held    Diary  [MOD_GLOBAL_10 = 2, initially 0; listed unless 0]\n"
            "hidden  Log  [MOD_GLOBAL_11 = 0, initially 0; listed unless 0]\n");
  const std::string reputation = slot.Read("reputation.txt");
  EXPECT_THAT(reputation,
              HasSubstr("karma   Defender  [MOD_GLOBAL_0 = 260, initially 0; this rank from 250]"));
  EXPECT_THAT(reputation, HasSubstr("held    Hero  [MOD_GLOBAL_10"));
  EXPECT_THAT(reputation, HasSubstr("town    Mod Town 0: Idolized  [MOD_GLOBAL_47 = 50"));
}

TEST(PipBoyTest, TheBuiltInTablesFollowEdits) {
  const Scratch scratch;
  WriteSlot(scratch.path(), SampleFallout1Slot());
  OpenSource slot(scratch.path());
  ASSERT_EQ(slot.Set({{"globals/FIND_WATER_CHIP", "0"},
                      {"globals/RESCUE_TANDI", "2"},
                      {"globals/FEV_DISK", "1"}}),
            0);
  EXPECT_THAT(slot.Read("quests.txt"), HasSubstr("open    Vault 13  [FIND_WATER_CHIP = 0"));
  EXPECT_THAT(slot.Read("quests.txt"), HasSubstr("done    Shady Sands  [RESCUE_TANDI = 2"));
  EXPECT_THAT(slot.Read("holodisks.txt"), HasSubstr("held    FEV Experiment Tape  [FEV_DISK = 1"));
}

TEST(PipBoyTest, AnUnknownModGetsNoStockQuests) {
  const Scratch scratch;
  SlotSpec spec = SampleFallout2Slot();
  spec.globals.push_back(0);
  WriteSlot(scratch.path(), spec);
  OpenSource slot(scratch.path());
  for (const char* report :
       {"quests.txt", "holodisks.txt", "reputation.txt", "initial_values.txt"}) {
    EXPECT_THAT(slot.Read(report), HasSubstr("--game-data"));
    EXPECT_THAT(slot.Read(report), Not(HasSubstr("GVAR")));
  }
}

TEST(PipBoyTest, ANewGameHasChangedAlmostNothing) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string report =
      OpenSource(SharedPath("fallout/saves/f1-02")).Read("initial_values.txt");
  std::vector<std::string_view> changed = Split(report, '\n');
  std::erase_if(changed, [](std::string_view line) { return !line.starts_with("changed"); });
  EXPECT_THAT(changed, ::testing::ElementsAre("changed VAULT_WATER = 145, initially 150",
                                              "changed LOAD_MAP_INDEX = 1, initially 0"));
}

}  // namespace
}  // namespace wastefs::testing
