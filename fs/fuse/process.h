#pragma once

#include <sys/types.h>

#include <deque>

#include "fs/tree/baseline.h"

// What /proc says of whoever sent a request. The kernel names threads.
namespace wastefs::fuse {

// The thread itself if /proc does not know it.
pid_t ProcessOfThread(pid_t thread);

// Whether a signal has ended it, so that its files are being closed for it.
bool WasKilled(pid_t thread);

// The last few processes that have read a sheet.
class SheetReaders {
 public:
  void Add(pid_t thread);
  // An editor saves its own buffer. Whoever has read no sheet copies somebody else's.
  tree::Writer WriterOf(pid_t thread) const;

 private:
  std::deque<pid_t> processes_;  // The newest first.
};

}  // namespace wastefs::fuse
