// Preloaded into the program, this removes the mount point just before the first mount(2).

#include <sys/syscall.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

extern "C" int mount(const char* source, const char* target, const char* type, unsigned long flags,
                     const void* options) {
  static bool is_first = true;
  if (std::exchange(is_first, false) && rmdir(target) == 0) {
    std::fputs("removed the mount point\n", stderr);
  }
  return static_cast<int>(syscall(SYS_mount, source, target, type, flags, options));
}
