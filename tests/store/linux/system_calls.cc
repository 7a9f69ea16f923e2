#include "tests/store/linux/system_calls.h"

#include <fcntl.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <utility>

namespace wastefs::testing {
namespace {

thread_local std::function<int(const SystemCall&)>* decider = nullptr;

bool IsRefused(const SystemCall& call) {
  if (decider == nullptr) return false;
  auto* const decide = std::exchange(decider, nullptr);
  const int code = (*decide)(call);
  decider = decide;
  errno = code;
  return code != 0;
}

bool IsRefused(std::string_view name, int descriptor) {
  return decider != nullptr &&
         IsRefused(
             {name, std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor))});
}

template <class... Arguments>
int CallKernel(long number, Arguments... arguments) {
  return static_cast<int>(syscall(number, arguments...));
}

int RemoveName(std::string_view call, const char* path, int flags) {
  struct stat status {};
  if (lstat(path, &status) == 0 && IsRefused({call, path})) return -1;
  return CallKernel(SYS_unlinkat, AT_FDCWD, path, flags);
}

}  // namespace

Interception::Interception(std::function<int(const SystemCall&)> decide) {
  decider = new auto(std::move(decide));
}

Interception::~Interception() { delete std::exchange(decider, nullptr); }

extern "C" {

int open(const char* path, int flags, ...) {
  va_list arguments;
  va_start(arguments, flags);
  const mode_t mode = (flags & O_CREAT) != 0 ? va_arg(arguments, mode_t) : 0;
  va_end(arguments);
  if ((flags & O_CREAT) != 0 && IsRefused({"create", path})) return -1;
  return CallKernel(SYS_openat, AT_FDCWD, path, flags, mode);
}

ssize_t write(int descriptor, const void* bytes, size_t size) {
  thread_local bool is_second_half = false;
  if (decider != nullptr && !std::exchange(is_second_half, false) && size > 1) {
    size /= 2;
    is_second_half = true;
  }
  if (!IsRefused("write", descriptor)) return CallKernel(SYS_write, descriptor, bytes, size);
  is_second_half = false;
  return -1;
}

int ftruncate(int descriptor, off_t size) noexcept {
  return IsRefused("truncate", descriptor) ? -1 : CallKernel(SYS_ftruncate, descriptor, size);
}

int fsync(int descriptor) { return IsRefused("fsync", descriptor) ? -1 : 0; }

int sync_file_range(int, off64_t, off64_t, unsigned) { return 0; }

int fchmod(int descriptor, mode_t mode) noexcept {
  return IsRefused("chmod", descriptor) ? -1 : CallKernel(SYS_fchmod, descriptor, mode);
}

int renameat2(int from_directory, const char* from, int to_directory, const char* to,
              unsigned flags) noexcept {
  if (IsRefused({"rename", to, flags})) return -1;
  return CallKernel(SYS_renameat2, from_directory, from, to_directory, to, flags);
}

int rename(const char* from, const char* to) noexcept {
  return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int link(const char* from, const char* to) noexcept {
  return IsRefused({"link", to}) ? -1 : CallKernel(SYS_linkat, AT_FDCWD, from, AT_FDCWD, to, 0);
}

int inotify_add_watch(int descriptor, const char* path, std::uint32_t events) noexcept {
  return IsRefused({"watch", path}) ? -1
                                    : CallKernel(SYS_inotify_add_watch, descriptor, path, events);
}

int unlink(const char* path) noexcept { return RemoveName("unlink", path, 0); }

int rmdir(const char* path) noexcept { return RemoveName("rmdir", path, AT_REMOVEDIR); }

// ASan makes the folder of its reports before it can run instrumented code.
[[gnu::no_sanitize_address]] int mkdir(const char* path, mode_t mode) noexcept {
  if (decider != nullptr && IsRefused({"mkdir", path})) return -1;
  return static_cast<int>(syscall(SYS_mkdirat, AT_FDCWD, path, mode));
}

}  // extern "C"

}  // namespace wastefs::testing
