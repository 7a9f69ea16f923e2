#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "codec/io/error.h"
#include "fs/system/errors.h"
#include "tests/support/files.h"

namespace wastefs::testing {

bool IsUnderWine() { return std::getenv("WASTEFS_UNDER_WINE") != nullptr; }

std::string Program() {
  if (const char* const chosen = std::getenv("WASTEFS_TESTED_PROGRAM")) return chosen;
  return IsUnderWine() ? CheckoutPath("tests/windows/wastefs") : WASTEFS_PROGRAM;
}

pid_t Start(std::vector<std::string> command, const Streams& streams) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const auto redirect = [&](int descriptor, const std::string& path, int flags) {
    if (!path.empty())
      posix_spawn_file_actions_addopen(&actions, descriptor, path.c_str(), flags, 0600);
  };
  redirect(STDIN_FILENO, streams.in, O_RDONLY);
  redirect(STDOUT_FILENO, streams.out, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
  redirect(STDERR_FILENO, streams.err, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
  pid_t child = 0;
  const int code = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (code != 0) Fail(os::CodeOfErrno(code), "cannot run {}", command.front());
  return child;
}

int AwaitChild(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool HasExited(pid_t child) {
  siginfo_t exited{};
  waitid(P_PID, static_cast<id_t>(child), &exited, WEXITED | WNOHANG | WNOWAIT);
  return exited.si_pid != 0;
}

Outcome RunCommand(const std::vector<std::string>& command, std::string_view input) {
  // Files, not pipes: a mount that goes into the background would keep a pipe open.
  const Scratch files;
  CreateFile(files / "in", AsBytes(input));
  std::vector<std::string> words = {"timeout", "--kill-after=5", "60"};
  words.insert(words.end(), command.begin(), command.end());
  const int status = AwaitChild(Start(words, {files / "in", files / "out", files / "err"}));
  return {status, ReadFile(files / "out"), ReadFile(files / "err")};
}

Outcome Wastefs(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), Program());
  return RunCommand(arguments, input);
}

Outcome Shell(const std::string& directory, const std::string& script) {
  return RunCommand({"bash", "-e", "-o", "pipefail", "-c",
                     "PATH=${1%/*}:$PATH; cd \"$2\"; set --\n" + script, "bash", Program(),
                     directory});
}

}  // namespace wastefs::testing
