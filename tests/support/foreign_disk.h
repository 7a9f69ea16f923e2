#pragma once

#include <sys/types.h>

#include <string>

#include "tests/support/files.h"

namespace wastefs::testing {

// An empty filesystem that has no exchange, mounted at `path` by "bindfs", "ntfs" (ntfs-3g) or
// "exfat" (exfat-fuse). It ends with this object or after three minutes.
class ForeignDisk {
 public:
  ForeignDisk(const std::string& kind, std::string path);
  ~ForeignDisk();
  ForeignDisk(const ForeignDisk&) = delete;
  ForeignDisk& operator=(const ForeignDisk&) = delete;

  // Why it is not mounted, such as a missing program; empty if it is.
  const std::string& obstacle() const { return obstacle_; }

  // Where the game writes `path`. On bindfs that is underneath, unseen, as from Windows under WSL.
  std::string ForTheGame(const std::string& path) const;

 private:
  Scratch scratch_;
  std::string path_;
  std::string games_side_;
  std::string obstacle_;
  pid_t process_ = 0;
};

}  // namespace wastefs::testing
