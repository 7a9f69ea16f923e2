#pragma once

#include <string>
#include <vector>

#include "fs/tree/session.h"

namespace wastefs::fuse {

struct MountOptions {
  std::string source{};  // As findmnt shows it.
  std::string mount_point{};
  bool foreground = false;
  std::vector<std::string> options{};  // Those of -o, such as "ro" and "allow_other".
};

// Serves the tree until it is unmounted. Unless in the foreground, the calling process exits with
// 0 once the tree can be read and a child carries on. Throws Error if it cannot mount.
void Mount(tree::Session& session, const MountOptions& options);

}  // namespace wastefs::fuse
