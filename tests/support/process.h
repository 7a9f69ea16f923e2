#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace wastefs::testing {

struct Outcome {
  int status = 0;  // 128 + the signal for a killed program; 124 after a minute.
  std::string out;
  std::string err;
};

// Whether scripts/test-windows runs this test, so that the program is wastefs.exe.
bool IsUnderWine();

// The built program, or the one that $WASTEFS_TESTED_PROGRAM names.
std::string Program();

// Files for a program's standard streams. Without one, it shares ours.
struct Streams {
  std::string in{};
  std::string out{};
  std::string err{};
};

pid_t Start(std::vector<std::string> command, const Streams& streams);
// Its exit status, or 128 + the signal that killed it.
int AwaitChild(pid_t child);
bool HasExited(pid_t child);

Outcome RunCommand(const std::vector<std::string>& command, std::string_view input = {});
Outcome Wastefs(std::vector<std::string> arguments, std::string_view input = {});

// Runs `bash -e -o pipefail` in `directory`, with the built program first on the PATH.
Outcome Shell(const std::string& directory, const std::string& script);

}  // namespace wastefs::testing
