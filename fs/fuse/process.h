#pragma once

#include <sys/types.h>

// What /proc says of whoever sent a request. The kernel names threads.
namespace wastefs::fuse {

// The thread itself if /proc does not know it.
pid_t ProcessOfThread(pid_t thread);

// Whether a signal has ended it, so that its files are being closed for it.
bool WasKilled(pid_t thread);

}  // namespace wastefs::fuse
