#pragma once

#include <string>

#include "fs/fuse/mount.h"

namespace wastefs::fuse {

struct KernelOptions {
  std::string text{};  // For libfuse's -o.
  bool read_only = false;
};

// Throws EINVAL for an unknown option.
KernelOptions ToKernelOptions(const MountOptions& options);

}  // namespace wastefs::fuse
