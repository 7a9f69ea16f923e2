#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "codec/io/error.h"
#include "tests/fallout/data/sample_game.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

using ::testing::HasSubstr;

// Replacing `from` in a file gives a problem with `words`, on the line where `to` has its "@".
struct Mistake {
  std::string from;
  std::string to;
  Severity severity;
  std::string words;
};

constexpr Severity kFatal = Severity::kError;
constexpr Severity kMild = Severity::kWarning;

std::string Repeated(int count, const char* format, int first = 0) {
  std::string text;
  for (int number = first; number < first + count; ++number) {
    text += fmt::format(fmt::runtime(format), number);
  }
  return text;
}

void ExpectFound(const std::string& file, const std::vector<Mistake>& mistakes) {
  const SampleGame game;
  const std::string clean = game.Text(file);
  for (const Mistake& mistake : mistakes) {
    const bool is_marked = mistake.to.find('@') != std::string::npos;
    std::string text = Replaced(clean, mistake.from, (is_marked ? "" : "@") + mistake.to);
    const auto mark = text.begin() + static_cast<std::ptrdiff_t>(text.find('@'));
    const auto line = static_cast<std::size_t>(std::count(text.begin(), mark, '\n')) + 1;
    text.erase(mark);
    game.Put(file, text);
    const Problems problems = OpenSource(game.path()).Check();
    const auto matches = [&](const Problem& problem) {
      return problem.file == file && problem.line == line &&
             (problem.severity == Severity::kError) == (mistake.severity == Severity::kError) &&
             problem.Text().find(mistake.words) != std::string::npos;
    };
    EXPECT_TRUE(std::any_of(problems.begin(), problems.end(), matches))
        << "expected '" << mistake.words << "' on line " << line << " in:\n"
        << game.Check().substr(0, 900);
  }
}

TEST(RulesTest, TheSampleHasNoProblems) { EXPECT_EQ(SampleGame().Check(), ""); }

TEST(RulesTest, EachFileAloneHasNoProblems) {
  for (const auto& file : SampleGameData()) {
    const SampleGame game({file, {"maps/any.gam", ""}});
    EXPECT_EQ(game.Check(), "") << file.first;
  }
}

TEST(RulesTest, Globals) {
  ExpectFound("data/vault13.gam",
              {{"GVAR_WELL", "  // wells\nGVAR_WELL", kFatal, "shifts GVAR_WELL_FIXED"},
               {"GVAR_WELL", " \nGVAR_WELL", kFatal, "line of blanks"},
               {"GVAR_WELL", "# wells\nGVAR_WELL", kFatal, "counts as a variable (index 1)"},
               {"// (3)\n", "// (3)\n@\t\n", kMild, "counts as a variable (index 4)"},
               {"Counts down.", std::string(250, 'x'), kFatal, "longer than 257"},
               {":=150;", ":150;", kFatal, "without '='"},
               {":=150;", ":=;", kFatal, "no number"},
               {":=150;", ":=0x96;", kMild, "as 0"},
               {":=150;", ":=3000000000;", kMild, "32 bits"},
               {":=150;", ":=150; GVAR_MORE :=1;", kMild, "its own line"},
               {"GVAR_WATER_DAYS", "GVAR_KARMA", kMild, "duplicate of line 5"},
               {"(2)", "(7)", kMild, "its index is 2"},
               {"GAME_GLOBAL", " GAME_GLOBAL", kFatal, "reads no variables"},
               {"GAME_GLOBAL", "MAP_GLOBAL", kFatal, "reads no variables"},
               {"GAME_GLOBAL", "GVAR_EARLY :=1;\nGAME_GLOBAL", kMild, "above"},
               {"// The sample game's globals\n", "\xEF\xBB\xBF", kFatal, "byte-order mark"},
               {"//", "\xFF\xFE", kFatal, "UTF-16"}});
  ExpectFound("maps/drywell.gam",
              {{"MVAR_Gate", "   NUMBER\nMVAR_Gate", kMild, "shifts MVAR_Gate_Open"},
               {"MAP_GLOBAL_VARS:", "MAP_GLOBAL_VARS", kFatal, "reads no variables"}});
}

TEST(RulesTest, Maps) {
  const std::string points = Repeated(14, "random_start_point_{}=elev:0, tile_num:1\n", 1);
  ExpectFound(
      "data/maps.txt",
      {{"[Map 002]", "[Map 003]", kFatal, "gap at [Map 002]"},
       {"[Map 002]", "[Map 2]", kMild, "does not read this section"},
       {"[Map 002]", "[Map 001]", kMild, "repeated"},
       {"[Map 002]", "[Map 002", kMild, "no section or key"},
       {"[Map 002]", "# [Map 002]", kMild, "starts a section in the original"},
       {"[Map 002]\nlookup_name", "[Map 002]\nlookup", kFatal, "lookup_name is missing"},
       {"[Map 001]\nlookup_name=Dry Well\nmap_name", "[Map 001]\nlookup_name=Dry Well\n;", kFatal,
        "map_name is missing"},
       {"; The sample game's maps\n", "\xEF\xBB\xBF", kFatal, "byte-order mark"},
       {"; The", "saved=No\n;", kMild, "above the first section"},
       {"=Crashed Truck", "=dry well", kMild, "always means [Map 001]"},
       {"=Crashed Truck", "=" + std::string(40, 'x'), kFatal, "39 bytes"},
       {"=truck", "=drywell", kMild, "has the file"},
       {"=truck", "=truck.map", kMild, "without its extension"},
       {"=truck", "=crashedtruck", kMild, "11 bytes"},
       {"=truck", "=truck\n\n@[Map 003]\nlookup_name=New\nmap_name=new", kMild, "no message 209"},
       {"saved=Yes", "saved=Yes\n@Saved=No", kMild, "duplicate of line 14"},
       {"saved=Yes", "saved=True", kFatal, "no, yes"},
       {"saved=Yes", "saved=Yes // kept", kFatal, "no, yes"},
       {"saved=Yes", "save=Yes", kMild, "does not read this key"},
       {"saved=Yes", "saved Yes", kMild, "no section or key"},
       {"No,No,No", "No", kFatal, "3 elevations"},
       {"No,No,No", "No ,No,No", kFatal, "remove the blank"},
       {"60, rattle", "60 rattle", kMild, "comma is missing"},
       {"gust:60, rattle:40", "", kFatal, "empty"},
       {"gust:60", "gust", kMild, "name:number"},
       {"gust:60", Repeated(7, "s{}:1, ") + "gust:60", kMild, "first 7 sounds"},
       {"elev:0", "elev:3", kMild, "outside -1..2"},
       {"tile_num:", "tile:", kMild, "tile_num:N"},
       {"point_0", "point_1", kMild, "gap at random_start_point_0"},
       {"point_0", "point_00", kMild, "asks for random_start_point_0"},
       {"20100\n", "1\n" + points + "@random_start_point_15=\n", kMild, "only 15"},
       {"Made afresh", std::string(244, ' ') + "music=x", kMild, "line of its own"},
       {"Made afresh", std::string(250, 'x'), kMild, "longer than 255"}});
}

TEST(RulesTest, Areas) {
  const std::string entrances = Repeated(9, "entrance_{}=On,-1,-1,Dry Well,0,0,0\n", 1);
  ExpectFound("data/city.txt",
              {{"[Area 48]", "[Area 49]", kFatal, "gap at [Area 48]"},
               {"[Area 00]  ; Where the game starts\narea_name", "[Area 00]\nname", kFatal,
                "area_name is missing"},
               {"[Area 02]", "[Area 49]\ntownmap_art_idx=-1\n[Area 02]", kMild, "reads 50"},
               {"[Area 02]", "[Area 49]\ntownmap_art_idx=-1\n[Area 02]", kMild, "no message 1549"},
               {"Medium", "Huge", kFatal, "small, medium, large"},
               {"start_state=On", "start_state=Yes", kFatal, "off, on"},
               {"184,133", "184 133", kMild, "y is missing"},
               {"184,133", "1840,133", kMild, "outside the world map"},
               {"idx=1", "idx=4", kMild, "no picture 4"},
               {"idx=1", "idx=010", kMild, "8 in the Community Edition"},
               {"275,Dry Well", "275,Dry Wel", kFatal, "unknown map 'Dry Wel'"},
               {"275,Dry Well", "275,Dry Well ", kFatal, "remove the blank"},
               {"350,275,", "350,", kFatal, "unknown map '0'"},
               {"20100,3", "-1,20100,3", kMild, "ignores '3'"},
               {"20100,3", "40000,3", kMild, "outside -1..39999"},
               {"Well,0,", "Well,1,", kMild, "no message 204"},
               {"gate\n", "\n@entrance_1=On,1,1,Dry Well,0,0,0\n", kMild, "no message 201"},
               {"gate\n", "\n@entrance_2=On,1,1,Dry Well,0,0,0\n", kMild, "gap at entrance_1"},
               {"gate\n", "\n" + entrances + "@entrance_10=\n", kMild, "only 10"}});
}

TEST(RulesTest, TerrainAndTiles) {
  const std::string maps = Repeated(20, "map_{:02}=Open Desert\n");
  ExpectFound(
      "data/worldmap.txt",
      {{"[Data]", "[Dta]", kFatal, "[Data], with terrain_types, is missing"},
       {"[Data]\nForced", "[Data]\n;", kMild, "forced is missing"},
       {"38%", "138%", kMild, "outside 0..100"},
       {"Desert:1, Mountain:2", "", kFatal, "no terrain"},
       {"Mountain:2", "Mountain:2, desert:3", kMild, "duplicate"},
       {"[Random Maps: Desert]\nmap_00", "[Random Maps: Desert]\n;", kMild, "no map_00"},
       {"[Random Maps: Desert]", "[Random Maps: Dessert]", kMild, "does not read this section"},
       {"map_00=Open Desert", "map_00=Dunes", kMild, "unknown map 'Dunes'"},
       {"map_00=Open Desert", maps + "@map_20=Open Desert", kMild, "only 20"},
       {"tiles=2", "tiles=0", kFatal, "1 or more"},
       {"tiles=2", "tiles=3", kFatal, "do not fill"},
       {"[Tile 1]", "[Tile 2]", kFatal, "gap at [Tile 1]"},
       {"[Tile 0]\nart_idx=2\nencounter_difficulty=0\n0_0", "[Tile 0]\nart_idx=2\n7_0", kFatal,
        "0_0 is missing"},
       {"1_1=Desert", "1_1=Swamp", kFatal, "unknown terrain 'Swamp'"},
       {"No_Fill", "NoFill", kFatal, "no_fill"},
       {"Rare,Uncommon", "Rare,Uncomon", kFatal, "uncommon"},
       {"Common,Flats", "Common,Flat", kFatal, "unknown encounter table 'Flat'"},
       {"Common,Flats", "Common", kFatal, "table is missing"}});
}

TEST(RulesTest, EncounterTables) {
  const std::string entries = Repeated(38, "enc_{:02}=Chance:1%,Enc:Rats\n", 2);
  ExpectFound(
      "data/worldmap.txt",
      {{"[Encounter Table 1]", "[Encounter Table 2]", kMild, "gap at [Encounter Table 1]"},
       {"[Encounter Table 1]\nlookup_name=Hills\n", "[Encounter Table 1]\nlookup_name=Hills\n;",
        kMild, "no enc_00"},
       {"name=Hills", "name=Flats", kMild, "always means [Encounter Table 0]"},
       {"maps=Open Desert", "maps=Dunes, Open Desert", kMild, "unknown map 'Dunes'"},
       {"maps=", "maps=" + Repeated(6, "Dry Well, "), kMild, "first 6 maps"},
       {"maps=", "maps=" + Repeated(25, "Dry Well, "), kMild, "its value loses"},
       {"enc_01", "enc_02", kMild, "gap at enc_01"},
       {"enc_01", "enc_1", kMild, "asks for enc_01"},
       {"enc_01", "enc_00", kMild, "whose value is lost"},
       {"Enc:Rats\n", "Enc:Rats\n" + entries + "@enc_40=\n", kFatal, "only 40"},
       {"Enc:Rats\n", "Enc:Rats\n@enc_02=Chance:1%,Enc:Rats\n", kMild, "no message 3002"},
       {"Chance:20%,", "", kMild, "Chance:"},
       {"Chance:20%,", "Chance:20%", kMild, "as 20"},
       {"20%,Enc", "20%, Enc", kMild, "no blank before Enc"},
       {",Enc:Rats", "", kMild, "no Enc:"},
       {"(2-5) Raiders", "(2-5) Raider", kMild, "unknown group 'Raider'"},
       {"(2-5) Raiders", "(2) Raiders", kMild, "write (2-5)"},
       {"(2-5) Raiders", "(5-2) Raiders", kMild, "highest count"},
       {"Raiders AMBUSH", "Raiders  AMBUSH", kMild, "unknown group 'AMBUSH'"},
       {"AMBUSH", "ATTACK", kMild, "ambush"},
       {"Enc:Rats", "Enc:" + Repeated(6, "Rats AND ") + "Rats", kFatal, "more than 6 groups"},
       {"Enc:Rats", "Enc:Rats,Scenery:Thick", kMild, "heavy"},
       {"Map:Crashed Truck", "Map:Truck", kMild, "unknown map 'Truck'"},
       {"Map:Crashed Truck", "Map:Open Desert", kMild, "moves [Area 00]"},

       {"Map:Crashed Truck,Enc:Rats", "Enc:Rats,Map:Crashed Truck", kMild, "ignores 'Enc:Rats'"},
       {"Special,Map:Crashed Truck,Enc:Rats", "Enc:Rats,Special", kMild, "'special' anywhere"}});
}

TEST(RulesTest, Conditions) {
  ExpectFound("data/worldmap.txt",
              {{"> 4", ">= 4", kMild, "as '> 0'"},
               {"== 0", "= 0", kMild, "expected ==, !=, < or >"},
               {") And If", ") Or If", kMild, "left of 'or'"},
               {") And If", ") If", kMild, "ignores 'If(Global(1) == 0)'"},
               {"== 0)", "== 0) And If(Rand(5)) And If(Rand(9))", kMild, "only 3 conditions"},
               {"Player(Level)", "Player(Luck)", kMild, "takes it as true"},
               {"Global(1)", "Global(4)", kMild, "no global 4"},
               {"Global(1)", "Global(GVAR_KARMA)", kMild, "as 0"},
               {"Player(Level) > 4", "time_of_day > 1800", kMild, "an hour"},
               {"Player(Level)", "enctr(num_critters)", kFatal, "outside a group"},
               {"Rand(5%)", "Rand(500%)", kMild, "outside 0..100"}});
}

TEST(RulesTest, EncounterGroups) {
  const std::string members = Repeated(10, "type_{:02}=pid:1\n");
  ExpectFound(
      "data/worldmap.txt",
      {{"[Encounter: Rats]", "[Encounter:Rats]", kMild, "does not read this section"},
       {"[Encounter: Rats]", "[Encounter: Big Rats]", kMild, "with a blank"},
       {"[Encounter: Rats]\ntype_00=pid:16777218\nteam_num=8",
        "[Encounter: Rats]\ntype_00=pid:16777218", kMild, "no team_num"},
       {"[Encounter: Rats]", "[Encounter: Idle]\n@type_00=pid:1, Script:9\n[Encounter: Rats]",
        kMild, "no script 9"},
       {"type_01", "type_02", kMild, "gap at type_01"},
       {"type_00=pid:16777218", members + "@type_10=pid:1", kFatal, "only 10"},
       {"pid:16777217", "pid:16777219", kMild, "line 3 of proto/critters/critters.lst"},
       {"pid:16777217", "pid:167772170", kMild, "not a pid"},
       {"Item:1(", "Item:3(", kMild, "no pid 3"},
       {"Item:1(", "Item:16777217(", kMild, "not an item"},
       {"(wielded)", "(weilded)", kMild, "ignores '(weilded)'"},
       {"(wielded), ", "(wielded) ", kMild, "ignores 'Item:(0-10)2'"},
       {", Item:(0-10)2", ",  Item:(0-10)2", kMild, "only one space"},
       {", Script:1", Repeated(9, ", Item:1"), kMild, "only 10 items"},
       {"Script:1", "Script:3", kFatal, "no script 3"},
       {"Script:1", "Script:0", kMild, "count from 1"},
       {"(5%))", "(5%)), Script:2", kMild, "ignores 'Script:2'"},
       {"Dead, pid", "Dead, Ratio:9%, pid", kMild, "nothing appears"},
       {"wedge", "circle", kMild, "huddle"},
       {"Spacing:2", "Space:2", kMild, "ignores 'Space:2'"}});
}

TEST(RulesTest, SmallerFiles) {
  ExpectFound("data/party.txt",
              {{"[Party Member 1]", "[Party Member 2]", kMild, "gap at [Party Member 1]"},
               {"pid=16777217", "pid=16777216", kMild, "has this pid too"},
               {"pids=16777218", "pids=16777219", kMild, "no pid"},
               {"pids=", "pids=" + Repeated(6, "16777217,"), kMild, "first 6"},
               {"charge", "chrage", kMild, "snipe"}});
  ExpectFound("data/quests.txt", {{"100, 1,", "100, 4,", kMild, "no global 4"},
                                  {"1500", "1600", kMild, "map.msg has no message 1600"},
                                  {"100,", "101,", kMild, "quests.msg has no message 101"},
                                  {"1, 2", "3, 2", kMild, "before it is shown"},
                                  {", 2", "", kMild, "needs 5 numbers"},
                                  {"# town", "; town", kMild, "only # starts a comment"}});
  ExpectFound("data/holodisk.txt", {{"3,", "9,", kMild, "no global 9"},
                                    {"400", "401", kMild, "title"},
                                    {"1000", "999", kMild, "no message 999"}});
  ExpectFound("data/karmavar.txt",
              {{"1,", "9,", kMild, "no global 9"}, {"1101", "1102", kMild, "1102"}});
  ExpectFound("data/genrep.txt", {{"2000", "2001", kMild, "no message 2001"}});
  ExpectFound("scripts/scripts.lst",
              {{"local_vars=2", "local_Vars=2", kMild, "no local variables"},
               {"# local_vars=2", "local_vars=2", kMild, "no local variables"},
               {"rat.int", "\nrat.int", kMild, "counts as a script"},
               {"Raider", std::string(260, 'x'), kFatal, "shifts every later script"}});
  ExpectFound("text/english/game/map.msg", {{"{Wreck}", "{Wreck}}", kFatal, "}"}});
}

TEST(RulesTest, NamesLinesThatEndInCarriageReturnsAlone) {
  const SampleGame game;
  std::string text = game.Text("data/city.txt");
  std::erase(text, '\n');
  game.Put("data/city.txt", text + "\n");
  EXPECT_THAT(game.Check(), HasSubstr("data/city.txt:1: error: lines end in CR alone"));
  EXPECT_THAT(Wastefs({"dump", game.path(), "data/worldmap"}).out, HasSubstr("end in CR alone"));
  game.Put("data/vault13.gam", "GAME_GLOBAL_VARS:\rGVAR_A :=1;\rGVAR_B :=2;\r");
  EXPECT_THAT(game.Check(), HasSubstr("data/vault13.gam:1: error: lines end in CR alone"));
}

TEST(RulesTest, RefusesAFileFarLargerThanAnyGames) {
  const SampleGame game;
  game.Put("data/vault13.gam", std::string(100001, '\n'));
  EXPECT_THAT(game.Check(), HasSubstr("data/vault13.gam: error: it has more than 100000 lines"));
}

TEST(RulesTest, NamesTheMapThatTakesAnotherGam) {
  const SampleGame game;
  game.Put("maps/drywell.map", std::string("\0\0\0\x14OLDWELL.MAP\0junk", 20));
  EXPECT_THAT(game.Check(), HasSubstr("drywell.gam:1: warning: maps/drywell.map does not use"));
}

TEST(RulesTest, AnyDamageGivesProblemsOnRealLinesAndAWholeTree) {
  const SampleGame game;
  std::mt19937 random(5);
  constexpr std::string_view kBytes = " ,:;()-=[]\t\n09";
  for (int round = 0; round < 60; ++round) {
    const char* const file = round % 3 == 0 ? "data/city.txt" : "data/worldmap.txt";
    std::string text = SampleGameData().at(file);
    for (int flip = 0; flip < 30; ++flip) text[random() % 950] = kBytes[random() % kBytes.size()];
    game.Put(file, text);
    OpenSource source(game.path());
    for (const Problem& problem : source.Check()) EXPECT_GT(problem.line, 0U) << problem.Text();
    EXPECT_THAT(source.Read("data.txt"), HasSubstr("worldmap/tiles/1/6_5 = Mountain"));
    for (const std::string& group : source.List("data/worldmap/encounter_groups")) {
      const std::string members = "data/worldmap/encounter_groups/" + group + "/members.txt";
      EXPECT_EQ(source.Write(members, source.Read(members)), 0) << source.refusal();
    }
    ASSERT_TRUE(game.Text(file) == text);
  }
}

}  // namespace
}  // namespace wastefs::testing
