// `check` and `diff` as a mod's CI runs them.

#include <gmock/gmock.h>

#include <filesystem>
#include <utility>

#include "tests/builders/fallout_install.h"
#include "tests/builders/fallout_script.h"
#include "tests/builders/fallout_slot.h"
#include "tests/fallout/data/sample_game.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class GateTest : public ::testing::Test {
 protected:
  Outcome Check(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"check", game_.path()});
    return Wastefs(options);
  }

  // Tables that nothing uses, each with an empty entry.
  void AddEmptyTables(int count, std::string_view above = "") const {
    std::string text = std::string(above) + SampleGameData().at("data/worldmap.txt");
    for (int n = 2; n < 2 + count; ++n) {
      text += fmt::format("[Encounter Table {0}]\r\nlookup_name=T{0}\r\nenc_00=\r\n", n);
    }
    game_.Put("data/worldmap.txt", text);
  }

  SampleGame game_;
  Scratch scratch_;
};

TEST_F(GateTest, ReadsEveryKindOfFile) {
  game_.Put("text/german/dialog/Smith.MSG", "{100}{}{Hallo}\n{101}{}{Tag}}\n");
  game_.Put("proto/items/00000001.pro", BuildItemPrototype(1, 3, {}));
  game_.Put("proto/items/00000002.pro", BuildItemPrototype(1, 6, {0}));
  game_.Put("proto/items/spare.pro", BuildItemPrototype(2, 6, {0}));
  const Bytes map =
      BuildFalloutMap({.name = "A", .objects = {CritterSpec(1, 3, 10, 5)}, .saved = false}, 20);
  game_.Put("maps/a.map", AsText(map));
  game_.Put("maps/b.map", AsText(map).substr(0, map.size() - 9));
  const Outcome outcome = Check();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(
      outcome.out,
      AllOf(HasSubstr("text/german/dialog/Smith.MSG:2: error: a } that closes nothing"),
            HasSubstr("00000001.pro: error: it is cut short"),
            HasSubstr("00000002.pro: warning: its pid is not"),
            HasSubstr("spare.pro: warning: no line of items.lst"),
            HasSubstr("a.map: warning: there is no pid 16777219"), HasSubstr("b.map: error: ")));
}

TEST_F(GateTest, ATranslationMayWaitForItsCodePage) {
  std::string text = "{1}{}{";
  for (int letter = 0; letter < 600; ++letter) text += "\xD0\xAF";
  game_.Put("text/russian/dialog/a.msg", text + "}\n");
  EXPECT_THAT(Check().out, HasSubstr("a.msg:1: warning: a text of more than 1023 bytes in UTF-8"));
  game_.Put("text/russian/dialog/a.msg", text + "}\n}");
  EXPECT_THAT(Check().out, HasSubstr("a.msg:2: error: a } that"));
}

TEST_F(GateTest, FindsAScriptThatUsesAVariablePastTheCount) {
  const auto put = [this](const std::string& name, const std::string& code) {
    game_.Put("scripts/" + name + ".int", AsText(BuildScript({{"start", code}})));
  };
  game_.Put("scripts/scripts.lst", "Fine.int ; # local_vars=2\r\nLocal.int ; # local_vars=2\r\n");
  put("fine", "3 global 1 local + pop  if 0 then 9 1 set_global end");
  put("local", "2 1 set_local");
  put("gl_global", "call 0 @start invoke 4 1 set_global");
  game_.Put("scripts/cut.int", "junk");
  EXPECT_THAT(Check().out,
              AllOf(HasSubstr("gl_global.int: warning: [start]"), HasSubstr("there is no global 4"),
                    HasSubstr("it uses local 2, but"), HasSubstr("cut.int: error: "),
                    Not(HasSubstr("fine.int"))));
}

TEST_F(GateTest, AMapsVariableIsJudgedOnlyWhereTheScriptsMapIsCertain) {
  game_.Put("scripts/scripts.lst", "Own.int\r\nShared.int\r\nRoams.int\r\nJoins.int\r\n");
  game_.Put("scripts/joins.int", AsText(BuildScript({{"start", "1 map_variable op8124"}})));
  for (const std::string name : {"own", "shared", "roams", "nowhere", "hut"})
    game_.Put("scripts/" + name + ".int", AsText(BuildScript({{"start", "1 map_variable pop"}})));
  const auto put_map = [this](const std::string& name, const std::vector<int>& scripts) {
    MapSpec map{.name = name, .saved = false};
    for (const int script : scripts)
      map.objects.push_back({.id = script + 1, .pid = 1, .tile = 5, .script = script});
    game_.Put("maps/" + name + ".map", AsText(BuildFalloutMap(map, 20)));
  };
  put_map("SMALL", {0, 1, 2, 3});
  put_map("LARGE", {1});
  put_map("STOCK", {2});
  game_.Put("maps/small.gam", "MAP_GLOBAL_VARS:\r\nA:=0;\r\n");
  game_.Put("maps/large.gam", "MAP_GLOBAL_VARS:\r\nA:=0;\r\nB:=0;\r\n");
  game_.Put("maps/hut.gam", "MAP_GLOBAL_VARS:\r\nA:=0;\r\n");
  EXPECT_EQ(Check().out,
            "scripts/hut.int: warning: [start]: there is no map variable 1; its map, HUT, has 1, "
            "from 0 (and 1 more like it: own.int)\n");
}

TEST_F(GateTest, AListedPrototypeIsMissedOnlyInAWholeInstall) {
  game_.Put("proto/items/items.lst", "a.pro\r\nB.PRO\r\nc.pro\r\n");
  game_.Put("proto/items/a.pro", BuildItemPrototype(1, 6, {0}));
  EXPECT_EQ(Check().out, "");
  const std::string install = scratch_ / "install";
  std::filesystem::create_directory(install);
  std::filesystem::copy(game_.path(), install + "/data", std::filesystem::copy_options::recursive);
  CreateFile(install + "/master.dat",
             BuildDat2({{"proto/items/b.pro", BuildItemPrototype(2, 6, {0})}}));
  EXPECT_THAT(CheckOutput(install),
              HasSubstr("items.lst:3: warning: c.pro: the game has no such file\n"));
}

TEST_F(GateTest, ComparesTheGamWithItsHeader) {
  game_.Put("headers/global.h",
            "#define GVAR_KARMA (0)\n#define DONE (1)\n#define GVAR_WELL_FIXED (1)\n");
  EXPECT_EQ(Check().out, "");
  game_.Put("headers/global.h",
            "#define GVAR_FAME (0)\n#define GVAR_WATER_DAYS (1)\n#define GVAR_FOUND_DIARY "
            "(2)\n#define GVAR_NEW (4)\n");
  EXPECT_EQ(Check().out,
            "data/vault13.gam:2: warning: global.h has GVAR_NEW, past the last variable: its index "
            "is 4, and this file has 4, from 0\n"
            "data/vault13.gam:5: warning: GVAR_KARMA: global.h gives its index to GVAR_FAME\n"
            "data/vault13.gam:7: warning: GVAR_WATER_DAYS: global.h gives it another index: 1, not "
            "2; names that follow with the same shift are not listed\n");
}

TEST_F(GateTest, OneMistakeRepeatedIsOneFindingAndFailsOnlyWhenStrict) {
  EXPECT_EQ(Check({"--strict"}).status, 0);
  AddEmptyTables(76);
  const Outcome outcome = Check();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 1) << outcome.out;
  EXPECT_THAT(outcome.out, HasSubstr("enc_00: it is empty, so nobody is met (and 75 more like it: "
                                     "[Encounter Table 3] enc_00, "));
  EXPECT_EQ(Check({"--strict"}).status, 1);
}

TEST_F(GateTest, ABaselineLeavesOnlyWhatIsNew) {
  for (const std::vector<std::string>& form : {std::vector<std::string>{}, {"--json"}}) {
    AddEmptyTables(9);
    game_.Put("data/quests.txt", "1500, 100, 70, 1, 2\r\n");
    game_.Put("text/polish/game/a.msg", "{1}{}{x}}");
    CreateFile(scratch_ / "known", AsBytes(Check(form).out));
    const auto news = [this] { return Check({"--strict", "--baseline", scratch_ / "known"}); };

    AddEmptyTables(8, "; Every line moves.\r\n\r\n");
    game_.Put("text/polish/game/a.msg", "\n\n{1}{}{x}}");
    EXPECT_EQ(news().out, "");
    EXPECT_EQ(news().status, 0);

    // As many as before, but one is mended and another made.
    AddEmptyTables(10);
    game_.Put("data/worldmap.txt",
              Replaced(game_.Text("data/worldmap.txt"), "T9\nenc_00=\n", "T9\n"));
    game_.Put("data/quests.txt", "1500, 100, 7, 1, 2\r\n");
    const Outcome outcome = news();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 2) << outcome.out;
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("no global 7;"), HasSubstr("[Encounter Table 11]"),
                                   Not(HasSubstr("more like it"))));
  }
  std::string lines = Check().out;
  std::ranges::replace(lines, '\n', '\r');
  CreateFile(scratch_ / "known", AsBytes(lines));
  EXPECT_EQ(Check({"--baseline", scratch_ / "known"}).out, "");
  CreateFile(scratch_ / "known", AsBytes("\033[33m" + lines));
  EXPECT_THAT(Check({"--baseline", scratch_ / "known"}).err, HasSubstr("colour codes"));
  CreateFile(scratch_ / "known", AsBytes("\xEF\xBB\xBF\r\nhello\r\n"));
  EXPECT_THAT(Check({"--baseline", scratch_ / "known"}).err,
              HasSubstr("known:2: 'hello' is not a line"));
}

TEST_F(GateTest, AModsOwnSettingsCanLiftTheLimitOfTowns) {
  const std::string city = game_.Text("data/city.txt");
  game_.Put("data/city.txt", city.substr(0, city.find("[Area 02]")));
  EXPECT_EQ(Check().status, 1);
  game_.Put("ddraw.ini", "[Misc]\r\nCitiesLimitFix=1\r\n");
  EXPECT_EQ(Check().status, 0);
  game_.Put("data/city.txt", city + Replaced(city.substr(city.find("[Area 48]")), "48]", "49]"));
  EXPECT_THAT(Check().out, Not(HasSubstr("49 areas")));
  game_.Put("ddraw.ini", "[Misc]\r\nCitiesLimitFix=0\r\n");
  EXPECT_THAT(Check().out, Not(HasSubstr("49 areas")));

  const std::string mod = scratch_ / "mods/base";
  CreateFile(mod + "/data/city.txt", AsBytes(game_.Text("data/city.txt")));
  EXPECT_THAT(CheckOutput(mod), HasSubstr("49 areas"));
  CreateFile(scratch_ / "ddraw.ini", AsBytes("[Misc]\r\n"));
  EXPECT_THAT(CheckOutput(mod), Not(HasSubstr("49 areas")));
}

TEST_F(GateTest, DiffShowsMessagesAndPrototypes) {
  const SampleGame updated;
  game_.Put("proto/items/00000001.pro", BuildItemPrototype(1, 6, {1}));
  updated.Put("proto/items/00000001.pro", BuildItemPrototype(1, 6, {2}));
  updated.Put("text/english/game/quests.msg", "{100}{}{Mend the well.}\n{101}{}{Drink.}");
  const Outcome outcome = Wastefs({"diff", game_.path(), updated.path()});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              ::testing::StartsWith(
                  "data/prototypes/items/1/key_code: 1 -> 2\n"
                  "data/messages/english/game/quests/100: Fix the well. -> Mend the well.\n"
                  "+ data/messages/english/game/quests/101: Drink.\n"));
}

TEST_F(GateTest, DiffEndsBySayingWhetherOldSavesLoad) {
  const SampleGame updated;
  const auto diff = [&] { return Wastefs({"diff", game_.path(), updated.path()}); };
  EXPECT_EQ(diff().out, "");
  ASSERT_EQ(OpenSource(updated.path()).Write("data/globals/0", "1\n"), 0);
  EXPECT_THAT(diff().out, ::testing::EndsWith("\nold saves still load\n"));
  ASSERT_EQ(OpenSource(updated.path()).Write("data/globals/append", "GVAR_NEW\n"), 0);
  EXPECT_THAT(diff().out,
              ::testing::ContainsRegex("\nold saves no longer load: [^\n]*globals[^\n]*\n$"));
  updated.Put("data/vault13.gam", game_.Text("data/vault13.gam"));
  game_.Put("scripts/scripts.lst", "A.int\r\nB.int\r\n");
  updated.Put("scripts/scripts.lst", "B.int\r\nA.int\r\n");
  EXPECT_EQ(diff().out,
            "old saves no longer load safely: the game would misread what has moved, such as: "
            "script A from 0 to 1\n");

  // No value of the tree shows this change.
  updated.Put("data/party.txt",
              game_.Text("data/party.txt") + "[Party Member 2]\r\nparty_member_pid=16777218\r\n");
  EXPECT_THAT(diff().out, ::testing::StartsWith("old saves no longer load: "));
  EXPECT_EQ(diff().status, 1);
}

TEST_F(GateTest, DiffDoesNotVouchForAListThatOnlyOneVersionHas) {
  const SampleGame updated;
  updated.Put("data/vault13.gam", "GAME_GLOBAL_VARS:\r\n");
  EXPECT_THAT(Wastefs({"diff", game_.path(), updated.path()}).out,
              ::testing::EndsWith(
                  "cannot tell whether old saves load: only one version has vault13.gam\n"));
}

TEST_F(GateTest, DiffKnowsThatSavesHoldTheCustomOrdersOfCompanions) {
  const SampleGame updated;
  Bytes critter;
  AppendWords(critter, {0x1000001, 100, 0, 0, 0, 0, 0, -1, -1, 7});
  critter.resize(416);
  for (const SampleGame* version : {&std::as_const(game_), &updated}) {
    version->Put("data/party.txt", "[Party Member 0]\r\nparty_member_pid=16777217\r\n");
    version->Put("proto/critters/critters.lst", "a.pro\r\n");
    version->Put("proto/critters/a.pro", std::string(AsText(critter)));
  }
  game_.Put("data/ai.txt", "[Dog]\r\npacket_num=7\r\ndisposition=custom\r\n");
  updated.Put("data/ai.txt", "[Dog]\r\npacket_num=7\r\ndisposition=coward\r\n");
  EXPECT_THAT(Wastefs({"diff", game_.path(), updated.path()}).out,
              ::testing::StartsWith("old saves no longer load: the game cannot load it: ai.txt "));
}

}  // namespace
}  // namespace wastefs::testing
