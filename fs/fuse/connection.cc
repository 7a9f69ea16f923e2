#include "fs/fuse/connection.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "codec/io/text.h"
#include "fs/fuse/mount_helper.h"
#include "fs/fuse/requests.h"
#include "fs/system/errors.h"

namespace wastefs::fuse {
namespace {

constexpr std::string_view kWithoutMount =
    "`wastefs get` and `wastefs set` read and edit the same tree without a mount";

void RequireDevice() {
  if (eaccess("/dev/fuse", R_OK | W_OK) == 0) return;
  const int code = errno;
  const char* const advice = code == ENOENT
                                 ? "run `modprobe fuse` as root, or give a container the device"
                                 : "ask for read and write access to it";
  Fail(os::CodeOfErrno(code), "/dev/fuse: {}; to mount, {}. {}", std::strerror(code), advice,
       kWithoutMount);
}

bool HasFusermount() {
  const char* const path = std::getenv("PATH");
  const std::string folders = fmt::format("/usr/bin:/bin:{}", path == nullptr ? "" : path);
  return std::ranges::any_of(Split(folders, ':'), [](std::string_view folder) {
    return access(fmt::format("{}/fusermount3", folder).c_str(), X_OK) == 0;
  });
}

// libfuse only says that it failed, after it or fusermount3 has printed a line.
std::string_view AdviceOnRefusal(const std::string& mount_point) {
  if (geteuid() == 0) return "root was refused; a container needs the right to mount";
  if (!HasFusermount()) return "a user needs fusermount3 (package fuse3)";
  if (access(mount_point.c_str(), W_OK) != 0) return "choose a directory that you can write to";
  return "fusermount3 refused, for the reason above. It takes only some places: try a directory "
         "in your home folder or in /tmp, and not on a Windows or network drive. A container needs "
         "the right to mount";
}

fuse_session* NewSession(Server& server, const std::string& options) {
  const fuse_lowlevel_ops operations = RequestHandlers();
  std::string program = "wastefs";
  std::string option = "-o" + options;
  char* words[] = {program.data(), option.data()};
  fuse_args arguments = FUSE_ARGS_INIT(2, words);
  fuse_session* const kernel =
      fuse_session_new(&arguments, &operations, sizeof operations, &server);
  fuse_opt_free_args(&arguments);
  if (kernel == nullptr) Fail(Code::kInvalid, "libfuse does not take the options {}", options);
  return kernel;
}

}  // namespace

Connection::Connection(Server& server, const MountOptions& options,
                       const KernelOptions& kernel_options) {
  RequireDevice();
  // The mount before this one removes the directories that it made, perhaps at this very moment.
  constexpr int kAttempts = 8;
  for (int attempt = 1;; ++attempt) {
    // libfuse adds to a session's options as it mounts, and the kernel refuses them doubled.
    kernel_.reset(NewSession(server, kernel_options.text));
    try {
      Mount(options);
      break;
    } catch (const Error& error) {
      if (error.code() != Code::kNotFound || attempt == kAttempts) throw;
    }
  }
  server.Attach(kernel());
  // The tree's links never lead out of it, so a user who cannot set the flag loses nothing.
  if ((kernel_options.flags & kNoSymlinkFollowing) != 0) {
    TrySetFlags(mount_point_->path(), kernel_options.flags);
  }
}

void Connection::Mount(const MountOptions& options) {
  const std::string& path = mount_point_.emplace(options).path();
  if (fuse_session_mount(kernel(), path.c_str()) == 0) return;
  if (access(path.c_str(), F_OK) != 0) os::FailWithLastError(options.mount_point, "mount");
  FailIn(options.mount_point, Code::kNotPermitted, "cannot mount here; {}. {}",
         AdviceOnRefusal(path), kWithoutMount);
}

}  // namespace wastefs::fuse
