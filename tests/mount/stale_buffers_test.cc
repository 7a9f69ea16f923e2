#include <fmt/format.h>

#include "tests/mount/mounted_slot.h"

namespace wastefs::testing {
namespace {

// Each editor keeps one buffer of mnt/player.txt through these steps, and confirms every save:
// strong_back = 1, save; ./meanwhile; age = 31, save; age = 32, save.
struct EditingSession {
  std::string program;
  std::string script;
};

void PrintTo(const EditingSession& session, std::ostream* out) { *out << session.program; }

// Runs `program` in a terminal. `change` defines `change OLD NEW`, which replaces and saves.
EditingSession OnScreen(const std::string& program, const std::string& options,
                        const std::string& change) {
  return {program, fmt::format(R"sh(
    screen() {{ tmux -S tmux.$$ "$@"; }}
    enter() {{ screen send-keys -l "$1"; screen send-keys Enter; }}
    await() {{
      until screen capture-pane -p > shown && grep -qE "$1" shown; do
        ((SECONDS < 30)) || {{ cat shown >&2; false; }}
        sleep 0.02
      done
    }}
    {}
    trap 'screen kill-server || true' EXIT
    age=$(grep '^stats/age = ' mnt/player.txt)
    screen -f /dev/null new-session -d -x 200 'timeout 60 {} {} mnt/player.txt'
    await 'level = '
    change 'strong_back = 0' 'strong_back = 1'
    ./meanwhile
    change "$age" 'stats/age = 31'
    change 'stats/age = 31' 'stats/age = 32')sh",
                               change, program, options)};
}

constexpr char kChangeInVim[] = R"sh(change() {
  enter ":%s,$1,$2,"; enter ":w | echo 'saved' '$2'"
  await "y/n|^saved $2"
  ! grep -q y/n shown || screen send-keys y
  await "^saved $2"
  screen send-keys Enter
})sh";

constexpr char kChangeInNano[] = R"sh(change() {
  screen send-keys 'M-\' 'C-\'; await 'to replace'
  enter "$1"; await 'Replace with'
  enter "$2"; await 'this instance'
  screen send-keys a; await 'Replaced'
  screen send-keys C-s; await 'Wrote|continue saving'
  ! grep -q 'continue saving' shown || screen send-keys y
  await 'Wrote'
})sh";

constexpr char kEmacsSession[] = R"sh(emacs -Q --batch --eval '(progn
  (defun change (old new)
    (goto-char 1) (re-search-forward old) (clear-visited-file-modtime) (replace-match new t)
    (save-buffer))
  (find-file "mnt/player.txt")
  (change "strong_back = 0" "strong_back = 1")
  (call-process "bash" nil nil nil "-c" (concat "cd " (getenv "HERE") "; ./meanwhile"))
  (change "^stats/age = .*" "stats/age = 31")
  (change "^stats/age = .*" "stats/age = 32"))')sh";

std::string CopyingSession(const std::string& save) {
  return fmt::format(R"(cat mnt/player.txt > buffer
    change() {{ sed -i "$1" buffer; {}; }}
    change 's/strong_back = 0/strong_back = 1/'
    ./meanwhile
    change '/^stats.age/s/=.*/= 31/'
    change '/^stats.age/s/=.*/= 32/')",
                     save);
}

const EditingSession kSessions[] = {
    OnScreen("vim", "-u NONE -i NONE -N", kChangeInVim),
    OnScreen("nvim", "-u NONE -i NONE --cmd \"set noautoread\"", kChangeInVim),
    {"emacs", kEmacsSession},
    OnScreen("nano", "--ignorercfiles", kChangeInNano),
    {"cp", CopyingSession("cp buffer mnt/player.txt")},
    {"mv", CopyingSession("cp buffer mnt/.new; mv mnt/.new mnt/player.txt")},
    {"sed", CopyingSession(R"(sed -i "$1" mnt/player.txt)")},
};

class EditorSessionTest : public MountedSlot,
                          public ::testing::WithParamInterface<EditingSession> {};

TEST_P(EditorSessionTest, KeepsSideEffectsAndTheChangesOfOthers) {
  if (Run("hash tmux " + GetParam().program).status != 0) GTEST_SKIP() << "not installed";
  const Outcome saved = Run(R"(export HERE=$PWD
    cat > meanwhile <<'END'
#!/bin/sh
wastefs set SAVEGAME/SLOT01 player/experience=4321
until grep -q 'experience = 4321' mnt/player.txt; do sleep 0.02; done
END
    chmod +x meanwhile
  )" + GetParam().script);
  EXPECT_EQ(saved.status, 0) << saved.out << saved.err;
  EXPECT_EQ(Run(R"(wastefs dump SAVEGAME/SLOT01 player |
                   grep -E '(strong_back|^bonus/carry_weight|^experience|\<age) = [1-9]' |
                   sed 's/.* //' | sort -n | xargs)")
                .out,
            "1 32 50 4321\n");
  EXPECT_EQ(Read("errors"), "");
}

INSTANTIATE_TEST_SUITE_P(Editors, EditorSessionTest, ::testing::ValuesIn(kSessions),
                         [](const auto& each) { return each.param.program; });

using StaleBufferTest = MountedSlot;

TEST_F(StaleBufferTest, OnlyItsChangedLineGoesIntoTheGamesNewSave) {
  Run("sed 's/ENEMY_KLAMATH = .*/ENEMY_KLAMATH = 9/' mnt/globals.txt > buffer");
  SaveLikeTheGame(slot_, SlotWithCar(44));
  EXPECT_EQ(Run("cp buffer mnt/globals.txt; cat mnt/globals/{18,GVAR_ENEMY_KLAMATH}").out,
            "44\n9\n");
}

TEST_F(StaleBufferTest, IsRefusedWhereTheGameChangedTheSameValue) {
  Run("sed 's/GOT_CAR = .*/GOT_CAR = 9/' mnt/globals.txt > buffer");
  SaveLikeTheGame(slot_, SlotWithCar(44));
  EXPECT_NE(Run("cp buffer mnt/globals.txt").status, 0);
  EXPECT_TRUE(DiskHolds(SlotWithCar(44)));
  EXPECT_THAT(Read("errors"), HasSubstr("has changed to '44' since the sheet was read"));
}

TEST_F(StaleBufferTest, AnEditorTakesBackItsOwnChangeAndNobodyElses) {
  EXPECT_EQ(Run(R"(python3 - <<END
import os
name = 'mnt/globals.txt'
text = open(name).read()
def save(text):
    with open(name, 'w') as file: file.write(text)
    os.system('cat mnt/globals/18 mnt/globals/GVAR_ENEMY_KLAMATH | xargs')
os.system('sed -i "s/ENEMY_KLAMATH = 1/ENEMY_KLAMATH = 9/" ' + name)
save(text.replace('GOT_CAR = 0', 'GOT_CAR = 5'))
save(text)
END)")
                .out,
            "5 9\n0 9\n");
}

TEST_F(StaleBufferTest, AWriterThatIsKilledCommitsNothing) {
  Run(R"sh(sed -z 's/GOT_CAR = 0.*/GOT_CAR = 178/' mnt/globals.txt > cut
    cat cut > mnt/globals.txt || true
    for text in "$(< cut)" "$(< cut)"$'\n' '18 = 178'; do
      bash -c 'exec > mnt/globals.txt; printf %s "$1"; kill -9 $$' - "$text" || true
    done)sh");
  EXPECT_TRUE(DiskHolds(SlotWithCar(0)));
  EXPECT_THAT(Read("errors"), HasSubstr("stops in the middle of a line"));
  EXPECT_THAT(Read("errors"), HasSubstr("its writer was killed"));
}

TEST_F(StaleBufferTest, ASheetGoesBetweenMountsAndCommands) {
  EXPECT_EQ(Run(R"(cp -r SAVEGAME/SLOT01 other
    cmp mnt/globals.txt <(wastefs dump other globals)
    wastefs set other globals/18=7
    wastefs dump other globals > mnt/globals.txt; cat mnt/globals/18)")
                .out,
            "7\n");
}

}  // namespace
}  // namespace wastefs::testing
