#include <fmt/format.h>

#include "tests/cli/sample_test.h"

namespace wastefs::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class EditVerbTest : public SampleTest {
 protected:
  // Runs `wastefs edit` with an editor that takes the next of these commands each time it opens,
  // and keeps what it was shown as shown1, shown2 and so on.
  Outcome Edit(const std::string& operands, const std::vector<std::string>& turns) const {
    std::string cases;
    for (std::size_t i = 0; i < turns.size(); ++i)
      cases += fmt::format("{}) {};;\n", i + 1, turns[i]);
    return Try(fmt::format(R"sh(cat > 'my editor' <<'END'
echo >> turns; turn=$(wc -l < turns); cp "$1" shown$turn
case $turn in {} esac
END
      XDG_STATE_HOME=$PWD/state VISUAL="sh 'my editor'" EDITOR=false wastefs edit {})sh",
                           cases, operands));
  }
};

TEST_F(EditVerbTest, AppliesWhatWasChangedAndKeepsWhatTheGameSavedMeanwhile) {
  const Outcome edited = Edit("$A globals", {R"(wastefs set SAVEGAME/SLOT01 globals/0=77
                                                sed -i 's/GOT_CAR = 0/GOT_CAR = 5/' "$1")"});
  EXPECT_EQ(edited.status, 0) << edited.err;
  EXPECT_EQ(Output("wastefs get $A globals/{0,18}; ls state/wastefs/sheets"), "77\n5\n");
}

TEST_F(EditVerbTest, OpensAgainWithTheReasonBesideTheLine) {
  const Outcome edited = Edit(
      "$A player", {R"(sed -i 's/^\(stats.luck =\).*/\1 11/; s/^\(poison =\).*/\1 3/' "$1")",
                    R"(sed -i 's/luck = 11/luck 9/' "$1")", R"(sed -i 's/luck 9/luck = 9/' "$1")"});
  EXPECT_EQ(edited.status, 0) << edited.err;
  EXPECT_THAT(Output("grep -B1 '^# refused' shown2"),
              AllOf(HasSubstr("stats/luck = 11\n# refused: "), HasSubstr("from 1 to 10")));
  EXPECT_EQ(Output("grep -B1 '^# refused' shown3"),
            "stats/luck 9\n# refused: expected 'path = value', got 'stats/luck 9'\n");
  EXPECT_EQ(Output("wastefs get $A player/stats/luck player/poison"), "9\n3\n");
}

TEST_F(EditVerbTest, KeepsTheTextOfWhoeverGivesUp) {
  for (const char* second_turn : {"true", "exit 1"}) {
    const Outcome edited = Edit("$A globals", {R"(printf '0 = 8\n1 = x\n' >> "$1")", second_turn});
    EXPECT_EQ(edited.status, 1);
    const std::string command = edited.err.substr(edited.err.rfind("wastefs apply"));
    EXPECT_EQ(Output("sed -i '/^1 = x/d' state/wastefs/sheets/*\n" + command +
                     "wastefs get $A globals/0; wastefs undo $A > /dev/null; rm -r turns state"),
              "8\n");
  }
}

TEST_F(EditVerbTest, AnUnchangedSheetIsNoEditAndAValueIsOneLine) {
  EXPECT_EQ(Edit("$A", {}).status, 0);
  EXPECT_EQ(Output("rm turns; XDG_STATE_HOME=$PWD/state wastefs log $A"), "");
  EXPECT_EQ(Edit("$A globals/18", {R"(sed -i 's/= 0/= 4/' "$1")"}).status, 0);
  EXPECT_EQ(Output("cat shown1; wastefs get $A globals/18"), "GVAR_PLAYER_GOT_CAR = 0\n4\n");
}

TEST_F(EditVerbTest, ASourceTextComesBackByteForByteWithoutTheReason) {
  Output(
      R"(mkdir -p MOD/data; printf 'GAME_GLOBAL_VARS:\r\nA:=1; // \xe9\r\nB:=2;' > MOD/data/vault13.gam)");
  const Outcome edited = Edit("MOD data/sources/vault13.gam",
                              {R"(sed -i 's/A:=1/A:=/' "$1")", R"(sed -i 's/A:=;/A:=7;/' "$1")"});
  EXPECT_EQ(edited.status, 0) << edited.err;
  EXPECT_THAT(Output("sed -n 3p shown2"), ::testing::StartsWith("# refused: "));
  EXPECT_EQ(Output("cat MOD/data/vault13.gam"), "GAME_GLOBAL_VARS:\r\nA:=7; // \xe9\r\nB:=2;");

  Output("rm turns");
  EXPECT_THAT(Edit("MOD data/sources/vault13.gam",
                   {R"(wastefs set MOD data/globals/A=8; sed -i 's/B:=2/B:=3/' "$1")"})
                  .err,
              HasSubstr("changed it meanwhile"));
  EXPECT_EQ(Output("wastefs get MOD data/globals/{A,B}"), "8\n2\n");
}

using SideEffectsTest = SampleTest;

constexpr char kStrongBack[] =
    "player/perks/strong_back: 0 -> 1\nplayer/bonus/carry_weight: 0 -> 50\n";

TEST_F(SideEffectsTest, ADryRunPrintsThemAndChangesNothing) {
  EXPECT_EQ(Output(R"(cp -r SAVEGAME before
    wastefs set --dry-run $A player/perks/strong_back=1
    echo 'perks/strong_back = 1' | wastefs apply --dry-run $A --in player
    diff -r SAVEGAME before; wastefs log $A)"),
            std::string(kStrongBack) + kStrongBack);
  EXPECT_EQ(Try("wastefs set --dry-run $A player/stats/luck=11").status, 1);
  EXPECT_EQ(Output("wastefs set --dry-run $A globals/18=0"), "");
}

TEST_F(SideEffectsTest, ATerminalIsShownThemAndAPipeIsNot) {
  EXPECT_EQ(Output("wastefs set $B player/perks/strong_back=1"), "");
  if (Try("hash script").status != 0) GTEST_SKIP() << "script is not installed";
  EXPECT_EQ(Output(R"(NO_COLOR=1 script -qec "wastefs set $A player/perks/strong_back=1" /dev/null |
                      tr -d '\r')"),
            kStrongBack);
}

TEST_F(SideEffectsTest, TheLogHasThemUnderEachSlot) {
  EXPECT_EQ(Output(R"(wastefs set SAVEGAME SLOT0{1,2}/player/perks/strong_back=1
                      wastefs log $B | sed -n 's/^  //p')"),
            kStrongBack);
}

TEST_F(SideEffectsTest, TheyAreAllThatDiffFinds) {
  for (const char* edit :
       {"$A header/map=KLADWTWN", "$A party/vic/team=0", "$A header/game_time=9999999",
        "$A player/stats/endurance=9", "$A queue/2/remove=1", "WASTELAND save/parties/0/x=17",
        "WASTELAND save/characters/1/items/1/remove=1"}) {
    EXPECT_EQ(Output(fmt::format(R"(set -- {}; rm -rf before; cp -r $1 before
      wastefs set --dry-run "$@" > told; wastefs set "$@"
      wastefs diff before $1 > found || true
      test -s found; grep -vxFf told found | grep -v '^[-+] ' || true)",
                                 edit)),
              "")
        << edit;
  }
}

TEST_F(SideEffectsTest, EachIsShownOnce) {
  EXPECT_EQ(Output("wastefs set --dry-run $A party/sulik/hit_points=5 | cut -d: -f1"),
            "party/sulik/hit_points\n");
  EXPECT_EQ(Output("wastefs set --dry-run $A party/sulik/inventory/jet/count=2 | cut -d: -f1"),
            "+ party/sulik/inventory/jet\n+ party/sulik/inventory/jet/count\n");
  EXPECT_EQ(Output("wastefs set --dry-run $A queue/1/time=2250-01-01 | cut -d: -f1"),
            "queue/1/time\n");
}

TEST_F(SideEffectsTest, ManyEntriesOfOneDirectoryShareALine) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string told = Output(fmt::format(
      "cp -r {} slot; chmod -R u+w slot; wastefs set --dry-run slot header/map=KLADWTWN",
      SharedPath("fallout/saves/f2-14")));
  EXPECT_THAT(told, HasSubstr("\n- queue/{0,1,4,"));
  EXPECT_LT(std::ranges::count(told, '\n'), 25) << told;
}

using TypedNamesTest = SampleTest;

TEST_F(TypedNamesTest, ANameStandsForItsNumber) {
  EXPECT_EQ(Output(R"(wastefs set $A worldmap/town='Vault City' worldmap/car/town=klamath \
        maps/ARVILLAG/objects/misc/23/to_map=denbus1.map
      wastefs get $A worldmap/{town,car/town} maps/ARVILLAG/objects/misc/23/to_map)"),
            "4\n2\n6\n");
  EXPECT_THAT(Try("wastefs set $A worldmap/town=klamat").err, HasSubstr("did you mean klamath?"));
  EXPECT_THAT(Try("wastefs set $A player/level=klamath").err, HasSubstr("expected a whole number"));
}

TEST_F(TypedNamesTest, AGuessLeadsToThePathOfWhoeverWasMeant) {
  EXPECT_THAT(Try("wastefs set $A party/sulik/hp=1").err,
              HasSubstr("mean party/sulik/hit_points?"));
  EXPECT_THAT(Try("wastefs set $A party/sulik/caps=1").err,
              HasSubstr("mean party/sulik/inventory/money/count?"));
  EXPECT_THAT(Try("wastefs set $A player/inventory/stimpak=5").err, HasSubstr("set its `count`"));
  EXPECT_THAT(Try("wastefs set SAVEGAME player/level=3").err, HasSubstr("mean SLOT01/player?"));
  EXPECT_THAT(Try(R"(mkdir -p mod/data; printf 'GAME_GLOBAL_VARS:\nA :=0;\n' > mod/data/vault13.gam
                     wastefs set mod player/level=3)")
                  .err,
              HasSubstr("mean saves/SLOTnn/player?"));
}

TEST(RealSheetTest, LeavesOutTheJunkOwnerOfASpatialScript) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string map = SharedPath("fallout/saves/f2-06/ARCAVES.SAV");
  const std::string sheet = Wastefs({"dump", map, "scripts"}).out;
  EXPECT_THAT(sheet, HasSubstr("SprTrp50~16777216/script = "));
  EXPECT_THAT(sheet, ::testing::Not(HasSubstr("SprTrp50~16777216/owner")));
  EXPECT_THAT(sheet, HasSubstr("/owner = "));
  EXPECT_EQ(Wastefs({"get", map, "scripts/16777216/owner"}).status, 0);
}

TEST_F(TypedNamesTest, ADateStandsForItsTime) {
  EXPECT_THAT(Output("wastefs set $A 'header/game_time=2242-02-28 08:30'; wastefs get $A summary"),
              HasSubstr("2242-02-28 08:30"));
  EXPECT_EQ(Output(R"sh(then=$(wastefs get $A header/game_time)
      wastefs set $A header/game_time=2242-03-01
      echo $(($(wastefs get $A header/game_time) - then)))sh"),
            "864000\n");
  for (const char* date :
       {"2242-02-29", "2242-13-01", "2242-01-01T24:00", "2100-01-01", "2242-01-01x"}) {
    EXPECT_EQ(Try(fmt::format("wastefs set $A header/game_time={}", date)).status, 1) << date;
  }
}

TEST_F(TypedNamesTest, OneCellOfAGridIsAValue) {
  EXPECT_EQ(Output(R"(wastefs set $A worldmap/fog/20,25=1 worldmap/fog/25/21=2
      wastefs get $A worldmap/fog/25 | cut -d' ' -f20-23; wastefs get $A worldmap/fog/21,25)"),
            "0 1 2 0\n2\n");
  for (const char* bad : {"20,25=3", "20,25='1 1'", "99,0=1", "0,99=1", "-1,0=1"}) {
    EXPECT_EQ(Try(fmt::format("wastefs set $A worldmap/fog/{}", bad)).status, 1) << bad;
  }
}

TEST_F(TypedNamesTest, ANaturalGuessLeadsToTheRightPath) {
  const std::pair<const char*, const char*> guesses[] = {
      {"get $A player/karma", "globals/GVAR_PLAYER_REPUTATION?"},
      {"set SAVEGAME SLOT01/player/money=5", "SLOT01/player/inventory/money/count?"},
      {"set $A player/inventory/caps/count=5", "player/inventory/money/count?"},
      {"set $A player/inventory/geck/count=1", "inventory/g_e_c_k/count?"},
      {"set $A player/strength=5", "player/stats/strength?"},
      {"set $A player/inventory/bag/count=0", "set player/inventory/bag/remove to 1"}};
  for (const auto& [command, advice] : guesses) {
    EXPECT_THAT(Try(fmt::format("wastefs {}", command)).err, HasSubstr(advice));
  }
}

}  // namespace
}  // namespace wastefs::testing
