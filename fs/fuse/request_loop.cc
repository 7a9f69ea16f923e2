#include "fs/fuse/request_loop.h"

#include <poll.h>
#include <sched.h>

#include <cerrno>
#include <cstdlib>

#include "fs/fuse/worker.h"

namespace wastefs::fuse {
namespace {

constexpr std::chrono::microseconds kLingering{80};
constexpr std::chrono::milliseconds kLongYield{1};
constexpr std::chrono::milliseconds kPauseOnBusyCore{100};

// A program that walks the tree asks again within microseconds, and waking a core that has gone to
// sleep takes longer than that. Returns when to linger next: not soon, if others want this core.
Clock::time_point LingerForRequest(int device) {
  const Clock::time_point start = Clock::now();
  pollfd request{device, POLLIN, 0};
  while (poll(&request, 1, 0) == 0 && Clock::now() < start + kLingering) sched_yield();
  return Clock::now() > start + kLongYield ? start + kPauseOnBusyCore : start;
}

}  // namespace

void AnswerRequests(fuse_session* kernel) {
  fuse_buf request{};
  Clock::time_point linger_from{};
  while (fuse_session_exited(kernel) == 0) {
    if (Clock::now() >= linger_from) linger_from = LingerForRequest(fuse_session_fd(kernel));
    const int size = fuse_session_receive_buf(kernel, &request);
    if (size == -EINTR) continue;
    if (size <= 0) break;
    fuse_session_process_buf(kernel, &request);
  }
  std::free(request.mem);
}

}  // namespace wastefs::fuse
