#include <gmock/gmock.h>

#include "tests/fallout/data/sample_game.h"

namespace wastefs::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

class VariablesTest : public ::testing::Test {
 protected:
  int Save(std::string_view from, std::string_view to) {
    return source_.Write("data/sources/vault13.gam", Replaced(before_, from, to));
  }
  std::string Globals() const { return game_.Text("data/vault13.gam"); }

  SampleGame game_;
  OpenSource source_{game_.path()};
  const std::string before_ = Globals();
};

TEST_F(VariablesTest, ChangesOnlyTheDigits) {
  EXPECT_EQ(source_.Get("data/globals/2"), "150");
  ASSERT_EQ(source_.Set({{"data/globals/gvar_water_days", "-0x10"},
                         {"data/maps/DRYWELL/vars/MVAR_Guards", "12"}}),
            0);
  EXPECT_EQ(Globals(), Replaced(before_, ":=150;", ":=-16;"));
  EXPECT_THAT(game_.Text("maps/drywell.gam"),
              HasSubstr("MVAR_Guards             :=12;    // (1)\r\n"));
  EXPECT_EQ(source_.Write("data/globals/2", "4294967296\n"), ERANGE);
}

TEST_F(VariablesTest, AppendsOnlyOnRequest) {
  EXPECT_EQ(source_.Write("data/globals/GVAR_TYPO", "1\n"), ENOENT);
  EXPECT_EQ(source_.Write("data/globals/append", "gvar_karma\n"), EEXIST);
  for (const char* request : {"two words", "//", "12", "A=x", "A:5"}) {
    EXPECT_EQ(source_.Write("data/globals/append", request), EINVAL) << request;
  }
  EXPECT_TRUE(game_.IsAsBuilt());
  ASSERT_EQ(source_.Write("data/globals/append", "GVAR_NEW\n"), 0);
  ASSERT_EQ(source_.Write("data/globals/append", "GVAR_NEWER = 7\n"), 0);
  EXPECT_EQ(Globals(), before_ + "GVAR_NEW                :=0;    // (4)\r\n" +
                           "GVAR_NEWER              :=7;    // (5)\r\n");
  EXPECT_EQ(source_.List("data/globals").size(), 6U);
}

TEST_F(VariablesTest, RefusesAShiftAndNamesTheFirstVariableToMove) {
  const std::string well = "GVAR_WELL_FIXED         :=0;    // (1)\n";
  const std::pair<std::string, std::string> shifts[] = {
      {"GVAR_NEW :=0;\n" + well, "GVAR_WELL_FIXED would move from index 1 to 2"},
      {" // note\n" + well, "GVAR_WELL_FIXED would move from index 1 to 2"},
      {"", "GVAR_WATER_DAYS would move from index 2 to 1"},
      {"GVAR_WELL_FIXED :=0; //" + std::string(240, '-') + "\n", "GVAR_WATER_DAYS would move"}};
  for (const auto& [lines, refusal] : shifts) {
    EXPECT_EQ(Save(well, lines), EINVAL);
    EXPECT_THAT(source_.refusal(), HasSubstr(refusal));
  }
  EXPECT_EQ(Save("GVAR_FOUND", "//GVAR_FOUND"), EINVAL);
  EXPECT_THAT(source_.refusal(), HasSubstr("GVAR_FOUND_DIARY (index 3) would be lost"));
  EXPECT_EQ(Save("(3)\n", "(3)\n \n"), EINVAL);
  EXPECT_EQ(Save(":=150", ":="), EINVAL);
  EXPECT_TRUE(game_.IsAsBuilt());
}

TEST_F(VariablesTest, TakesARenameACommentAndANewLastLine) {
  EXPECT_EQ(Save("GVAR_WELL_FIXED", "// Renamed\n\nGVAR_PUMP_FIXED"), 0);
  EXPECT_EQ(Save("(3)\n", "(3)\nGVAR_LAST :=9;"), 0);
  EXPECT_EQ(source_.Get("data/globals/4"), "9");
}

TEST(LoneGamTest, ShowsAndEditsAFileWithAStraySlot) {
  const Scratch scratch;
  const std::string path = scratch / "Cave.Gam";
  CreateFile(path, AsBytes("MAP_GLOBAL_VARS:\n  NUMBER\nA := 1\nA := 2"));
  OpenSource source(path);
  EXPECT_THAT(source.List("vars"), ElementsAre("A~0", "A~1", "2"));
  EXPECT_EQ(source.Write("vars/A~0", "1\n"), EACCES);
  ASSERT_EQ(source.Set({{"vars/2", "30"}, {"vars/append", "B"}}), 0);
  EXPECT_THAT(ReadFile(path), EndsWith("A := 1\nA := 30\nB :=0; // (3)"));
  EXPECT_THAT(source.List("vars"), ElementsAre("A~0", "A~1", "2", "B"));
  EXPECT_THAT(CheckOutput(path), HasSubstr("Cave.Gam:2: warning: 'NUMBER' counts as a variable"));
}

TEST_F(VariablesTest, Vault13IsAlsoAMap) {
  const std::string gam = game_.Text("maps/drywell.gam");
  game_.Put("maps/VAULT13.GAM", gam);
  const Scratch scratch;
  CreateFile(scratch / "vault13.gam", AsBytes(gam));
  for (const std::string& path : {game_.path() + "/maps/VAULT13.GAM", scratch / "vault13.gam"}) {
    EXPECT_EQ(CheckOutput(path), "");
    EXPECT_THAT(OpenSource(path).List("vars"), ::testing::Contains("MVAR_Guards"));
  }
  OpenSource source(game_.path());
  EXPECT_EQ(source.Read("data/sources/map_vault13.gam"), gam);
  EXPECT_EQ(source.Read("data/sources/vault13.gam"), before_);
}

TEST(LoneGamTest, IsKnownByItsHeader) {
  const Scratch scratch;
  CreateFile(scratch / "globals.bak", AsBytes(SampleGameData().at("data/vault13.gam")));
  EXPECT_EQ(OpenSource(scratch / "globals.bak").Get("vars/GVAR_WATER_DAYS"), "150");
}

}  // namespace
}  // namespace wastefs::testing
