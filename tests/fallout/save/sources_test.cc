#include "codec/io/error.h"
#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using SaveSourceTest = SlotTest;

TEST_F(SaveSourceTest, NamesMayBeInAnyCase) {
  ASSERT_EQ(Shell(path, "for f in *.*; do mv $f ${f,,}; done; mv proto PROTO").status, 0);
  const std::vector<std::string> names = ListDirectory(path);
  ASSERT_EQ(Set({{"globals/1", "1"}, {"maps/DENBUS1/vars/0", "1"}, {"party/sulik/skills/0", "9"}}),
            0)
      << refusal;
  EXPECT_EQ(ListDirectory(path), names);
  EXPECT_EQ(CheckLines(path), "");
}

TEST_F(SaveSourceTest, SaveDatIsKnownByItsContent) {
  EXPECT_EQ(OpenSource(In("SAVE.DAT")).Get("party/sulik/hit_points"), "85");
  Overwrite("copy", ReadFile(In("SAVE.DAT")));
  OpenSource copy(In("copy"));
  ASSERT_EQ(copy.Write("globals/18", "1"), 0);
  EXPECT_EQ(copy.Get("globals/18"), "1");
  EXPECT_EQ(Get("globals/18"), "0");
}

TEST_F(SaveSourceTest, AFolderOfSlotsOutlivesABadOne) {
  Make(SampleFallout1Slot());
  CreateFile(scratch / "SLOT3/SAVE.DAT", AsBytes("not a save"));
  CreateFile(scratch / "notes/todo", AsBytes(""));
  WriteSlot(scratch / "before the boss");
  OpenSource folder(scratch.path());
  EXPECT_THAT(folder.List(""),
              ElementsAre("summary", "errors", "SLOT1", "SLOT2", "SLOT3", "before the boss"));
  EXPECT_THAT(folder.Get("summary"), ::testing::ContainsRegex("SLOT2 +Natalia +level 3 +Shady"));
  EXPECT_THAT(folder.Get("SLOT3/status"), HasSubstr("is not a Fallout save"));
  EXPECT_THAT(CheckLines(scratch.path()), ::testing::StartsWith("SLOT3/SAVE.DAT: error: is not"));
  ASSERT_EQ(folder.Set({{"SLOT2/player/stats/luck", "9"}, {"SLOT1/globals/0", "1"}}), 0);
  spec.stats[6] = 9;
  EXPECT_THAT(Unexpected(), IsEmpty());
}

TEST_F(SaveSourceTest, AMapOfASlotHasItsNamesAndReferences) {
  OpenSource map(In("ARVILLAG.SAV"));
  EXPECT_EQ(map.Get("vars/MVAR_Kill_Evil_Plants"), "1");
  ASSERT_EQ(map.Write("objects/critters/sulik/remove", "1"), 0) << map.refusal();
  EXPECT_THAT(List("party"), IsEmpty());
}

TEST_F(SaveSourceTest, ALoneMapShowsIndexes) {
  OpenSource map(scratch.Copy(In("ARVILLAG.SAV"), "map"));
  EXPECT_THAT(map.List("vars"), ElementsAre("0", "1", "2", "3", "4"));
  ASSERT_EQ(map.Set({{"vars/4", "8"}, {"tiles/0/0/1/floor", "5"}}), 0) << map.refusal();
  EXPECT_EQ(map.Get("vars/4"), "8");
  EXPECT_EQ(map.Read("blocks/tiles").substr(4, 4), std::string("\0\1\0\5", 4));
}

TEST_F(SaveSourceTest, ACleanMapTakesItsVariablesFromItsGam) {
  const std::string file = scratch / "maps/CAVE.MAP";
  CreateFile(file, BuildFalloutMap({.name = "CAVE", .variables = {3}, .saved = false}, 20));
  EXPECT_EQ(OpenSource(file).Write("vars/0", "4"), 0);
  CreateFile(scratch / "maps/cave.gam", AsBytes("MAP_GLOBAL_VARS:\r\nMVAR_RATS := 12;\r\n"));
  EXPECT_EQ(OpenSource(file).Get("vars/MVAR_RATS"), "12");
  EXPECT_EQ(OpenSource(file).Write("vars/MVAR_RATS", "4"), EACCES);
}

TEST_F(SaveSourceTest, WorldMapDatIsTheSameAsASlotsWorldMap) {
  const std::string file = scratch / "data/WORLDMAP.DAT";
  CreateFile(file, BuildWorldMapDat(spec));
  OpenSource world(file);
  EXPECT_EQ(world.Read("worldmap/fog.txt"), OpenSource(path).Read("worldmap/fog.txt"));
  EXPECT_THAT(world.Read("worldmap/map.png"), ::testing::StartsWith("\x89PNG"));
  ASSERT_EQ(world.Write("worldmap/car/fuel", "5"), 0);
  ASSERT_EQ(Set({{"worldmap/car/fuel", "5"}}), 0);
  EXPECT_TRUE(ReadFile(file) == OpenSource(path).Read("blocks/18-world_map"));
  CreateFile(file, AsBytes(ReadFile(file).substr(0, 100)));
  EXPECT_THROW(OpenSource(file).List(""), Error);
}

}  // namespace
}  // namespace wastefs::testing
