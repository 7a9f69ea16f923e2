#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "codec/io/text.h"
#include "tests/builders/fallout_data.h"
#include "tests/builders/fallout_install.h"
#include "tests/builders/fallout_script.h"
#include "tests/builders/fallout_story.h"
#include "tests/cli/sample_test.h"
#include "tests/support/mount.h"
#include "tests/support/open_source.h"

namespace wastefs::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class ExplainTest : public SampleTest {
 protected:
  ExplainTest() {
    WriteSlot(scratch / "STUCK", StuckFallout2Slot());
    WriteGameFiles(scratch / "GAME", StuckQuestData());
  }

  static std::string Compiled(const std::string& code) {
    return std::string(AsText(BuildScript({{"start", code}})));
  }

  nlohmann::json Json(const std::string& arguments) const {
    return nlohmann::json::parse(Output("wastefs explain --json " + arguments));
  }

  std::vector<std::string> Uses(const std::string& arguments) const {
    std::vector<std::string> uses;
    const nlohmann::json json = Json(arguments);
    for (const auto& use : json.at("uses")) {
      uses.push_back(fmt::format("{} {} {} {}", use.at("script").get<std::string>(),
                                 use.at("procedure").get<std::string>(),
                                 use.at("action").get<std::string>(), use.at("value").dump()));
    }
    return uses;
  }
};

TEST_F(ExplainTest, AnyValueSaysWhatItIsAndWhatItTakes) {
  EXPECT_THAT(Output("wastefs explain $A player/stats/strength"),
              AllOf(HasSubstr("strength = 5\n"), HasSubstr("primary stat"),
                    HasSubstr("from 1 to 10"), HasSubstr("carry weight")));
  EXPECT_THAT(Output("wastefs explain $A player/stats/carry_weight"), HasSubstr("read-only"));
  EXPECT_THAT(Output("wastefs explain WASTELAND save/characters/1/armor"),
              HasSubstr("armor_class"));
  const nlohmann::json json = Json("$A player/stats/strength");
  EXPECT_EQ(json["value"], 5);
  EXPECT_EQ(json["range"]["max"], 10);
  EXPECT_EQ(json["file"], "SAVE.DAT");
  EXPECT_THAT(Try("wastefs explain $A player/stats/strenght").err, HasSubstr("did you mean"));
}

TEST_F(ExplainTest, EveryValueOfTheSamplesIsDescribed) {
  WriteGameFiles(scratch / "MOD", SampleGameData());
  WriteSlot(scratch / "FIRST", SampleFallout1Slot());
  for (const char* name : {"STUCK", "FIRST", "WASTELAND", "MOD"}) {
    OpenSource source(scratch / name);
    // A path without a description of its own takes that of the directory above it.
    for (const std::string& entry : source.List("")) {
      EXPECT_THAT(source.Read(entry + ".about"), HasSubstr("\nWhat: ")) << name;
    }
  }
  EXPECT_THAT(Output("wastefs explain $A combat/active"), HasSubstr("Part of:"));
}

TEST_F(ExplainTest, JsonHasEveryUse) {
  const std::string arguments = "STUCK --game-data GAME globals/GVAR_STILL_STATUS";
  EXPECT_THAT(Uses(arguments),
              ElementsAre("kcbob talk_p_proc == 2", "kcbob Node013 = 1", "kcbob Node950 = 5",
                          "kstill use_obj_on_p_proc == 1", "kstill use_obj_on_p_proc = 2",
                          "kstill use_obj_on_p_proc = 3"));
  const nlohmann::json json = Json(arguments);
  EXPECT_EQ(json["value_name"], "STILL_FAILURE");
  EXPECT_EQ(json["initial"], 0);
  EXPECT_EQ(json["shown_as"][0]["text"], "Klamath: Refuel the still.");
  EXPECT_EQ(json["uses"][2]["display_name"], "Whiskey Bob");
  EXPECT_EQ(json["uses"][2]["message"], "Thanks, friend. Here is your money.");
}

TEST_F(ExplainTest, WithoutTheGameItNamesTheValuesAndAsksForIt) {
  EXPECT_THAT(Output("wastefs explain STUCK globals/198"),
              AllOf(HasSubstr("3 STILL_FAILURE  <- now\n"), HasSubstr("5 STILL_REWARDED\n"),
                    HasSubstr("--game-data")));
  EXPECT_THAT(Output("wastefs get STUCK quests.txt | grep STILL_STATUS"),
              AllOf(HasSubstr("= 3 (STILL_FAILURE)"), HasSubstr("won or lost")));
}

TEST_F(ExplainTest, ALaterVersionTellsOfAGlobalThatHasKeptItsPlace) {
  Output(
      R"(mkdir -p GAME/data; { echo GAME_GLOBAL_VARS:; wastefs ls STUCK globals; echo GVAR_NEW; } |
    sed '2,$ { s/~.*//; s/$/ :=0;/ }' > GAME/data/vault13.gam)");
  const std::string explain = "wastefs explain STUCK --game-data GAME globals/198";
  EXPECT_THAT(Output(explain), HasSubstr("kcbob"));
  Output("wastefs set GAME 'data/globals/rename=198 GVAR_OTHER'");
  EXPECT_THAT(Output(explain), HasSubstr("does not fit"));
}

TEST_F(ExplainTest, ALocalAndAMapsVariableAreSoughtOnlyInTheirOwnScripts) {
  WriteGameFiles(scratch / "GAME",
                 {{"scripts/KCBob.int", Compiled("6 7 set_local 1 8 set_map_variable")},
                  {"scripts/acvillgr.int", Compiled("6 9 set_local 1 9 set_map_variable")}});
  Output("rm GAME/scripts/kcbob.int");
  EXPECT_THAT(Uses("STUCK --game-data GAME maps/KLADWTWN/locals/kcmaida/LVAR_Personal_Enemy"),
              ElementsAre("kcmaida damage_p_proc = 1", "kcmaida critter_p_proc == 1"));
  EXPECT_THAT(Uses("STUCK --game-data GAME maps/KLADWTWN/vars/1"), ElementsAre("KCBob start = 8"));
  EXPECT_THAT(Uses("STUCK --game-data GAME maps/ARVILLAG/vars/1"),
              ElementsAre("acvillgr start = 9"));
}

TEST_F(ExplainTest, ACritterTellsWhatItsScriptNotesOfAnAttack) {
  const std::string critters = "STUCK --game-data GAME maps/KLADWTWN/objects/critters/";
  EXPECT_THAT(
      Json(critters + "maida/last_attacker")["script_changes"].get<std::vector<std::string>>(),
      ElementsAre("globals/GVAR_ENEMY_KLAMATH = 1",
                  "maps/KLADWTWN/locals/KCMaida/LVAR_Personal_Enemy = 1"));
  EXPECT_THAT(Output("wastefs explain " + critters + "whiskey_bob/dead"),
              HasSubstr("GVAR_TOWN_REP_KLAMATH subtracts 8"));
}

// As many of Fallout 1's do, this script has only `start`, and asks what has happened.
TEST_F(ExplainTest, ACrittersChangesAreFollowedThroughStartAndCalls) {
  const Bytes script = BuildScript(
      {{"start",
        "if op80c7 18 == then call 0 @mourn invoke pop end  if op80c7 14 == then 18 1 set_global "
        "end"},
       {"mourn",
        "198 3 set_global  445 445 global 130 | set_global  6 1 set_local  1 0 set_global "
        "1 1 set_global"}});
  WriteGameFiles(scratch / "GAME", {{"scripts/kcbob.int", std::string(AsText(script))}});
  const auto changes = [&](const std::string& value) {
    return Json("STUCK --game-data GAME maps/KLADWTWN/objects/critters/whiskey_bob/" + value)
        .at("script_changes")
        .get<std::vector<std::string>>();
  };
  EXPECT_THAT(changes("dead"), ElementsAre("globals/GVAR_DEN_FLAG_1.bits/7 = 1",
                                           "globals/GVAR_DEN_FLAG_1.bits/frankie_dead_bit = 1",
                                           "globals/GVAR_STILL_STATUS = 3 (STILL_FAILURE)",
                                           "globals/GVAR_CHILDKILLER_REPUTATION = 0 or 1"));
  EXPECT_THAT(changes("last_attacker"), ElementsAre("globals/GVAR_PLAYER_GOT_CAR = 1"));
}

TEST_F(ExplainTest, ABitTellsOfItsOwnUses) {
  WriteGameFiles(scratch / "GAME", {{"scripts/kcbob.int",
                                     Compiled("445 445 global 6 | set_global  445 global 2 & pop "
                                              "445 global 4 & pop  445 1 set_global")}});
  EXPECT_THAT(Uses("STUCK --game-data GAME globals/GVAR_DEN_FLAG_1.bits/frankie_dead_bit"),
              ElementsAre("kcbob start sets bits 6", "kcbob start & 2"));
}

TEST_F(ExplainTest, ReadsArchivesOfBothGamesAndLooseFilesAboveThem) {
  for (const SlotSpec& spec : {SampleFallout1Slot(), SampleFallout2Slot()}) {
    const std::string install = scratch / fmt::format("FALLOUT{}", spec.game);
    const std::string slot = WriteInstall(install, spec);
    GameFileMap files = ModDataFor(spec);
    files["scripts/script_1.int"] = Compiled("9 1 set_global");
    files["scripts/script_2.int"] = Compiled("9 2 set_global");
    WriteGameFiles(
        install,
        {{"master.dat", std::string(AsText(spec.game == 1 ? BuildDat1(files) : BuildDat2(files)))},
         {"data/scripts/script_2.int", Compiled("9 9 global 4 | set_global")},
         {"data/scripts/gl_mod.int", Compiled("time 1 set_global")},
         {"data/scripts/broken.int", "not a script"}});
    for (const std::string& arguments : {slot + " globals/9", install + " data/globals/9"}) {
      std::vector<std::string> uses = Uses(arguments);
      for (std::string& use : uses) use = AsciiLower(use);
      EXPECT_THAT(uses, ElementsAre("script_1 start = 1", "script_2 start sets bits 4"));
      const nlohmann::json json = Json(arguments);
      EXPECT_EQ(json["unresolved"], 1);
      EXPECT_THAT(json["unreadable"][0].get<std::string>(), HasSubstr("broken.int"));
      // Another game's names of values would mislead.
      EXPECT_TRUE(json["named_values"].empty());
    }
  }
}

TEST_F(ExplainTest, ThousandsOfUsesFitAScreen) {
  std::string code;
  for (int value = 0; value < 2000; ++value)
    code += fmt::format("198 {} set_global 74 102 reply ", value % 300);
  WriteGameFiles(scratch / "GAME", {{"scripts/scratch.int", Compiled(code)},
                                    {"text/english/dialog/kcbob.msg",
                                     "{102}{}{\x1b[2J" + std::string(900, 'x') + "}"}});
  const std::string text = Output("wastefs explain STUCK --game-data GAME globals/198");
  EXPECT_LE(Split(text, '\n').size(), 44U);
  for (const std::string_view line : Split(text, '\n')) EXPECT_LE(line.size(), 100U);
  EXPECT_THAT(text, AllOf(HasSubstr("<- now"), HasSubstr("more values"), Not(HasSubstr("\x1b"))));
  EXPECT_EQ(Uses("STUCK --game-data GAME globals/198").size(), 2006U);
}

TEST_F(ExplainTest, AValueCanBeWrittenByItsName) {
  EXPECT_EQ(Output("wastefs set $A globals/198=still_Rewarded "
                   "maps/KLADWTWN/locals/KCMaida/1=REACTION_LEVEL_BAD\n"
                   "wastefs get $A globals/198 maps/KLADWTWN/locals/KCMaida/LVAR_reaction_level"),
            "5\n-2\n");
  EXPECT_THAT(Try("wastefs set $A globals/198=STILL_REWARD").err, HasSubstr("did you mean"));
  EXPECT_THAT(Try("wastefs set $A globals/GVAR_DEN_FLAG_1=vic_free_bit").err,
              HasSubstr("GVAR_DEN_FLAG_1.bits/vic_free_bit"));
}

TEST_F(ExplainTest, BitsOpenByNumberAndByName) {
  const std::string flags = "globals/GVAR_DEN_FLAG_1";
  EXPECT_EQ(Output(fmt::format("wastefs set $A {0}.bits/0=1 {0}.bits/31=1 {0}.bits/3=1\n"
                               "wastefs set $A {0}.bits/3=0; wastefs get $A {0} {0}.bits/31",
                               flags)),
            "-2147483647\n1\n");
  const std::string name = Json("$A " + flags)["named_bits"][0]["name"];
  const int bit = Json("$A " + flags)["named_bits"][0]["bit"];
  EXPECT_EQ(Output(fmt::format("wastefs set $B {0}.bits/{1}=1; wastefs get $B {0}", flags, name)),
            fmt::format("{}\n", 1 << bit));
  EXPECT_EQ(Output("wastefs ls $A globals/18.bits | wc -l"), "32\n");
  EXPECT_THAT(Output("wastefs ls $A globals; wastefs dump $A globals"), Not(HasSubstr(".bits")));
  for (const char* wrong : {"globals/18.bits/32=1", "globals/18.bits/0=2", "player/level.bits/0=1",
                            "globals/18.about=1"}) {
    EXPECT_NE(Try(std::string("wastefs set $A ") + wrong).status, 0) << wrong;
  }
}

TEST_F(ExplainTest, WithoutTheGameACritterHasItsScriptsName) {
  EXPECT_EQ(Output("wastefs ls STUCK maps/KLADWTWN/objects/critters | sort"),
            "maida\nvic\nwhiskey_bob\n");
}

TEST_F(ExplainTest, AMountHasTheSameTextAndKeepsItFresh) {
  SKIP_WITHOUT_FUSE();
  const Mount mount(scratch / "STUCK", {"--game-data", scratch / "GAME"});
  const std::string still = mount / "globals/GVAR_STILL_STATUS";
  EXPECT_EQ(ReadFile(still + ".about"),
            Output("wastefs explain STUCK --game-data GAME globals/198"));
  EXPECT_EQ(ReadFile(still + ".bits/0"), "1\n");
  ASSERT_EQ(WriteFile(still + ".bits/0", "0\n"), 0);
  EXPECT_EQ(ReadFile(still), "2\n");
  EXPECT_THAT(ReadFile(still + ".about"), HasSubstr("2 STILL_SUCCESS  <- now"));
  ASSERT_EQ(WriteFile(still, "5\n"), 0);
  EXPECT_EQ(ReadFile(still + ".bits/0") + ReadFile(still + ".bits/1"), "1\n0\n");
  Output("find GAME -iname '*.int' -delete");
  EXPECT_THAT(ReadFile(still + ".about"), Not(HasSubstr("kcbob")));
  EXPECT_THAT(ListDirectory(mount / "globals"), ::testing::Each(Not(HasSubstr("."))));
}

}  // namespace
}  // namespace wastefs::testing
