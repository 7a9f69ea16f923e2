#include "fs/fuse/connection.h"

#include <unistd.h>

#include <cstring>

#include "fs/fuse/requests.h"

namespace wastefs::fuse {
namespace {

constexpr std::string_view kWithoutMount =
    "`wastefs get` and `wastefs set` read and edit the same tree without a mount";

void RequireDevice() {
  if (access("/dev/fuse", R_OK | W_OK) == 0) return;
  const int code = errno;
  const char* const advice = code == ENOENT
                                 ? "run `modprobe fuse` as root, or give a container the device"
                                 : "ask for read and write access to it";
  Fail(code, "/dev/fuse: {}; to mount, {}. {}", std::strerror(code), advice, kWithoutMount);
}

fuse_session* NewSession(Server& server, const std::string& options) {
  fuse_lowlevel_ops operations{};
  AddNameRequests(operations);
  AddFileRequests(operations);
  AddAttributeRequests(operations);
  std::string program = "wastefs";
  std::string option = "-o" + options;
  char* words[] = {program.data(), option.data()};
  fuse_args arguments = FUSE_ARGS_INIT(2, words);
  fuse_session* const kernel =
      fuse_session_new(&arguments, &operations, sizeof operations, &server);
  fuse_opt_free_args(&arguments);
  if (kernel == nullptr) Fail(EINVAL, "libfuse does not take the options {}", options);
  return kernel;
}

}  // namespace

Connection::Connection(Server& server, const MountOptions& options,
                       const std::string& kernel_options)
    : kernel_(NewSession(server, kernel_options), fuse_session_destroy) {
  RequireDevice();
  server.Attach(kernel());
  if (TryMount(options)) return;
  // The mount before this one may just have removed the directory, which it had created.
  if (access(mount_point_->path().c_str(), F_OK) != 0 && TryMount(options)) return;
  Fail(EPERM,
       "{}: cannot mount here; a user needs fusermount3 (package fuse3) and a directory of their "
       "own, and a container needs the right to mount. {}",
       options.mount_point, kWithoutMount);
}

bool Connection::TryMount(const MountOptions& options) {
  return fuse_session_mount(kernel(), mount_point_.emplace(options).path().c_str()) == 0;
}

}  // namespace wastefs::fuse
