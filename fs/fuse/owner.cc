#include "fs/fuse/owner.h"

#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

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

}  // namespace wastefs::fuse
