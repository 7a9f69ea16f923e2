#pragma once

#include <string>

#include "fs/fuse/mount.h"

namespace wastefs::fuse {

// Keeps it out of all that is read from now on, as it may lie in the game's folder.
void HideMountPoint(const MountOptions& options);

// The directory to mount on. A missing one is created, and removed again at the end.
class MountPoint {
 public:
  // Refuses a place from which the mount would end up waiting for itself.
  explicit MountPoint(const MountOptions& options);
  ~MountPoint();
  MountPoint(const MountPoint&) = delete;
  MountPoint& operator=(const MountPoint&) = delete;

  // Absolute, with links resolved.
  const std::string& path() const { return path_; }

 private:
  std::string path_;
  std::string outermost_created_;
};

}  // namespace wastefs::fuse
