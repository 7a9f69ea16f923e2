#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "codec/io/error.h"
#include "fs/system/errors.h"
#include "tests/support/files.h"

namespace wastefs::testing {

std::string Program() { return WASTEFS_PROGRAM; }

Outcome RunCommand(const std::vector<std::string>& command, std::string_view input) {
  // Files, not pipes: a mount that goes into the background would keep a pipe open.
  const Scratch streams;
  CreateFile(streams / "in", AsBytes(input));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const auto redirect = [&](int descriptor, const char* name, int flags) {
    posix_spawn_file_actions_addopen(&actions, descriptor, (streams / name).c_str(), flags, 0600);
  };
  redirect(STDIN_FILENO, "in", O_RDONLY);
  redirect(STDOUT_FILENO, "out", O_WRONLY | O_CREAT | O_APPEND);
  redirect(STDERR_FILENO, "err", O_WRONLY | O_CREAT | O_APPEND);

  std::vector<std::string> words = {"timeout", "--kill-after=5", "60"};
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  pid_t child = 0;
  const int code = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (code != 0) Fail(os::CodeOfErrno(code), "cannot run {}", command.front());
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          ReadFile(streams / "out"), ReadFile(streams / "err")};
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
