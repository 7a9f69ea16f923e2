#include "tests/support/process.h"
#include "tests/wasteland/game_fixture.h"

namespace wastefs::wasteland {
namespace {

class WastelandReset : public GameTest {
 protected:
  WastelandReset() {
    Build({.map_counts = {20, 22}});
    EXPECT_EQ(game().Set({{"game1/maps/01/monsters/1/toughness", "1"},
                          {"game2/maps/03/strings/1", "Gone"},
                          {"save/characters/1/level", "9"}}),
              0);
  }

  testing::Outcome Reset(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"reset-maps", folder_});
    Reopen();
    return testing::Wastefs(arguments);
  }
};

TEST_F(WastelandReset, RestoresEveryMapAndKeepsTheRangers) {
  FlipByte("GAME2", 700);
  ASSERT_EQ(Reset({}).status, 0);
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/save"));
  EXPECT_EQ(Get("save/characters/1/level"), "9");
}

TEST_F(WastelandReset, RestoresTheNamedMaps) {
  EXPECT_THAT(Reset({"quartz", "3"}).err, HasSubstr("'3': no such map"));
  ASSERT_EQ(Reset({"game2/maps/03"}).status, 0);
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/map-01", "game1/save"));
  ASSERT_EQ(Reset({"Quartz"}).status, 0);
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/save"));
}

TEST_F(WastelandReset, TakesACleanCopyInPlaceOfTheMasters) {
  for (const std::string disk : {"1", "2"}) {
    testing::CreateFile(scratch_ / ("clean/game" + disk), AsBytes(installed_["GAME" + disk]));
    Delete("MASTER" + disk);
    installed_.erase("MASTER" + disk);
  }
  EXPECT_THAT(Reset({}).err, AllOf(HasSubstr("MASTER1"), HasSubstr("--from")));
  ASSERT_EQ(Reset({"--from", scratch_ / "clean/game1", "game1/1"}).status, 0);
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/save", "game2/map-03"));
  ASSERT_EQ(Reset({"--from", scratch_ / "clean"}).status, 0);
  EXPECT_THAT(ChangedBlocks(), ElementsAre("game1/save"));
}

TEST_F(WastelandReset, RefusesADamagedOrForeignMasterAndChangesNothing) {
  const FileContents played = Files();
  FlipByte("MASTER2", 700);
  EXPECT_THAT(Reset({}).err, HasSubstr("MASTER2: map-00: wrong checksum"));
  Put("MASTER2",
      AsText(testing::BuildWastelandGame({.map_counts = {20, 22}, .slack = 1})["GAME2"]));
  EXPECT_THAT(Reset({}).err, HasSubstr("another version"));
  Put("MASTER2", played.at("MASTER2"));
  EXPECT_TRUE(Files() == played);
}

}  // namespace
}  // namespace wastefs::wasteland
