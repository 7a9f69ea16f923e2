#include <fmt/format.h>

#include "tests/builders/fallout_slot.h"
#include "tests/cli/sample_test.h"

namespace wastefs::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using DiffVerbTest = SampleTest;

TEST_F(DiffVerbTest, ExitsAsDiffDoes) {
  EXPECT_EQ(Try("wastefs diff $A $A").status, 0);
  EXPECT_EQ(Try("wastefs diff $A $B").status, 1);
  EXPECT_EQ(Try("wastefs diff $A missing").status, 2);
}

TEST_F(DiffVerbTest, PutsVariablesFirstAndTheClockLast) {
  const std::string lines = Try("wastefs diff $A $B").out;
  EXPECT_THAT(lines, StartsWith("globals/GVAR_PLAYER_GOT_CAR: 0 -> 1\n"));
  EXPECT_LT(lines.find("header/description"), lines.find("header/game_time"));
}

TEST_F(DiffVerbTest, IsColouredOnlyOnATerminal) {
  EXPECT_THAT(Try("unset NO_COLOR; script -qc \"wastefs diff $A $B globals\" /dev/null").out,
              HasSubstr("\033[31m0\033[0m -> \033[32m1\033[0m"));
}

TEST_F(DiffVerbTest, SheetIsRefusedByAnotherGame) {
  WriteSlot(scratch / "first", SampleFallout1Slot());
  const auto before = ReadFiles(scratch / "first");
  const Outcome outcome = Try("(wastefs diff --sheet $A $B header || true) | wastefs apply first");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("different game"));
  EXPECT_TRUE(ReadFiles(scratch / "first") == before);
}

TEST_F(DiffVerbTest, WorksOnWasteland) {
  Output(
      "cp -r WASTELAND later; wastefs set later save/characters/1/money=77 "
      "game1/maps/00/strings/1=Hi");
  EXPECT_THAT(Try("wastefs diff WASTELAND later").out, HasSubstr("characters/1/money: "));
  EXPECT_THAT(Try("wastefs diff --sheet WASTELAND later save").out,
              HasSubstr("\nsave/characters/1/money = 77\n"));
  Output(
      "(wastefs diff --sheet WASTELAND later || true) | wastefs apply WASTELAND; wastefs diff "
      "WASTELAND later");
}

// Lists and objects are matched by identity, so only parts with fixed paths can be compared so.
TEST_F(DiffVerbTest, AgreesWithDiffOfTwoDumpsOnARealPlaythrough) {
  SKIP_WITHOUT_SHARED_DATA();
  CreateFile(scratch / "compare.py", AsBytes(R"(
import json, re, subprocess, sys
def wastefs(*words): return subprocess.run(["wastefs", *words], capture_output=True, text=True).stdout
fixed = re.compile(r"^(?:# )?((?:header/|globals/|worldmap/|preferences/|player/(?!inventory)|maps/\w+/(?:vars|header)/)\S+) = (.*)$", re.M)
a, b = (dict(fixed.findall(wastefs("dump", save))) for save in sys.argv[1:])
expected = {(path, a[path], b[path]) for path in a.keys() & b.keys() if a[path] != b[path]}
found = {(each["path"], str(each["old"]), str(each["new"])) for each in json.loads(wastefs("diff", "--json", *sys.argv[1:]))
         if each["change"] == "changed" and fixed.match(each["path"] + " = ")}
assert len(expected) > 10 and found == expected, found ^ expected
)"));
  for (const int save : {4, 7, 9}) {
    Output(fmt::format("python3 compare.py {0}{1:02} {0}{2:02}", SharedPath("fallout/saves/f2-"),
                       save, save + 1));
  }
}

TEST_F(DiffVerbTest, GitComparesEveryFileOfARealSlot) {
  SKIP_WITHOUT_SHARED_DATA();
  scratch.Copy(SharedPath("fallout/saves/f2-04"), "kept");
  scratch.Copy(SharedPath("fallout/saves/f2-05"), "later");
  const std::string shown = Output(R"(
    cd kept
    git init -q
    git config diff.wastefs.textconv 'wastefs dump --alone'
    printf '%s diff=wastefs\n' SAVE.DAT '*.SAV' > .gitattributes
    git add .
    cp ../later/*.SAV ../later/SAVE.DAT .
    git diff)");
  EXPECT_THAT(shown, HasSubstr("\n-player/level = 6\n"));
  EXPECT_THAT(shown, HasSubstr("+++ b/AUTOMAP.SAV"));
  EXPECT_EQ(shown.find("\n+maps/"), std::string::npos);
}

TEST_F(DiffVerbTest, WatchFollowsAGameThatSavesAcrossSlots) {
  const std::string shown = Output(R"(
    # Writes a slot in the engine's order, with a pause while SAVE.DAT is half written.
    save() {
      mkdir -p "$2"
      for old in "$2"/SAVE.DAT "$2"/*.SAV; do [[ ! -e $old ]] || mv "$old" "${old%.*}.BAK"; done
      exec 3> "$2/SAVE.DAT"
      head -c 32839 "$1/SAVE.DAT" >&3
      sleep 0.2
      cp -r "$1"/*.SAV "$1/proto" "$2"
      tail -c +32840 "$1/SAVE.DAT" >&3
      exec 3>&-
      rm -f "$2"/*.BAK
    }
    await() { for _ in {1..400}; do grep -q "$1" out err && return; sleep 0.05; done; cat out err; false; }
    mv $B next
    cp -r next last
    wastefs set last globals/18=2 maps/KLADWTWN/vars/0=9
    touch out err
    timeout 50 wastefs watch SAVEGAME > out 2> err &
    trap "kill $!" EXIT
    await watching
    save next $A; await '0 -> 1'
    save last SAVEGAME/SLOT05; await '1 -> 2'
    grep -E '^(==|globals|maps)' out | sed 's|vars/.*-> |vars/... |'; tail -n +2 err)");
  EXPECT_EQ(shown,
            "== SLOT01 was saved\n"
            "globals/GVAR_PLAYER_GOT_CAR: 0 -> 1\n"
            "== SLOT05 was saved; compared with SLOT01\n"
            "globals/GVAR_PLAYER_GOT_CAR: 1 -> 2\n"
            "maps/KLADWTWN/vars/... 9\n");
}

}  // namespace
}  // namespace wastefs::testing
