#include "tests/bench/mounted.h"

#include <sys/stat.h>

#include <cstdio>

#include "codec/io/error.h"
#include "tests/bench/inputs.h"
#include "tests/support/files.h"

namespace wastefs::bench {

Mounted::Mounted(Command command) {
  static int mounts = 0;
  path_ = InMemory(fmt::format("mount-{}", ++mounts));
  mkdir(path_.c_str(), 0700);
  command.push_back(path_);
  Run(command);
}

Mounted::~Mounted() {
  try {
    Run({"fusermount3", "-u", path_});
  } catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
}

double Mounted::ResidentMegabytes() const {
  InShell("/", fmt::format("ps -o rss= -p $(pgrep -f '^[^ ]*wastefs .*{}$')", path_))();
  return std::stod(testing::ReadFile(InMemory("output"))) / 1024;
}

}  // namespace wastefs::bench
