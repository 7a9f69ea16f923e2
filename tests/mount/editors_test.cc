#include <fmt/format.h>

#include "tests/mount/mounted_slot.h"

namespace wastefs::testing {
namespace {

// Each script gives the file $F the line $LINE, in place of the one that matches $OLD. The file
// `new` holds the result already. A script fails if its tool reports a failure.
struct Tool {
  std::string name;
  std::string program;
  std::string script;
};

void PrintTo(const Tool& tool, std::ostream* out) { *out << tool.name; }

Tool Vim(const std::string& program, const std::string& backup_copy) {
  return {
      program + "_backupcopy_" + backup_copy, program,
      fmt::format(R"({} -u NONE -i NONE -N -es --cmd 'set backupcopy={} backupskip= backupdir=. )"
                  R"(directory=. updatecount=200' -c "%s/$OLD/$LINE/" -c w -c 'q!' $F)",
                  program, backup_copy)};
}

Tool Emacs(const std::string& name, const std::string& settings) {
  // Batch mode makes no backups unless it is told that it is not batch mode.
  return {name, "emacs",
          fmt::format(R"lisp(emacs -Q --batch --eval "(let ((temporary-file-directory \"/none\") {})
                (find-file \"$F\") (re-search-forward \"$OLD\") (replace-match \"$LINE\" t)
                (setq backup-inhibited nil) (let ((noninteractive nil)) (save-buffer)))")lisp",
                      settings)};
}

constexpr char kNano[] = R"sh(
  screen() { tmux -S tmux.$$ "$@"; }
  await() {
    until screen capture-pane -p > shown && grep -qE "$1" shown; do
      ((SECONDS < 15)) || { echo "no '$1' on the screen" >&2; false; }
      sleep 0.02
    done
  }
  trap 'screen kill-server || true' EXIT
  screen -f /dev/null new-session -d -x 200 "timeout 60 nano --ignorercfiles --locking $F"
  await 'Write Out'
  screen send-keys C-k C-w
  await 'Search'
  screen send-keys C-v
  await 'Write Out'
  screen send-keys -l "$LINE"
  await "^$LINE"
  screen send-keys C-s
  # The save before left an outdated line in its buffer, so the file's time moves once more.
  await 'Wrote|Error|continue saving'
  ! grep -q 'continue saving' shown || screen send-keys y
  await 'Wrote|Error'
  screen send-keys C-x n
  while screen has-session; do sleep 0.02; done
  grep -q Wrote shown
)sh";

const Tool kTools[] = {
    {"echo", "bash", R"(echo "$LINE" > $F)"},
    {"echo_appending", "bash", R"(echo "$LINE" >> $F)"},
    {"cat", "cat", "cat new > $F"},
    {"tee", "tee", "tee $F < new"},
    {"cp", "cp", "cp new $F"},
    {"cp_preserving", "cp", "cp -p --remove-destination new $F"},
    {"mv", "mv", "mv new $F"},
    {"install", "install", "install -m 644 new $F"},
    {"mktemp_and_mv", "mktemp", R"(T=$(mktemp -p ${F%/*}); cat new > $T; mv $T $F)"},
    {"sed", "sed", R"(sed -i "s/$OLD/$LINE/" $F)"},
    {"sed_with_backup", "sed", R"(sed -i.bak "s/$OLD/$LINE/" $F)"},
    {"perl", "perl", R"(perl -i -pe "s/$OLD/$LINE/" $F)"},
    {"perl_with_backup", "perl", R"(perl -i.orig -pe "s/$OLD/$LINE/" $F)"},
    {"rsync", "rsync", "rsync -aI new $F"},
    {"rsync_in_place", "rsync", "rsync -I --inplace new $F"},
    {"python", "python3", R"sh(python3 -c "
with open('$F', 'w') as file: file.write(open('new').read())")sh"},
    {"python_in_place", "python3", R"sh(python3 -c "
with open('$F', 'r+') as file:
    file.read(); file.seek(0); file.write(open('new').read()); file.truncate()")sh"},
    {"python_replacing", "python3", R"sh(python3 -c "
import os, tempfile
number, name = tempfile.mkstemp(dir='${F%/*}')
os.write(number, open('new', 'rb').read()); os.close(number); os.replace(name, '$F')")sh"},
    Vim("vim", "yes"),
    Vim("vim", "no"),
    Vim("vim", "auto"),
    Vim("nvim", "yes"),
    Vim("nvim", "no"),
    Vim("nvim", "auto"),
    Emacs("emacs", ""),
    Emacs("emacs_precious", "(file-precious-flag t)"),
    {"nano", "nano tmux", kNano},
};

class EditorTest : public MountedSlot, public ::testing::WithParamInterface<Tool> {
 protected:
  void SetUp() override {
    if (Run("hash " + GetParam().program).status != 0) {
      GTEST_SKIP() << GetParam().program << " is not installed";
    }
    MountedSlot::SetUp();
  }

  Outcome Save(const std::string& file, const std::string& before, const std::string& value) {
    return Run(fmt::format(R"(F=mnt/{0} OLD='^{1}.*' LINE='{1}{2}'
                              sed "s/$OLD/$LINE/" $F > new
                              {3})",
                           file, before, value, GetParam().script));
  }

  void ExpectOnlyGoodValuesToBeSaved(const std::string& file, const std::string& before,
                                     std::int32_t good) {
    const Outcome saved = Save(file, before, std::to_string(good));
    EXPECT_EQ(saved.status, 0) << saved.err << mount_->Log();
    EXPECT_TRUE(DiskHolds(SlotWithCar(good)));

    const Outcome refused = Save(file, before, "12 cars");
    EXPECT_NE(refused.status, 0);
    EXPECT_TRUE(DiskHolds(SlotWithCar(good)));
    EXPECT_EQ(Read(kCarPath), fmt::format("{}\n", good));
    EXPECT_THAT(Read("globals.txt"), HasSubstr(fmt::format("GVAR_PLAYER_GOT_CAR = {}\n", good)));
    EXPECT_THAT(Read("errors"), HasSubstr("12 cars"))
        << refused.err << Run("cat shown || true").out;
  }
};

TEST_P(EditorTest, SavesAValue) { ExpectOnlyGoodValuesToBeSaved(kCarPath, "", 1234); }

TEST_P(EditorTest, SavesASheet) {
  ExpectOnlyGoodValuesToBeSaved("globals.txt", "GVAR_PLAYER_GOT_CAR = ", -56);
}

INSTANTIATE_TEST_SUITE_P(Tools, EditorTest, ::testing::ValuesIn(kTools),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace wastefs::testing
