#pragma once

#include <string>

#include "tests/bench/timing.h"

namespace wastefs::bench {

// A mount by any FUSE program, in the background as users run it.
class Mounted {
 public:
  // The mount point is appended to the command.
  explicit Mounted(Command command);
  ~Mounted();
  Mounted(const Mounted&) = delete;
  Mounted& operator=(const Mounted&) = delete;

  const std::string& path() const { return path_; }
  double ResidentMegabytes() const;

 private:
  std::string path_;
};

}  // namespace wastefs::bench
