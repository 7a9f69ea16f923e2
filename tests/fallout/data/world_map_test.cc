#include <gmock/gmock.h>

#include "tests/fallout/data/sample_game.h"

namespace wastefs::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class WorldMapTest : public ::testing::Test {
 protected:
  std::string Get(const std::string& path) { return source_.Get("data/worldmap/" + path); }
  int Set(std::vector<tree::Assignment> lines) {
    for (tree::Assignment& line : lines) line.path = "data/worldmap/" + line.path;
    return source_.Set(lines);
  }
  int Set(const std::string& path, const std::string& text) { return Set({{path, text}}); }
  int Make(const std::string& path) { return source_.MakeDirectory("data/worldmap/" + path); }
  std::string Worldmap() const { return game_.Text("data/worldmap.txt"); }

  SampleGame game_;
  OpenSource source_{game_.path()};
};

TEST_F(WorldMapTest, ShowsKeysPartsAndDisplayNames) {
  EXPECT_THAT(source_.List("data/worldmap/maps"),
              ElementsAre("open_desert", "dry_well", "crashed_truck"));
  const std::pair<const char*, const char*> values[] = {
      {"maps/0/saved", "No"},
      {"maps/dry_well/display_name_0", "Dry Well Square"},
      {"areas/0/display_name", "Dry Well"},
      {"areas/0/entrance_0", "On,350,275,Dry Well,0,20100,3"},
      {"areas/0/entrances/0/display_name", "Gate"},
      {"data/rare", "4%"},
      {"terrain/mountain/difficulty", "2"},
      {"tiles/1/subtiles/6_5/night", "Frequent"},
      {"encounter_tables/Flats/entries/1/description", "A wreck."},
      {"encounter_tables/0/entries/0/groups/1/name", "Player"},
      {"encounter_tables/0/entries/0/conditions/0/subject", "player(level)"},
      {"encounter_groups/raiders/members/1/dead", "yes"}};
  for (const auto& [path, text] : values) EXPECT_EQ(Get(path), text) << path;
  EXPECT_THAT(source_.List("data/worldmap/encounter_tables/Hills"),
              ElementsAre("lookup_name", "enc_00", "entries.txt"));
  EXPECT_EQ(source_.Read("data/worldmap/map.png").substr(1, 3), "PNG");
}

TEST_F(WorldMapTest, SettingAPartLeavesOneClauseOfItsKind) {
  const std::string pid = "pid:16777218";
  // The line before, the part, its value, and the line after.
  const std::array<std::string, 4> edits[] = {
      {pid + ", If(Rand(5%)), Script:2", "script", "1", pid + ", Script:1, If(Rand(5%))"},
      {pid + ", If(Rand(5%)) script:2", "script", "1", pid + ", Script:1, If(Rand(5%))"},
      {pid + ", Script:2, Script:2", "script", "-1", pid},
      {pid + ", If(Rand(5%)), Script:2, Distance:3", "script", "1",
       pid + ", Script:1, If(Rand(5%)), Distance:3"},
      {pid + ", Script:1, Distance:3", "distance", "4", pid + ", Distance:4, Script:1"},
      {pid + ", Script:1, TileNum:3", "tile", "4", pid + ", TileNum:4, Script:1"},
      {pid + ", Ratio:5%", "ratio", "6", "Ratio:6%," + pid},
      {pid + ", Dead", "dead", "yes", "Dead," + pid},
      {"Ratio:5%, Dead, " + pid, "dead", "yes", "Ratio:5%,Dead, " + pid},
      {"Distance:3, " + pid, "pid", "16777217", "pid:16777217,Distance:3"},
      {pid + ", Script:1, Distance:3, If(Rand(5%))", "condition", "If(Rand(9))",
       pid + ", Script:1, If(Rand(9)), Distance:3"},
      {"Chance:1%,Special,Counter:1,Map:Crashed Truck,Enc:Rats", "counter", "2",
       "Chance:1%,Counter:2,Special,Map:Crashed Truck,Enc:Rats"},
      {"Chance:1%,Enc:Rats,Special", "special", "no", "Chance:1%,Enc:Rats"}};
  const std::string stock = Worldmap();
  for (const auto& [before, part, value, after] : edits) {
    const bool is_entry = before.starts_with("Chance");
    const std::string line = is_entry ? "Chance:10%,Enc:(3-8) Rats FIGHTING (1-2) Raiders"
                                      : "Dead, " + pid + ", If(Rand(5%))";
    game_.Put("data/worldmap.txt", Replaced(stock, line, before));
    OpenSource source(game_.path());
    const std::string path = is_entry ? "data/worldmap/encounter_tables/Hills/entries/0/"
                                      : "data/worldmap/encounter_groups/Raiders/members/1/";
    EXPECT_EQ(source.Set({{path + part, value}}), 0) << before << ": " << source.refusal();
    EXPECT_EQ(Worldmap(), Replaced(stock, line, after)) << before;
  }
}

TEST_F(WorldMapTest, EachPartChangesItsOwnTextAndCanBeChangedBack) {
  const std::string entry = "encounter_tables/0/entries/";
  const std::string member = "encounter_groups/Raiders/members/";
  const std::array<std::string, 4> edits[] = {
      {"data/rare", "5%", "Rare=4%", "Rare=5%"},
      {"terrain/desert/difficulty", "3", "Desert:1", "Desert:3"},
      {"tiles/0/subtiles/0_0/fill", "Fill_NW", "No_Fill", "Fill_NW"},
      {entry + "0/chance", "7", "Chance:20%", "Chance:7%"},
      {entry + "0/counter", "2", "20%,", "20%,Counter:2,"},
      {entry + "0/special", "yes", "20%,", "20%,Special,"},
      {entry + "0/map", "Dry Well", "20%,", "20%,Map:Dry Well,"},
      {entry + "0/scenery", "Heavy", "Player,If", "Player,Scenery:Heavy,If"},
      {entry + "0/groups/0/count", "1-9", "(2-5)", "(1-9)"},
      {entry + "0/conditions/1/comparison", "!=", "== 0", "!= 0"},
      {entry + "0/conditions/1/global", "3", "Global(1)", "Global(3)"},
      {entry + "1/counter", "-1", "Counter:1,", ""},
      {entry + "1/groups/0/count", "2-3", "Enc:Rats", "Enc:(2-3) Rats"},
      {entry + "1/groups/0/situation", "AMBUSH", "Enc:Rats", "Enc:Rats AMBUSH"},
      {entry + "1/condition", "If(Rand(9))", "Enc:Rats", "Enc:Rats, If(Rand(9))"},
      {member + "0/dead", "yes", "60%,", "60%,Dead,"},
      {member + "0/distance", "4", "16777217", "16777217, Distance:4"},
      {member + "0/items/0/equipped", "no", "(wielded)", ""},
      {member + "0/items/0/count", "2-3", "Item:1", "Item:(2-3)1"},
      {member + "0/script", "-1", ", Script:1", ""},
      {member + "1/ratio", "10", "=Dead", "=Ratio:10%,Dead"},
      {member + "1/script", "2", "16777218, If", "16777218, Script:2, If"},
      {member + "1/condition", "", ", If(Rand(5%))", ""}};
  const std::string before = Worldmap();
  for (const auto& [path, text, from, to] : edits) {
    const std::string old = Get(path);
    ASSERT_EQ(Set(path, text), 0) << source_.refusal();
    EXPECT_EQ(Get(path), text);
    EXPECT_TRUE(Worldmap() == Replaced(before, from, to)) << path << Worldmap().substr(250, 600);
    ASSERT_EQ(Set(path, old), 0) << source_.refusal();
    ASSERT_TRUE(game_.IsAsBuilt()) << path;
  }
}

TEST_F(WorldMapTest, ClausesAddedTogetherKeepTheGamesOrder) {
  const std::string entry = "encounter_tables/1/entries/0/";
  ASSERT_EQ(
      Set({{entry + "map", "Crashed Truck"}, {entry + "special", "yes"}, {entry + "counter", "1"}}),
      0);
  EXPECT_THAT(Worldmap(), HasSubstr("Chance:10%,Counter:1,Special,Map:Crashed Truck,Enc:(3-8)"));
}

TEST_F(WorldMapTest, RefusesAValueThatTheGameWouldNotTakeAsWritten) {
  const std::tuple<std::string, std::string, int> refusals[] = {
      {"maps/0/saved", "maybe", EINVAL},
      {"maps/0/music", "a;b", EINVAL},
      {"maps/0/music", "a\\nb=c", EINVAL},
      {"maps/0/musik", "a", ENOENT},
      {"maps/open_dessert/music", "a", ENOENT},
      {"encounter_groups/Ratz/team_num", "1", ENOENT},
      {"maps/1/lookup_name", "Wet Well", EINVAL},
      {"maps/0/ambient_sfx", std::string(30, 'a') + ":1," + std::string(220, ' ') + "b:1", EINVAL},
      {"areas/0/world_pos", "north", EINVAL},
      {"areas/0/townmap_art_idx", "5000", ERANGE},
      {"areas/0/entrances/0/elevation", "7", ERANGE},
      {"areas/0/entrance_1", "On,1,1,Dry Well,7,0,0", ERANGE},
      {"areas/0/entrances/0/map", "Dry, Well", EINVAL},
      {"areas/0/display_name", "Wet {Well}", EINVAL},
      {"tiles/0/subtiles/0_0/terrain", "Swamp", EINVAL},
      {"encounter_tables/0/enc_05", "Chance:1%,Enc:Rats", EINVAL},
      {"encounter_tables/0/entries/0/remove", "1", EINVAL},
      {"maps/0/remove", "1", EINVAL}};
  for (const auto& [path, text, code] : refusals) EXPECT_EQ(Set(path, text), code) << path;
  EXPECT_EQ(Set({{"tiles/0/0_0", "Desert,No_Fill,None,None,None,Hills"},
                 {"tiles/0/subtiles/0_0/night", "Rare"}}),
            EINVAL);
  EXPECT_TRUE(game_.IsAsBuilt());
}

TEST_F(WorldMapTest, RenamesAMapWithItsReferencesInOneEdit) {
  EXPECT_EQ(Set("maps/1/lookup_name", "Wet Well"), EINVAL);
  EXPECT_THAT(source_.refusal(), HasSubstr("data/city.txt:7: [Area 00] entrance_0: unknown map"));
  EXPECT_EQ(Set({{"maps/1/lookup_name", "Wet Well"}, {"areas/0/entrances/0/map", "Wet Well"}}), 0);
  EXPECT_EQ(game_.Check(), "");
}

TEST_F(WorldMapTest, AWholeFileOrKeyMayGainAWarningButNoError) {
  const std::string before = Worldmap();
  EXPECT_EQ(source_.Write("data/sources/worldmap.txt", Replaced(before, "Script:1", "Script:9")),
            EINVAL);
  EXPECT_THAT(source_.refusal(), HasSubstr("data/worldmap.txt:17: "));
  EXPECT_EQ(source_.Write("data/sources/map.msg", "{200}{}{Desert}}"), EINVAL);
  EXPECT_TRUE(game_.IsAsBuilt());
  EXPECT_EQ(source_.Write("data/sources/worldmap.txt", Replaced(before, "> 4", ">= 4")), 0);
  EXPECT_THAT(source_.Read("data/problems"), HasSubstr("worldmap.txt:29: warning: "));
  EXPECT_EQ(Set("maps/0/ambient_sfx", "gust:60 rattle:40"), 0);
}

TEST_F(WorldMapTest, OldErrorsBlockNothingEvenWhereTheirLinesMove) {
  const std::string broken = Replaced(Worldmap(), "Script:1", "Script:9");
  game_.Put("data/worldmap.txt", broken);
  EXPECT_EQ(source_.Write("data/sources/worldmap.txt", "; A new first line\r\n" + broken), 0);
  EXPECT_EQ(Set("encounter_groups/Raiders/members/0/ratio", "50"), 0);
  EXPECT_EQ(Set("encounter_groups/Rats/members/0/script", "9"), EINVAL);
  EXPECT_EQ(Set("encounter_groups/Raiders/members/0/script", "2"), 0);
  EXPECT_EQ(game_.Check(), "");
}

TEST_F(WorldMapTest, AddsKeysBesideTheirKind) {
  ASSERT_EQ(Set({{"maps/1/music", "drip"}, {"encounter_groups/Raiders/type_02", "pid:1"}}), 0);
  EXPECT_THAT(game_.Text("data/maps.txt"), HasSubstr("saved=Yes\r\nmusic=drip\r\n\r\n[Map 002]"));
  EXPECT_THAT(Worldmap(), HasSubstr("; A victim\r\ntype_02=pid:1\r\nteam_num"));
  ASSERT_EQ(Set({{"encounter_tables/1/entries/1/chance", "3"},
                 {"encounter_tables/1/entries/1/groups/0/name", "Rats"}}),
            0);
  EXPECT_EQ(Get("encounter_tables/1/enc_01"), "Chance:3%,Enc:Rats");
}

TEST_F(WorldMapTest, AddsAndRemovesEachKindOfEntry) {
  for (const std::string path :
       {"maps/3", "maps/cave", "areas/49", "tiles/2", "encounter_tables/2", "encounter_groups/Ants",
        "areas/0/entrances/1", "maps/1/start_points/0", "encounter_tables/0/entries/2",
        "encounter_groups/Rats/members/1"}) {
    ASSERT_EQ(Make(path), 0) << source_.refusal();
    EXPECT_FALSE(source_.List("data/worldmap/" + path).empty());
    EXPECT_THAT(game_.Check(), Not(HasSubstr("error")));
    ASSERT_EQ(Set(path + "/remove", "1"), 0) << source_.refusal();
    ASSERT_TRUE(game_.IsAsBuilt()) << path;
  }
  EXPECT_EQ(Make("maps/4"), EINVAL);
}

TEST_F(WorldMapTest, AddsSectionsThatReferToEachOtherInOneEdit) {
  ASSERT_EQ(Set({{"maps/bog/lookup_name", "The Bog"},
                 {"maps/bog/saved", "No"},
                 {"maps/2/saved", "No"},
                 {"terrain/Swamp/difficulty", "3"},
                 {"terrain/Swamp/map_00", "The Bog"},
                 {"terrain/Swamp/map_01", "The Bog"},
                 {"tiles/0/subtiles/0_0/terrain", "Swamp"}}),
            0)
      << source_.refusal();
  EXPECT_THAT(game_.Text("data/maps.txt"),
              HasSubstr("truck\r\nsaved=No\r\n\r\n[Map 003]\r\nlookup_name=The "
                        "Bog\r\nmap_name=bog\r\nsaved=No\r\n"));
  EXPECT_THAT(Worldmap(), HasSubstr("Mountain:2, Swamp:3\r\n"));
  EXPECT_EQ(Get("terrain/swamp/map_01"), "The Bog");
}

}  // namespace
}  // namespace wastefs::testing
