#include "fs/fallout/names/renumbering.h"
#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

// For each old letter its new place, or "-".
std::string Renumbered(std::string_view older, std::string_view newer) {
  const auto numbering = [](std::string_view letters) {
    fallout::Numbering list;
    for (const char letter : letters) list.push_back({std::string{letter}});
    return list;
  };
  const fallout::Renumbering places = fallout::Renumber(numbering(older), numbering(newer));
  std::string text;
  for (const auto& target : places.targets) text += target ? std::to_string(*target) : "-";
  return text + std::string(places.doubtful.size(), '?');
}

TEST(RenumberingTest, GoesByNamesAndThenByNeighbours) {
  EXPECT_EQ(Renumbered("abc", "xaBc"), "123");
  EXPECT_EQ(Renumbered("abc", "cab"), "120");
  EXPECT_EQ(Renumbered("abc", "ac"), "0-1");
  EXPECT_EQ(Renumbered("abc", "yaxc"), "123");
  EXPECT_EQ(Renumbered("abc", "axyc"), "0-3?");
  EXPECT_EQ(Renumbered("abc", "abxy"), "012");
  EXPECT_EQ(Renumbered("aab", "xaab"), "123");
  // A spare line that repeated a name is put to use, or one comes to repeat it.
  EXPECT_EQ(Renumbered("abcb", "axcb"), "0123");
  EXPECT_EQ(Renumbered("abcd", "yadcd"), "1234");
  EXPECT_EQ(Renumbered("arrbcd", "axrbrd"), "012345");
}

// A real slot, and the stock game's data as `old` and as `new`, which a test changes.
class UpgradeTest : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_SHARED_DATA();
    Run(fmt::format("cp -r {} slot; cp -r {} old; chmod -R u+w .; cp -r old new", RealSlot("f2-05"),
                    SharedPath("fallout/games/f2")));
    before_ = ReadFiles(scratch_ / "slot");
  }

  Outcome Try(const std::string& script) const { return Shell(scratch_.path(), script); }
  std::string Run(const std::string& script) const {
    const Outcome outcome = Try(script);
    EXPECT_EQ(outcome.status, 0) << script << '\n' << outcome.out << outcome.err;
    return outcome.out;
  }
  std::string Get(const std::string& paths) const {
    return Run("wastefs get slot --game-data new " + paths);
  }

  void Replace(const std::string& file, const std::string& old_text,
               const std::string& text) const {
    std::string content = ReadFile(scratch_ / ("new/" + file));
    const std::size_t at = old_text.empty() ? content.size() : content.find(old_text);
    ASSERT_NE(at, std::string::npos) << old_text;
    CreateFile(scratch_ / ("new/" + file), AsBytes(content.replace(at, old_text.size(), text)));
  }

  std::string Misfit() const {
    const Outcome outcome = Try("wastefs check slot --game-data new");
    EXPECT_EQ(outcome.status, 1);
    return outcome.out;
  }

  std::string Upgrade(const std::string& options = "") const {
    return Run("wastefs upgrade slot --game-data new " + options +
               "; wastefs check slot --game-data new > /dev/null");
  }

  std::string Refusal(const std::string& options = "") const {
    const Outcome outcome = Try("wastefs upgrade slot --game-data new " + options);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(IsUntouched());
    return outcome.err;
  }

  bool IsUntouched() const { return ReadFiles(scratch_ / "slot") == before_; }

  Scratch scratch_;
  FileContents before_;
};

TEST_F(UpgradeTest, ANewGlobalGetsItsInitialValueAndUndoTakesItBack) {
  Replace("data/vault13.gam", "", "\r\nGVAR_BRAND_NEW :=42;\r\n");
  EXPECT_THAT(
      Misfit(),
      HasSubstr("error: the game cannot load it: it has 697 globals, and the save has 696"));
  const std::string plan = Run("wastefs upgrade slot --game-data new --dry-run");
  EXPECT_THAT(plan, HasSubstr("+ globals/GVAR_BRAND_NEW: 42\n"));
  EXPECT_TRUE(IsUntouched());
  EXPECT_EQ(Upgrade(), plan);
  EXPECT_EQ(Get("globals/GVAR_BRAND_NEW"), "42\n");
  EXPECT_EQ(Upgrade(), "");
  Run("wastefs undo slot");
  EXPECT_TRUE(IsUntouched());
}

TEST_F(UpgradeTest, MovedGlobalsKeepTheirValues) {
  const std::string values = "globals.txt | grep -v -e '^#' -e INSERTED | sed 's/.* = //'";
  const std::string before = Get(values);
  Replace("data/vault13.gam", "\nGVAR_CHILDKILLER_REPUTATION",
          "\nGVAR_INSERTED :=7;\nGVAR_CHILDKILLER_REPUTATION");
  EXPECT_THAT(Upgrade(), HasSubstr("694 more moved"));
  EXPECT_EQ(Get(values), before);
  EXPECT_EQ(Get("globals/1"), "7\n");
}

TEST_F(UpgradeTest, WithoutOldNamesOnlyGrowthIsTaken) {
  Replace("data/vault13.gam", "", "\nGVAR_ONE :=1;\n");
  Upgrade();
  Run("cp -r new middle; cp old/data/vault13.gam new/data");
  before_ = ReadFiles(scratch_ / "slot");
  EXPECT_THAT(Refusal(), HasSubstr("--from"));
  EXPECT_THAT(Refusal("--from old"), HasSubstr("was not made with"));
  EXPECT_THAT(Upgrade("--from middle"), HasSubstr("- globals/GVAR_ONE"));
}

TEST_F(UpgradeTest, AnotherGamesDataIsRefused) {
  for (const char* const game : {"f1", "olympus"}) {
    Run("rm -r new; ln -s " + SharedPath(std::string("fallout/games/") + game) + " new");
    EXPECT_THAT(Misfit(), HasSubstr("error: "));
    EXPECT_THAT(Refusal(), HasSubstr("another game's data"));
  }
}

TEST_F(UpgradeTest, MapVariablesGrow) {
  const std::size_t count = OpenSource(scratch_ / "slot").List("maps/ARVILLAG/vars").size();
  std::string gam = "MAP_GLOBAL_VARS:\n";
  for (std::size_t i = 0; i <= count; ++i) gam += fmt::format("MVAR_{} :=9;\n", i);
  Run("mkdir -p new/maps; find new old -iname arvillag.gam -delete");
  CreateFile(scratch_ / "new/maps/arvillag.gam", AsBytes(gam));
  const std::string objects = Get("maps/ARVILLAG/objects.txt | grep -v '^#'");
  EXPECT_THAT(Run("wastefs check slot --game-data new"),
              HasSubstr(fmt::format("ARVILLAG has {} of {}", count, count + 1)));
  Upgrade();
  EXPECT_EQ(Get(fmt::format("maps/ARVILLAG/vars/{}", count)), "9\n");
  EXPECT_EQ(Get("maps/ARVILLAG/objects.txt | grep -v '^#'"), objects);
}

TEST_F(UpgradeTest, MapVariablesMoveByNameThoughTheOldVersionHasMore) {
  const std::size_t count = OpenSource(scratch_ / "slot").List("maps/ARVILLAG/vars").size();
  const auto write_gam = [&](const char* version, const char* first, std::size_t named) {
    Run(fmt::format(
        "mkdir -p {0}/maps; find {0} -iname arvillag.gam -delete; (echo MAP_GLOBAL_VARS:; {1} "
        "seq -f 'V%g :=0;' {2}) > {0}/maps/arvillag.gam",
        version, first, named));
  };
  write_gam("old", "", count + 1);  // The built-in table has no list of this length.
  Run("wastefs set slot maps/ARVILLAG/vars/0=77; wastefs upgrade slot --game-data old");
  before_ = ReadFiles(scratch_ / "slot");
  write_gam("new", "echo 'FIRST :=5;';", count + 2);
  write_gam("old", "", count - 1);
  EXPECT_THAT(Refusal("--from old"), HasSubstr("some have moved"));
  write_gam("old", "", count + 2);
  Upgrade("--from old");
  EXPECT_EQ(Get("maps/ARVILLAG/vars/0 maps/ARVILLAG/vars/1"), "5\n77\n");
}

TEST_F(UpgradeTest, WhatWasSpareStartsAsTheNewVersionSays) {
  Run("wastefs set new data/globals/GVAR_RESERVED_VAR1=-1 data/globals/GVAR_RESERVED_VAR2=-1 "
      "data/worldmap/areas/17/world_pos=300,400 data/worldmap/areas/17/start_state=On "
      "data/worldmap/areas/0/start_state=Off; wastefs set slot globals/GVAR_RESERVED_VAR2=3;"
      "sed -i s/GVAR_RESERVED_VAR/GVAR_USED/ new/data/vault13.gam");
  Upgrade("--from old");
  EXPECT_EQ(Get("globals/GVAR_USED1 globals/GVAR_USED2"), "-1\n3\n");
  EXPECT_EQ(Get("worldmap/towns/17/x worldmap/towns/17/known worldmap/towns/0/known"),
            "300\n1\n1\n");
}

TEST_F(UpgradeTest, AHeaderThatOnlyOneVersionHasMovesNothing) {
  Run("printf '#define GVAR_RESERVED_VAR1 (635)\\n#define GVAR_RESERVED_VAR2 (634)\\n' > "
      "new/global.h;"
      "wastefs upgrade slot --game-data old");
  EXPECT_EQ(Upgrade("--from old"), "");
  Run("echo '#define GVAR_RESERVED_VAR1 (634)' > old/global.h");
  EXPECT_THAT(Upgrade("--from old"), HasSubstr("number 634 -> number 635"));
}

TEST_F(UpgradeTest, PidsThatTheListMovesAreRefused) {
  Run("rm -r old/text new/text; sed -i '40{h;d};41G' new/proto/items/items.lst");
  EXPECT_THAT(Refusal("--from old"), HasSubstr("has moved their pids: 40 to 41, 41 to 40"));
  EXPECT_THAT(Try("wastefs diff old new").out, HasSubstr("has moved their pids: 40 to 41"));
}

TEST_F(UpgradeTest, APrototypeIsFollowedByItsNameButMayBeRenamed) {
  // Stimpaks and money change names, and then each gets a prototype of its own.
  Run("wastefs set new data/messages/english/game/pro_item/4000=Money "
      "data/messages/english/game/pro_item/4100=Stimpak; wastefs upgrade slot --game-data new "
      "--dry-run");
  for (const int pid : {40, 41}) {
    Bytes prototype;
    for (const int number : {pid, 100 * pid}) fallout::AppendInt(prototype, number);
    prototype.resize(129);
    CreateFile(scratch_ / fmt::format("new/proto/items/{:08}.pro", pid), prototype);
  }
  EXPECT_THAT(Refusal(), HasSubstr("has moved their pids: 40 to 41, 41 to 40"));
}

TEST_F(UpgradeTest, DiffMindsOnlyTheLossOfAMapThatSavesKeep) {
  Run("rm -r old/[pt]* new/[pt]*");
  Replace("data/maps.txt", "map_name=dsrt13", "map_name=desrt13");
  Replace("data/maps.txt", "map_name=arcaves", "map_name=caves");
  EXPECT_THAT(Try("wastefs diff old new").out, HasSubstr("these maps of the save: ARCAVES\n"));
}

TEST_F(UpgradeTest, Fallout1KeepsItsMapsPlain) {
  Run(fmt::format("rm -r slot new; cp -r {} slot; chmod -R u+w slot; ln -s {} new",
                  RealSlot("f1-03"), SharedPath("fallout/games/f1-rme")));
  EXPECT_THAT(Upgrade(), HasSubstr("+ maps/HUBENT/vars/Invasion"));
  EXPECT_EQ(Get("globals/IAN_LEVEL"), "0\n");
  EXPECT_TRUE(ReadFile(scratch_ / "slot/HUBENT.SAV").starts_with(std::string("\0\0\0\x13", 4)));
}

TEST_F(UpgradeTest, ScriptsAreFollowedAndTheirLocalsGrow) {
  const std::string names = "wastefs ls slot maps/ARVILLAG/scripts --game-data ";
  const std::string before = Run(names + "old");
  Run(R"(sed -i -E '1s/^/first.int ; x # local_vars=0\n/; s/local_vars=([1-9])/local_vars=1\1/' new/scripts/scripts.lst)");
  EXPECT_THAT(Refusal(), HasSubstr("fits both"));
  EXPECT_THAT(Upgrade("--from old"), HasSubstr(" locals, for "));
  EXPECT_EQ(Run(names + "new"), before);
  before_ = ReadFiles(scratch_ / "slot");
  EXPECT_THAT(Refusal("--from old"), HasSubstr("have their new numbers already"));
  // A corpse has no script, but keeps the number of the one that it is revived with.
  Run("wastefs set slot --game-data new maps/ARCAVES/objects/critters/102/dead=0");
  EXPECT_THAT(Run("wastefs ls slot maps/ARCAVES/scripts --game-data new"), HasSubstr("ZClScorp"));
}

TEST_F(UpgradeTest, MapsMoveByNameWithTheirExitsAndAutomaps) {
  const std::string exits = "maps/KLADWTWN/objects/misc.txt | grep -o 'to_map.*' | sort -u";
  const std::string pictures = "wastefs get slot maps/KLADWTWN/automap-0.png | cksum";
  const std::string picture = Run(pictures);
  EXPECT_EQ(Get(exits), "to_map = -2\nto_map = 10\nto_map = 13\nto_map = 48\n");
  Run(R"(perl -pi -e 's/^\[Map (\d+)\]/sprintf "[Map %03d]", $1 + ($1 > 2)/e' new/data/maps.txt)");
  Replace("data/maps.txt", "", "\n[Map 003]\nlookup_name=New Cave\nmap_name=newcave\n");
  EXPECT_THAT(Misfit(), HasSubstr("numbers its maps otherwise"));
  EXPECT_THAT(Upgrade(), HasSubstr("maps/ARCAVES: number 3 -> number 4, and "));
  EXPECT_EQ(Get(exits), "to_map = -2\nto_map = 11\nto_map = 14\nto_map = 49\n");
  EXPECT_EQ(Get("maps/KLADWTWN/header/index"), "10\n");
  EXPECT_EQ(Run(pictures), picture);
  before_ = ReadFiles(scratch_ / "slot");
  EXPECT_EQ(Upgrade("--from old"), "");
  EXPECT_TRUE(IsUntouched());
}

TEST_F(UpgradeTest, TownsMoveByName) {
  const std::string klamath = Get("worldmap/towns/klamath/visited worldmap/towns/klamath/x");
  Run(R"(perl -pi -e 's/^\[Area (\d+)\]/sprintf "[Area %02d]", $1 + 1/e' new/data/city.txt)");
  Replace("data/city.txt", "",
          "\n[Area "
          "00]\narea_name=Newtown\nworld_pos=300,400\nstart_state=On\nsize=Small\ntownmap_art_idx=-"
          "1\nentrance_0=On,1,1,Arroyo Village,-1,-1,0\n");
  EXPECT_THAT(Upgrade(), HasSubstr("+ worldmap/towns/newtown"));
  EXPECT_EQ(Get("worldmap/towns/0/x worldmap/towns/0/known worldmap/towns/0/entrances/0"),
            "300\n1\n1\n");
  EXPECT_EQ(Get("worldmap/towns/3/visited worldmap/towns/3/x"), klamath);
  Run("cp old/data/city.txt new/data");
  EXPECT_THAT(Misfit(), HasSubstr("it has 49 towns, and the save uses 50"));
}

TEST_F(UpgradeTest, TheWorldMapGrowsAndCountersFollowTheirTable) {
  const std::string times_left = "worldmap/encounter_counters.txt | grep -o 'times_left.*'";
  Run("wastefs upgrade slot --game-data old; wastefs set slot "
      "worldmap/encounter_counters/0/times_left=77");
  const std::string counters = Get(times_left);
  const std::string fog = Get("worldmap/fog.txt | grep -v '^#'");
  Run(R"(perl -pi -e 's/^\[Encounter Table (\d+)\]/"[Encounter Table " . ($1 + 1) . "]"/e' new/data/worldmap.txt)");
  Replace("data/worldmap.txt", "",
          "\n[Encounter Table 0]\nlookup_name=New\nenc_00=Chance:1%,Counter:3,Enc:Player\n");
  for (int tile = 20; tile < 24; ++tile)
    Replace("data/worldmap.txt", "", fmt::format("[Tile {}]\nart_idx=339\n", tile));
  EXPECT_THAT(Upgrade("--from old"), HasSubstr("4 by 5 tiles -> 4 by 6 tiles"));
  EXPECT_EQ(Get(times_left), "times_left = 3\n" + counters);
  EXPECT_THAT(Get("worldmap/fog.txt | grep -v '^#'"), ::testing::StartsWith(fog));
  Run("cp old/data/worldmap.txt new/data");
  EXPECT_THAT(Misfit(), HasSubstr("it has 20 tiles of the world map, and the save uses 24"));
}

TEST_F(UpgradeTest, WhatTheSaveUsesMustStillExist) {
  Run("sed -i '20,$d' new/proto/scenery/scenery.lst new/scripts/scripts.lst");
  const std::string findings = Misfit();
  EXPECT_THAT(findings, HasSubstr("error: the game has no prototype for these pids"));
  EXPECT_THAT(findings, HasSubstr("error: the game's scripts.lst ends before"));
  EXPECT_THAT(Refusal(), HasSubstr("which the game no longer has"));
}

TEST_F(UpgradeTest, ANewCompanionNeedsItsPrototypeAndItsOrders) {
  Replace("data/party.txt", "", "\n[Party Member 26]\nparty_member_pid=16777217\n");
  EXPECT_THAT(Misfit(), HasSubstr("27 possible party members"));
  EXPECT_THAT(Refusal(), HasSubstr("lacks the prototype"));
  Run("mkdir -p new/proto/critters; seq -f %08g.pro 600 > new/proto/critters/critters.lst\n"
      "zcat slot/[pP]*/[cC]*/00000097.* > new/proto/critters/00000001.pro\n"
      "printf '\\0\\0\\3\\347' | dd of=new/proto/critters/00000001.pro bs=1 seek=36 conv=notrunc");
  EXPECT_THAT(Refusal(), HasSubstr("ai.txt"));
  Run("wastefs dump slot ai | sed -nE 's/.*packet = "
      "(.*)/[\\1]\\npacket_num=\\1\\ndisposition=custom/p' > new/data/ai.txt");
  Replace("data/ai.txt", "",
          "[New]\npacket_num=999\ndisposition=Custom\nmax_dist=12\ndistance=snipe\n");
  Upgrade();
  EXPECT_EQ(Get("ai/19/packet ai/19/max_distance ai/19/distance roster/16777217/level"),
            "999\n12\nsnipe\n0\n");
}

}  // namespace
}  // namespace wastefs::testing
