#include <fmt/format.h>

#include "tests/cli/sample_test.h"

namespace wastefs::testing {
namespace {

using ::testing::HasSubstr;

// Each test runs on a sheet and on JSON. `dump DIR` writes the file f, `edit NAME VALUE` changes it
// in place, and `apply DIR` applies it to $A.
class StampTest : public SampleTest, public ::testing::WithParamInterface<bool> {
 protected:
  static std::string WithTools(const std::string& script) {
    constexpr char kSheetTools[] = R"sh(
      dump() { wastefs dump ${2:-$A} $1 > f; }
      edit() { sed -i "s|^$1 = .*|$1 = $2|" ${3:-f}; }
      apply() { wastefs apply $A ${2:-f} --in $1; }
    )sh";
    constexpr char kJsonTools[] = R"sh(
      dump() { wastefs dump --json ${2:-$A} $1 > f; }
      edit() { sed -i -E "s|(\"${1##*/}\": )[-0-9]+|\1$2|" ${3:-f}; }
      apply() { wastefs apply $A ${2:-f}; }
    )sh";
    return fmt::format("export XDG_CACHE_HOME=$PWD/cache\n{}{}",
                       GetParam() ? kJsonTools : kSheetTools, script);
  }

  std::string Run(const std::string& script) const { return Output(WithTools(script)); }

  std::string RefusalOf(const std::string& script) const {
    const Outcome outcome = Try(WithTools(script));
    EXPECT_EQ(outcome.status, 1) << script;
    return outcome.err;
  }
};

TEST_P(StampTest, SideEffectsOutlastASecondSaveAndGoWithTheirCause) {
  EXPECT_EQ(Run(R"(
    show() { wastefs get $A player/perks/strong_back player/bonus/carry_weight | xargs; }
    dump player
    edit perks/strong_back 1; apply player; show
    apply player; show
    edit perks/strong_back 2; apply player; show
    edit perks/strong_back 0; apply player; show)"),
            "1 50\n1 50\n2 100\n0 0\n");
}

TEST_P(StampTest, KeepsWhatOthersChangedSinceTheDump) {
  EXPECT_EQ(Run(R"(
    dump globals; cp f g
    wastefs set $A globals/0=77
    edit GVAR_PLAYER_GOT_CAR 5; apply globals
    edit GVAR_ENEMY_KLAMATH 6 g; apply globals g
    wastefs get $A globals/{0,GVAR_PLAYER_GOT_CAR,GVAR_ENEMY_KLAMATH})"),
            "77\n5\n6\n");
}

TEST_P(StampTest, RefusesWhereBothSidesChangedAValue) {
  EXPECT_THAT(RefusalOf(R"(
    dump globals; wastefs set $A globals/18=3
    edit GVAR_PLAYER_GOT_CAR 5; edit GVAR_ENEMY_KLAMATH 6; apply globals)"),
              HasSubstr("GVAR_PLAYER_GOT_CAR: has changed to '3' since the sheet was read; read"));
  EXPECT_EQ(Run("wastefs get $A globals/{18,GVAR_ENEMY_KLAMATH}"), "3\n1\n");
}

TEST_P(StampTest, AForgottenReadingMattersOnlyIfTheSaveHasChanged) {
  EXPECT_EQ(Run(R"(dump globals; rm -r cache
                   edit GVAR_PLAYER_GOT_CAR 5; apply globals; wastefs get $A globals/18)"),
            "5\n");
  EXPECT_THAT(RefusalOf("rm -r cache; edit GVAR_PLAYER_GOT_CAR 6; apply globals"),
              HasSubstr("forgotten"));
  EXPECT_EQ(Run(R"(sed -i '/# stamp/d; s/"#stamp"/"#"/' f
                   apply globals; wastefs get $A globals/18)"),
            "6\n");
}

TEST_P(StampTest, ADumpOfAnotherSaveAppliesWhole) {
  Run(R"(cp -r $A backup
         dump globals $B; apply globals; wastefs diff $A $B globals
         dump globals backup; apply globals; wastefs diff $A backup globals)");
}

TEST_P(StampTest, AnOldDumpThatWasNotEditedChangesNothingAndSaysSo) {
  EXPECT_THAT(Run(R"(dump globals; wastefs set $A globals/18=3
                     apply globals 2>&1; wastefs get $A globals/18)"),
              HasSubstr("delete its stamp\n3\n"));
}

TEST_P(StampTest, ASlotIsTheSameHoweverItIsReached) {
  EXPECT_EQ(Run(R"(dump globals $A/SAVE.DAT; wastefs set $A globals/0=77
                   edit GVAR_PLAYER_GOT_CAR 5
                   grep -q '^{' f || below=/globals
                   wastefs apply SAVEGAME f --in SLOT01$below; wastefs get $A globals/{0,18})"),
            "77\n5\n");
}

INSTANTIATE_TEST_SUITE_P(Forms, StampTest, ::testing::Bool(),
                         [](const auto& each) { return each.param ? "json" : "sheet"; });

using SheetVerbTest = SampleTest;

TEST_F(SheetVerbTest, EqualValuesGiveEqualDumps) {
  Output("cp -r $A copy; cmp <(wastefs dump $A) <(wastefs dump copy)");
}

TEST_F(SheetVerbTest, EntriesAreAddedAndRemovedOnceHoweverOftenASheetIsSaved) {
  EXPECT_EQ(Output(R"sh(
    count() { wastefs ls $A queue | wc -l; }
    before=$(count)
    { wastefs dump $A; echo 'queue/0/remove = 1'; } > f
    wastefs apply $A f; wastefs apply $A f
    echo $((before - $(count))))sh"),
            "1\n");
}

TEST_F(SheetVerbTest, ADumpThatIsCutInALineAppliesNothing) {
  const Outcome cut = Try(R"(wastefs dump $A globals |
      sed 's/CAR = 0/CAR = 17813/' | sed -z 's/= 17813.*/= 178/' | wastefs apply $A --in globals)");
  EXPECT_THAT(cut.err, HasSubstr("stops in the middle of a line"));
  EXPECT_EQ(Output("wastefs get $A globals/18"), "0\n");
}

TEST_F(SheetVerbTest, AStampSurvivesWhatEditorsAndScriptsDo) {
  for (const char* filter : {R"(sed 's/$/\r/')", R"(sed '1s/^/\xef\xbb\xbf/')", "head -c -1",
                             "sort", "sed 's/^/  /; G'", "grep -e stamp -e GOT_CAR"}) {
    EXPECT_EQ(Output(fmt::format(R"(
      wastefs set $A globals/{{0,18}}=0; wastefs dump $A globals > f; wastefs set $A globals/0=77
      sed 's/GOT_CAR = 0/GOT_CAR = 5/' f | {} | wastefs apply $A --in globals
      wastefs get $A globals/{{0,18}})",
                                 filter)),
              "77\n5\n")
        << filter;
  }
  Output(
      "wastefs dump $B globals | sed 's|^|globals/|' | wastefs apply $A; wastefs diff $A $B "
      "globals");
}

TEST_F(SheetVerbTest, RefusesASheetPastTheLimit) {
  EXPECT_THAT(Try("yes 'globals/18 = 1' | wastefs apply $A").err, HasSubstr("at most 128 MiB"));
}

TEST_F(SheetVerbTest, AVariableTakesAny32Bits) {
  EXPECT_EQ(Output(R"sh(
    for number in 0x80000000 $((5 | 1 << 31)) $((-1 & ~(1 << 31))) 0xFFFFFFFF; do
      wastefs set $A globals/18=$number; wastefs get $A globals/18
    done)sh"),
            "-2147483648\n-2147483643\n2147483647\n-1\n");
  EXPECT_EQ(Try("wastefs set $A globals/18=0x100000000").status, 1);
  EXPECT_EQ(Try("wastefs set $A player/experience=3000000000").status, 1);
}

TEST_F(SheetVerbTest, ADecomposedAccentIsTheComposedOne) {
  EXPECT_EQ(
      Output("wastefs set $A header/description=Zoe\u0308; wastefs get $A header/description"),
      "Zo\u00eb\n");
}

TEST_F(SheetVerbTest, TheLogSaysWhatWasRemoved) {
  EXPECT_THAT(Output("wastefs set $A queue/2/remove=1; wastefs log $A"),
              ::testing::ContainsRegex("- queue/2: .*type = radiation"));
}

TEST_F(SheetVerbTest, GitIsShownDamageAsText) {
  for (const char* damage : {"head -c 100 $A/ARVILLAG.SAV", "echo nonsense", "true"}) {
    EXPECT_THAT(Output(fmt::format("{} > X.SAV; wastefs dump --alone X.SAV", damage)),
                HasSubstr("cannot be read"));
  }
}

}  // namespace
}  // namespace wastefs::testing
