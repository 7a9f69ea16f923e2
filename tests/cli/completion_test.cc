#include "tests/cli/sample_test.h"

namespace wastefs::testing {
namespace {

// Types a line with tabs into a real shell in a terminal, and gives what the command then printed.
class CompletionTest : public SampleTest {
 protected:
  std::string Complete(const std::string& shell, const std::string& set_up) const {
    CreateFile(scratch / "set-up", AsBytes(set_up));
    return Output("export HOME=$PWD COMPLETIONS=" + CheckoutPath("packaging/completions") +
                  "\nshell='" + shell + "'\n" + R"(
      terminal() { tmux -S "$PWD/tmux" -f /dev/null "$@"; }
      await() { for _ in {1..400}; do terminal capture-pane -p | grep -q "$1" && return; sleep 0.05; done; false; }
      trap 'terminal capture-pane -p >&2; terminal kill-server' EXIT
      terminal new-session -d -x 200 "env PATH=$PATH $shell"
      terminal send-keys 'source ./set-up; echo ready$HOME' Enter; await ready/
      terminal send-keys 'wastefs hel' Tab; await 'wastefs help'
      terminal send-keys 'rese' Tab; await 'help reset-maps'
      terminal send-keys C-u 'wastefs ge' Tab; await 'wastefs get'
      terminal send-keys "$B globals/gvar_player_got_c" Tab; await GOT_CAR
      terminal send-keys 'pla' Tab; await 'CAR player'
      terminal send-keys C-u "wastefs get $B maps/ARV" Tab; await ARVILLAG/
      terminal send-keys C-u "wastefs get $B globals/gvar_player_got_c" Tab
      terminal send-keys '> result; echo done$HOME' Enter; await done/
      cat result)");
  }
};

TEST_F(CompletionTest, Bash) {
  EXPECT_EQ(Complete("bash --norc", "source $COMPLETIONS/wastefs.bash"), "1\n");
}

TEST_F(CompletionTest, Zsh) {
  EXPECT_EQ(Complete("zsh -f",
                     "cp $COMPLETIONS/wastefs.zsh _wastefs; fpath=($PWD $fpath); autoload "
                     "compinit; compinit -u"),
            "1\n");
}

TEST_F(CompletionTest, Fish) {
  EXPECT_EQ(Complete("fish --no-config", "source $COMPLETIONS/wastefs.fish"), "1\n");
}

}  // namespace
}  // namespace wastefs::testing
