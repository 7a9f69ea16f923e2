#pragma once

#include <memory>
#include <optional>

#include "fs/fuse/mount.h"
#include "fs/fuse/mount_point.h"
#include "fs/fuse/options.h"
#include "fs/fuse/server.h"

namespace wastefs::fuse {

// The server, mounted for as long as this lasts.
class Connection {
 public:
  // Throws an Error that says what to do if the kernel cannot be had.
  Connection(Server& server, const MountOptions& options, const KernelOptions& kernel_options);
  ~Connection() { fuse_session_unmount(kernel()); }

  fuse_session* kernel() const { return kernel_.get(); }

 private:
  void Mount(const MountOptions& options);

  std::optional<MountPoint> mount_point_;
  std::unique_ptr<fuse_session, void (*)(fuse_session*)> kernel_{nullptr, fuse_session_destroy};
};

}  // namespace wastefs::fuse
