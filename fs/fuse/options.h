#pragma once

#include <string>

#include "fs/fuse/mount.h"

namespace wastefs::fuse {

struct KernelOptions {
  std::string text{};  // For libfuse's -o.
  // Those of mount(2) that the options stand for.
  unsigned long flags = 0;
  bool read_only = false;
  // The kernel then admits everybody, and answers from its caches without asking libfuse.
  bool allows_root = false;
  bool is_remount = false;
};

// MS_NOSYMFOLLOW, which older C libraries lack, and which libfuse does not pass on.
inline constexpr unsigned long kNoSymlinkFollowing = 256;

// Throws kInvalid for an unknown option.
KernelOptions ToKernelOptions(const MountOptions& options);

}  // namespace wastefs::fuse
