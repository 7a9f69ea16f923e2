#include <gmock/gmock.h>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fallout/names/names.h"
#include "tests/builders/fallout_install.h"
#include "tests/support/files.h"

namespace wastefs::testing {
namespace {

using fallout::Game;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Optional;

class GameDataTest : public ::testing::Test {
 protected:
  static fallout::SaveFacts Fallout2Facts() {
    return {.global_count = 696, .party_size = 26, .town_count = 49, .maps = {"ARVILLAG.SAV"}};
  }

  const fallout::Names& NamesAt(const std::string& folder,
                                const fallout::SaveFacts& facts = Fallout2Facts()) {
    return names_.emplace(folder, options_, facts);
  }

  const fallout::Names& NamesFrom(const std::string& game_data,
                                  const fallout::SaveFacts& facts = Fallout2Facts()) {
    options_.game_data = game_data;
    return NamesAt(scratch_.path(), facts);
  }

  const fallout::Names& RealNames(const std::string& game, const fallout::SaveFacts& facts) {
    return NamesFrom(SharedPath("fallout/games/" + game), facts);
  }

  Scratch scratch_;
  SourceOptions options_;
  std::optional<fallout::Names> names_;
};

TEST_F(GameDataTest, IsFoundFromTheSlotsPlace) {
  const fallout::Names& names =
      NamesAt(WriteInstall(scratch_ / "game", SampleFallout2Slot(), 2000));
  EXPECT_EQ(names.Global(18), "MOD_GLOBAL_18");
  EXPECT_THAT(names.MapVariables("DENBUS1.SAV", 3),
              ElementsAre("MAP_VAR_0", "MAP_VAR_1", "MAP_VAR_2"));
  EXPECT_THAT(names.MapVariables("DENBUS1.SAV", 4), Each(""));
  EXPECT_EQ(names.Script(10), "script_10");
  EXPECT_EQ(names.LocalCount(10), 3);
  EXPECT_EQ(names.Object(40), "mod_item_40");
  EXPECT_EQ(names.Critter(0x01000003, 8), "mod_critter_3");
  EXPECT_EQ(names.Town(2), "mod_town_2");
  EXPECT_EQ(names.Entrance(2, 0), "mod_map_2");
  EXPECT_THAT(names.Status(), HasSubstr(scratch_ / "game"));
  EXPECT_THAT(names.Check(), ::testing::IsEmpty());
  // The mod renames the globals, so the stock game says nothing about what it lacks.
  EXPECT_THAT(names.MapVariables("ARCAVES", 21), Each(""));
  EXPECT_FALSE(names.Facts(40).fid);
}

TEST_F(GameDataTest, Fallout1ReadsItsArchive) {
  const fallout::Names& names = NamesAt(WriteInstall(scratch_ / "game", SampleFallout1Slot()),
                                        {.game = Game::kFallout1, .global_count = 618});
  EXPECT_EQ(names.Global(617), "MOD_GLOBAL_617");
  EXPECT_EQ(names.Town(11), "mod_town_11");
}

TEST_F(GameDataTest, DataThatDoesNotFitIsNotUsed) {
  WriteInstall(scratch_ / "game", SampleFallout2Slot());
  const std::vector<std::pair<fallout::SaveFacts, std::string>> misfits{
      {{.global_count = 791, .party_size = 29}, "it has 696 globals and the save has 791"},
      {{.global_count = 696, .party_size = 3}, "it has 26 possible party members"},
      {{.global_count = 696, .party_size = 26, .maps = {"NCR1.SAV"}}, "it has no map NCR1"},
      {{.game = Game::kFallout1, .global_count = 696}, "it is Fallout 2's"}};
  for (const auto& [facts, cause] : misfits) {
    const fallout::Names& names = NamesFrom(scratch_ / "game", facts);
    EXPECT_FALSE(names.Global(0).starts_with("MOD"));
    EXPECT_THAT(names.Status(), HasSubstr(cause));
    ASSERT_EQ(names.Check().size(), 1U);
    EXPECT_THAT(names.Check()[0].Text(), HasSubstr(cause));
  }
}

TEST_F(GameDataTest, FollowsChangesToItsFiles) {
  const std::string slot = WriteInstall(scratch_ / "game", SampleFallout2Slot());
  EXPECT_EQ(NamesAt(slot).Object(40), "mod_item_40");
  const std::string context = NamesAt(slot).Context();
  EXPECT_EQ(NamesAt(slot).Context(), context);
  WriteGameFiles(scratch_ / "game/data", {{"TEXT/english/game/pro_item.msg", "{4000}{}{Caf\xE9}"}});
  EXPECT_EQ(NamesAt(slot).Object(40), "café");
  EXPECT_NE(NamesAt(slot).Context(), context);
}

TEST_F(GameDataTest, APrototypeChoosesItsMessageAndADamagedOneHasNone) {
  WriteGameFiles(scratch_ / "mod", {{"proto/items/items.lst", "b.pro\na.pro\nbad.pro\nstock.pro\n"},
                                    {"proto/items/B.PRO", BuildItemPrototype(40, 4, {0, 25})},
                                    {"proto/items/bad.pro", "short"}});
  const fallout::Names& names = NamesFrom(scratch_ / "mod");
  EXPECT_EQ(names.Object(1), "stimpak");
  EXPECT_THAT(names.Facts(1).starting_ints, Optional(ElementsAre(25)));
  EXPECT_EQ(names.Object(3), "");
  EXPECT_FALSE(names.Facts(3).own_ints);
  EXPECT_THAT(names.Status(), HasSubstr("proto/items/bad.pro"));
  EXPECT_EQ(names.Object(4), "knife");
  EXPECT_EQ(names.Object(5), "");
}

TEST_F(GameDataTest, ADamagedArchiveLeavesTheBuiltInNames) {
  const std::string slot = WriteInstall(scratch_ / "game", SampleFallout2Slot());
  WriteGameFiles(scratch_ / "game", {{"master.dat", "not an archive at all"}});
  EXPECT_EQ(NamesAt(slot).Global(18), "GVAR_PLAYER_GOT_CAR");
  EXPECT_THAT(NamesAt(slot).Status(), HasSubstr("master.dat: not a DAT archive"));
}

TEST_F(GameDataTest, ALoneMapTakesTheGamBesideIt) {
  WriteGameFiles(scratch_.path(), {{"Mine.GAM", "MAP_GLOBAL_VARS:\nTITLE\nfirst := 7;\n"}});
  const fallout::Names& names = NamesAt(scratch_.path(), {.maps = {"MINE.MAP"}});
  EXPECT_THAT(names.MapVariables("MINE.MAP", 2), ElementsAre("first", ""));
  EXPECT_THAT(names.GamValues("MINE.MAP"), Optional(ElementsAre(0, 7)));
  EXPECT_FALSE(names.GamValues("OTHER.MAP"));
}

TEST_F(GameDataTest, AFolderWithoutGameDataIsRefused) {
  EXPECT_NO_THROW(fallout::RequireGameData({}));
  EXPECT_THROW(fallout::RequireGameData({.game_data = scratch_.path()}), Error);
}

TEST_F(GameDataTest, ACompanionKeepsTheNameOfItsPrototypeAndALookAlikeDoesNot) {
  SKIP_WITHOUT_SHARED_DATA();
  EXPECT_EQ(RealNames("f2", Fallout2Facts()).ScriptTitle(571), "Cassidy");
  EXPECT_EQ(names_->Critter(16777305, 571), "john_cassidy");
  EXPECT_EQ(names_->Critter(16777378, 531), "joseph");
  EXPECT_EQ(names_->Critter(16777378, 531, /*has_joined=*/true), "doc_jones");
}

TEST_F(GameDataTest, RealModsGiveTheirOwnNames) {
  SKIP_WITHOUT_SHARED_DATA();
  const fallout::SaveFacts first{
      .game = Game::kFallout1, .global_count = 618, .maps = {"V13ENT.SAV"}};
  EXPECT_EQ(RealNames("f1-it", first).Object(4), "coltello");
  EXPECT_EQ(names_->Global(101), "FIND_WATER_CHIP");
  EXPECT_THAT(RealNames("f1", first).MapVariables("MBENT", 7)[1], "know_door_code");
  EXPECT_EQ(names_->Critter(0x01000002, 1), "elder");
  EXPECT_THAT(RealNames("f1-rme", first).Status(), HasSubstr("633 globals"));
  EXPECT_EQ(RealNames("f1-rme", {.game = Game::kFallout1, .global_count = 633, .maps = first.maps})
                .Town(2),
            "shady_sands");
  EXPECT_EQ(RealNames("f2-up", Fallout2Facts()).Script(1307), "patchinf");
  EXPECT_EQ(RealNames("f2", Fallout2Facts()).Palette().size(), 256U);
  EXPECT_EQ(names_->Object(0x02000002), "wooden_door");

  options_.code_page = CodePage("CP866");
  const fallout::Names& olympus = RealNames("olympus", {.global_count = 695, .party_size = 3});
  EXPECT_EQ(olympus.Object(4), "308_норм");
  EXPECT_EQ(olympus.PrototypeCount(0), 603U);
  for (std::int32_t pid = 1; pid <= 603; ++pid)
    ASSERT_TRUE(olympus.Facts(pid).starting_ints) << pid;
  EXPECT_THAT(olympus.Check(), ::testing::IsEmpty());
}

TEST_F(GameDataTest, RealDataAgreesWithTheBuiltInTable) {
  SKIP_WITHOUT_SHARED_DATA();
  const fallout::SaveFacts facts{.global_count = 791, .party_size = 29, .town_count = 61};
  const SourceOptions no_data;
  const fallout::Names table("/nowhere", no_data, facts);
  const fallout::Names& data = RealNames("f2-rp", facts);
  ASSERT_THAT(data.Status(), HasSubstr("from the game data"));
  EXPECT_EQ(data.PartyPids(), table.PartyPids());
  for (std::size_t i = 0; i < 1600; ++i) {
    const auto number = static_cast<std::int32_t>(i);
    ASSERT_EQ(data.Global(i), table.Global(i));
    ASSERT_EQ(data.Script(number), table.Script(number));
    ASSERT_EQ(data.MapFile(number), table.MapFile(number));
    ASSERT_EQ(data.Town(i), table.Town(i));
    ASSERT_EQ(data.Entrance(i, 0), table.Entrance(i, 0));
    ASSERT_EQ(data.Object(number), table.Object(number));
  }
}

}  // namespace
}  // namespace wastefs::testing
