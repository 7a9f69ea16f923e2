#include "fs/fuse/remount.h"

#include <sys/mount.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>

#include "codec/io/error.h"
#include "fs/system/errors.h"

namespace wastefs::fuse {

// MS_BIND leaves the filesystem's own read-only flag, which tells how the mount began.
bool TrySetFlags(const std::string& mount_point, unsigned long flags) {
  flags |= MS_REMOUNT | MS_BIND | MS_NOSUID | MS_NODEV;
  return mount(nullptr, mount_point.c_str(), nullptr, flags, nullptr) == 0;
}

void Remount(const std::string& mount_point, unsigned long flags) {
  constexpr long kFuseMagic = 0x65735546;
  struct statfs status {};
  if (statfs(mount_point.c_str(), &status) != 0 || status.f_type != kFuseMagic) {
    Fail(Code::kInvalid, "{}: is not mounted, so it cannot be remounted", mount_point);
  }
  if (!TrySetFlags(mount_point, flags)) {
    if (errno != EPERM) os::FailWithLastError(mount_point, "remount");
    Fail(Code::kNotPermitted, "{}: only root can remount; unmount and mount again", mount_point);
  }
  if ((flags & MS_RDONLY) != 0 || statfs(mount_point.c_str(), &status) != 0 ||
      (status.f_flags & ST_RDONLY) == 0) {
    return;
  }
  TrySetFlags(mount_point, flags | MS_RDONLY);
  Fail(Code::kReadOnlyDisk, "{}: was mounted read-only; to edit, unmount and mount again",
       mount_point);
}

}  // namespace wastefs::fuse
