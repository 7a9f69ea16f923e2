#include "fs/fuse/mount_helper.h"

#include <grp.h>
#include <pwd.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "codec/io/error.h"
#include "fs/system/errors.h"

namespace wastefs::fuse {

bool BecomeOwnerOf(const std::string& path) {
  struct stat status {};
  if (getuid() != 0 || stat(path.c_str(), &status) != 0 || status.st_uid == 0) return false;
  const passwd* const owner = getpwuid(status.st_uid);
  if (owner == nullptr) return false;
  setenv("HOME", owner->pw_dir, 1);
  unsetenv("XDG_STATE_HOME");
  unsetenv("XDG_CACHE_HOME");
  const gid_t group = owner->pw_gid;
  if (initgroups(owner->pw_name, group) != 0 || setresgid(group, group, group) != 0 ||
      setresuid(status.st_uid, status.st_uid, 0) != 0) {
    os::FailWithLastError(path, "become its owner");
  }
  return true;
}

// libfuse gives the mount to the real user, whatever the effective one is.
void UseRightToMount(const std::function<void()>& mount) {
  uid_t user = 0;
  uid_t effective = 0;
  uid_t saved = 0;
  getresuid(&user, &effective, &saved);
  if (seteuid(saved) != 0) os::FailWithLastError("mount", "regain the right to mount");
  mount();
  if (setresuid(user, user, user) != 0)
    os::FailWithLastError("mount", "give up the right to mount");
}

// MS_BIND leaves the filesystem's own read-only flag, which tells how the mount began.
bool TrySetFlags(const std::string& mount_point, unsigned long flags) {
  flags |= MS_REMOUNT | MS_BIND | MS_NOSUID | MS_NODEV;
  return mount(nullptr, mount_point.c_str(), nullptr, flags, nullptr) == 0;
}

void Remount(const std::string& mount_point, unsigned long flags) {
  constexpr long kFuseMagic = 0x65735546;
  struct statfs status {};
  if (statfs(mount_point.c_str(), &status) != 0 || status.f_type != kFuseMagic) {
    FailIn(mount_point, Code::kInvalid, "is not mounted, so it cannot be remounted");
  }
  if (!TrySetFlags(mount_point, flags)) {
    if (errno != EPERM) os::FailWithLastError(mount_point, "remount");
    FailIn(mount_point, Code::kNotPermitted, "only root can remount; unmount and mount again");
  }
  if ((flags & MS_RDONLY) != 0 || statfs(mount_point.c_str(), &status) != 0 ||
      (status.f_flags & ST_RDONLY) == 0) {
    return;
  }
  TrySetFlags(mount_point, flags | MS_RDONLY);
  FailIn(mount_point, Code::kReadOnlyDisk,
         "was mounted read-only; to edit, unmount and mount again");
}

}  // namespace wastefs::fuse
