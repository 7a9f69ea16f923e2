#pragma once

#include <sys/types.h>

#include <csignal>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/files.h"

namespace wastefs::testing {

// A real mount. It ends with
// this object or after two minutes, and the test fails unless the program exits cleanly.
class Mount {
 public:
  // `arguments` are further ones, such as {"-o", "ro"}. Throws with the log if it cannot mount.
  explicit Mount(const std::string& source, const std::vector<std::string>& arguments = {});
  ~Mount();
  Mount(const Mount&) = delete;
  Mount& operator=(const Mount&) = delete;

  const std::string& path() const { return path_; }
  std::string operator/(std::string_view name) const { return path_ + "/" + std::string(name); }

  // What the program has written to standard error.
  std::string Log() const;

  // Signals the program, waits for it, and returns its exit status.
  int End(int signal = SIGTERM);

 private:
  Scratch scratch_;
  std::string path_;
  pid_t process_ = 0;
};

bool CanMount();
bool IsMountPoint(const std::string& path);

// Whether the condition comes true within ten seconds. While it throws, it is false.
bool Eventually(const std::function<bool()>& condition);

}  // namespace wastefs::testing

#define SKIP_WITHOUT_FUSE() \
  if (!::wastefs::testing::CanMount()) GTEST_SKIP() << "/dev/fuse cannot be opened"
