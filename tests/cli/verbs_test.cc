#include "tests/cli/sample_test.h"

namespace wastefs::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using VerbsTest = SampleTest;

TEST_F(VerbsTest, WrongUsageExitsWithTwoAndSaysWhy) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "give a save"},
      {"get $A", "usage: wastefs get SOURCE PATH"},
      {"check $A $B", "usage: wastefs check SOURCE"},
      {"ls $A -o ro", "ls does not take -o ro"},
      {"log $A --color=blue", "auto, always or never"},
      {"dmup $A", "did you mean dump?"},
      {"set $A globals/18", "expected PATH=VALUE"},
      {"ls $A --json", "ls does not take --json"},
      {"ls $A --nonsense", "unknown option '--nonsense'"},
      {"ls $A --encoding", "needs a value"},
      {"ls $A --encoding klingon", "'klingon'"},
      {"ls $A --encoding UTF-16", "not a code page"}};
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = Try(std::string("wastefs ") + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_F(VerbsTest, RefusalExitsWithOneAndChangesNothing) {
  Output("echo text > notes.txt; mkdir empty");
  const auto before = ReadFiles(scratch.path());
  const std::pair<const char*, const char*> cases[] = {
      {"ls missing", "missing: cannot open: No such file"},
      {"ls notes.txt", "notes.txt: not a save"},
      {"ls empty", "empty: not a save"},
      {"get $A globals", "is a directory"},
      {"get $A globals/got_car", "did you mean GVAR_PLAYER_GOT_CAR?"},
      {"set $A globals/1=1 globals/2=x", "expected a whole number"},
      {"apply $A notes.txt", "notes.txt: line 1: expected 'path = value'"},
      {"apply $A /dev/zero", "binary"},
      {"dump $A globals > /dev/full", "standard output: cannot write"},
      {"undo $A", "SLOT01"}};
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = Try(std::string("wastefs ") + arguments);
    EXPECT_EQ(outcome.status, 1) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_TRUE(ReadFiles(scratch.path()) == before);
}

TEST_F(VerbsTest, CheckNamesASaveTooDamagedToOpen) {
  const Outcome outcome = Try(": > $A/SAVE.DAT; wastefs check $A");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "SAVE.DAT: error: is empty\n");
  EXPECT_THAT(Try("rm $A/SAVE.DAT; wastefs check $A").out,
              HasSubstr("SAVE.DAT: error: is missing"));
}

// As `wastefs --help` lists them.
constexpr char kEachVerb[] = R"sh(
  verbs=$(wastefs --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p')
  grep -qx reset-maps <<< "$verbs"
  for verb in $verbs; do )sh";

TEST_F(VerbsTest, ManualAndCompletionsNameEveryVerb) {
  EXPECT_EQ(Output("packaging=" + CheckoutPath("packaging") + R"sh(
    MANWIDTH=200 man -l "$packaging/wastefs.1.in" > manual)sh" +
                   kEachVerb + R"sh(
      grep -qE "^ +$verb " manual || echo "manual: $verb"
      grep -LE "[ ']$verb([ ']|$)" "$packaging"/completions/* | sed "s/$/: $verb/" || true
    done)sh"),
            "");
}

TEST_F(VerbsTest, EachVerbHasAnExampleThatWorks) {
  EXPECT_EQ(Output(R"sh(
    export VISUAL=true; mkdir -p mod-{1,2}/data
    { echo GAME_GLOBAL_VARS:; wastefs ls $A globals | sed 's/$/ :=0;/'; } > mod-1/data/vault13.gam
    { cat mod-1/data/vault13.gam; echo 'GVAR_NEW :=0;'; } > mod-2/data/vault13.gam)sh" +
                   std::string(kEachVerb) + R"sh(
      example=$(wastefs help "$verb" | grep "^  wastefs $verb ") || echo "none for $verb"
      case $verb in mount | watch) continue ;; esac # These go on running.
      eval "$example" > /dev/null || [[ $verb:$? == diff:1 ]] || echo "$example"
    done)sh"),
            "");
}

TEST_F(VerbsTest, HelpOnAVerbListsOnlyItsOptions) {
  const std::string help = Output("wastefs help undo");
  EXPECT_THAT(help, ContainsRegex("Usage: wastefs undo SOURCE.*--all +undo every edit"));
  EXPECT_THAT(help, ::testing::Not(HasSubstr("--json")));
  EXPECT_EQ(Output("wastefs undo --help"), help);
  EXPECT_THAT(Try("wastefs undo").err, HasSubstr("Try `wastefs help undo`."));
}

TEST_F(VerbsTest, ManualAndCompletionsNameEveryOption) {
  EXPECT_EQ(Output("packaging=" + CheckoutPath("packaging") + R"sh(
    MANWIDTH=200 man -l "$packaging/wastefs.1.in" > manual
    options=$(wastefs --help | grep -oP '^ +(-., )?--\K[a-z-]+'); grep -qx json <<< "$options"
    for option in $options; do
      grep -LE -- "(--|-l )$option\b" manual "$packaging"/completions/* | sed "s/$/: $option/" || true
    done)sh"),
            "");
}

TEST_F(VerbsTest, OptionsStandAnywhereAndOperandsStayAsTyped) {
  Output("cp -r $A '[a,b]'; cp -r $A ./-x");
  const std::string listing = Output("wastefs ls -lp $A globals/18");
  for (const std::string words :
       {"--long ls '[a,b]' globals/18", "ls --enc=CP1251 -l -- -x globals/18",
        "ls $A -o encoding=CP866 globals/18 -l"}) {
    EXPECT_EQ(Output("wastefs " + words), listing) << words;
  }
}

TEST_F(VerbsTest, LongListingExplainsEachValue) {
  EXPECT_EQ(Output("wastefs ls -l $A globals/18"),
            "rw  GVAR_PLAYER_GOT_CAR  integer  range=-2147483648..2147483647  file=SAVE.DAT  "
            "offset=30127  id=18\n");
}

TEST_F(VerbsTest, WholeDumpAppliesWithoutAWrite) {
  const auto before = ReadFiles(scratch.path());
  Output(
      "for s in $A WASTELAND SAVEGAME; do for o in '' --json; do wastefs dump $s $o | wastefs "
      "apply $s; done; done");
  EXPECT_TRUE(ReadFiles(scratch.path()) == before);
}

TEST_F(VerbsTest, SheetOfADirectoryAppliesInIt) {
  Output("wastefs dump $B globals | wastefs apply $A --in globals");
  EXPECT_EQ(Output("wastefs get $A globals/18"), "1\n");
}

TEST_F(VerbsTest, JsonIsTypedAndGoesThroughJq) {
  Output(
      R"(wastefs dump $A --json | jq '.globals.GVAR_PLAYER_GOT_CAR += 4 | .header.name = "7"' | wastefs apply $A)");
  EXPECT_EQ(Output("wastefs log $A --json | jq -c '[.[0].changes[].new]'"), "[\"7\",4]\n");
  EXPECT_EQ(Output("(wastefs diff $A $B globals --json || true) | jq -c '.[]'"),
            R"({"path":"globals/GVAR_PLAYER_GOT_CAR","change":"changed","old":4,"new":1})"
            "\n");
  EXPECT_EQ(Output("rm $A/ARVILLAG.SAV; (wastefs check $A --json || true) | jq -c '.[0] | [.file, "
                   ".severity]'"),
            "[\"ARVILLAG.SAV\",\"error\"]\n");
}

TEST_F(VerbsTest, TextFromASaveCannotReachTheTerminal) {
  Output(R"(wastefs set $A 'header/description=\x1b[2J\x9b\n"')");
  const std::string shown = Output(
      "wastefs get SAVEGAME summary SLOT01/summary; wastefs dump $A header; wastefs log $A;"
      "wastefs diff $A $B || true; wastefs dump $A header --json | jq -r .header.description");
  EXPECT_THAT(shown, HasSubstr("\\x1b[2J"));
  EXPECT_EQ(shown.find('\033'), std::string::npos);
}

TEST_F(VerbsTest, UndoRestoresTheGamesBytes) {
  const auto before = ReadFiles(scratch.path());
  Output(
      "wastefs set $A globals/18=1; wastefs set SAVEGAME SLOT01/globals/18=2 SLOT02/globals/18=2");
  EXPECT_THAT(Output("wastefs log $A"),
              ContainsRegex("GOT_CAR: 0 -> 1\n.*\n  globals/GVAR_PLAYER_GOT_CAR: 1 -> 2\n"));
  Output("wastefs undo --all SAVEGAME");
  EXPECT_TRUE(ReadFiles(scratch.path()) == before);
}

TEST_F(VerbsTest, FindKnowsTheUsualPlaces) {
  const std::string found = Output(R"(
    export HOME="$PWD/my [home]"; unset XDG_DATA_HOME WINEPREFIX
    put() { mkdir -p "$2"; cp -r "$1" "$2"; }
    steam=$HOME/.local/share/Steam/steamapps
    put $A "$steam/common/Fallout 2/data/SAVEGAME"
    put $A "$PWD/card/steamapps/compatdata/38410/pfx/drive_c/Games/F2/DATA/savegame"
    printf '\t\t"path"\t\t"%s"\r\n' "$PWD/card" > "$steam/libraryfolders.vdf"
    put $A "$HOME/.wine/drive_c/GOG Games/Fallout/DATA/SAVEGAME"
    put $A "$HOME/Games/Heroic/Olympus/data/SAVEGAME"
    put $A "$HOME/.local/share/fallout2-ce/data/SAVEGAME"
    mkdir -p "$HOME/.dosbox" "$HOME/Games/other/savegame/x"
    put WASTELAND "$PWD/old games"
    printf '[autoexec]\nMOUNT c "%s"\n' "$PWD/old games" > "$HOME/.dosbox/dosbox.conf"
    wastefs find | grep -F "$PWD" | cut -f 1 | sed "s|$PWD/||")");
  EXPECT_EQ(found,
            "card/steamapps/compatdata/38410/pfx/drive_c/Games/F2/DATA/savegame/SLOT01\n"
            "my [home]/.local/share/Steam/steamapps/common/Fallout 2/data/SAVEGAME/SLOT01\n"
            "my [home]/.local/share/fallout2-ce/data/SAVEGAME/SLOT01\n"
            "my [home]/.wine/drive_c/GOG Games/Fallout/DATA/SAVEGAME/SLOT01\n"
            "my [home]/Games/Heroic/Olympus/data/SAVEGAME/SLOT01\n"
            "old games/WASTELAND\n");
}

}  // namespace
}  // namespace wastefs::testing
