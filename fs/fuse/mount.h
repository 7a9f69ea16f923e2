#pragma once

#include <string>
#include <vector>

#include "fs/tree/session.h"

namespace wastefs::fuse {

struct MountOptions {
  std::string source{};  // Absolute, as findmnt shows it.
  std::string mount_point{};
  bool foreground = false;
  std::vector<std::string> options{};  // Those of -o, such as "ro" and "allow_other".
  bool sloppy = false;                 // Ignore unknown options, as `mount -s` asks.
  // What is read besides the source, and so must not be hidden by the mount point.
  std::vector<std::string> other_paths{};
};

// Serves the tree until it is unmounted. Unless in the foreground, the calling process exits with
// 0 once the tree can be read and a child carries on. Throws Error if it cannot mount.
void Mount(tree::Session& session, const MountOptions& options);

}  // namespace wastefs::fuse
