#include "fs/fuse/mount.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <thread>

#include "fs/fuse/connection.h"
#include "fs/fuse/log.h"
#include "fs/fuse/mount_helper.h"
#include "fs/fuse/mount_point.h"
#include "fs/fuse/options.h"
#include "fs/fuse/requests.h"
#include "fs/system/errors.h"

namespace wastefs::fuse {
namespace {

constexpr int kWakeSignal = SIGUSR1;
constexpr int kWakeIntervalMs = 5;

// From here on these signals wait to be read, so that none can leave a dead mount behind.
sigset_t HoldEndingSignals() {
  sigset_t ending;
  sigemptyset(&ending);
  sigaddset(&ending, SIGINT);
  sigaddset(&ending, SIGTERM);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaddset(&ending, SIGHUP);  // Unless under nohup.
  pthread_sigmask(SIG_BLOCK, &ending, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  return ending;
}

// A program that walks the tree asks again within microseconds, and waking a core that has gone to
// sleep takes about as long. So the serving thread lingers after each answer, which saves a seventh
// of the time of `grep -r`. On a core that others want it would cost a fifth, so it pauses for a
// multiple of any time that they were given.
void AnswerRequests(fuse_session* kernel) {
  constexpr std::chrono::microseconds kLingering{80};
  constexpr std::chrono::microseconds kLongYield{10};
  constexpr int kPauseFactor = 40;
  fuse_buf request{};
  Clock::time_point answered{};
  Clock::time_point paused_until{};
  for (bool lingers = false; fuse_session_exited(kernel) == 0;) {
    const Clock::time_point now = Clock::now();
    if (lingers != (now >= paused_until && now < answered + kLingering)) {
      lingers = !lingers;
      fcntl(fuse_session_fd(kernel), F_SETFL, lingers ? O_NONBLOCK : 0);
    }
    const int size = fuse_session_receive_buf(kernel, &request);
    if (size > 0) {
      fuse_session_process_buf(kernel, &request);
      answered = Clock::now();
    } else if (size == -EAGAIN) {
      sched_yield();
      const Clock::duration taken = Clock::now() - now;
      if (taken > kLongYield) paused_until = now + kPauseFactor * taken;
    } else if (size != -EINTR) {
      break;
    }
  }
  std::free(request.mem);
}

// Interrupts the serving thread's wait for a request, again and again in case it was not waiting.
void StopServing(fuse_session* kernel, std::thread& serving, pollfd& finished) {
  struct sigaction interrupt {};
  interrupt.sa_handler = [](int) {};
  sigaction(kWakeSignal, &interrupt, nullptr);
  fuse_session_exit(kernel);
  do {
    pthread_kill(serving.native_handle(), kWakeSignal);
  } while (poll(&finished, 1, kWakeIntervalMs) <= 0);
  serving.join();
}

// Serves on a second thread, while this one waits for the source to change or the mount to end.
void Serve(Server& server, fuse_session* kernel, int source_changes, const sigset_t& ending) {
  pollfd events[] = {{source_changes, POLLIN, 0},
                     {signalfd(-1, &ending, SFD_CLOEXEC), POLLIN, 0},
                     {eventfd(0, EFD_CLOEXEC), POLLIN, 0}};
  auto& [changed, signalled, finished] = events;
  std::thread serving([kernel, descriptor = finished.fd] {
    AnswerRequests(kernel);
    eventfd_write(descriptor, 1);
  });
  while (signalled.revents == 0 && finished.revents == 0) {
    if (poll(events, std::size(events), -1) > 0 && changed.revents != 0) {
      server.NoticeOutsideChanges();
    }
  }
  server.Stop();
  StopServing(kernel, serving, finished);
  close(signalled.fd);
  close(finished.fd);
}

}  // namespace

void Mount(tree::Session& session, const MountOptions& options) {
  const KernelOptions kernel_options = ToKernelOptions(options);
  HideMountPoint(options);
  const int source_changes = session.source().Watch();
  session.Children(session.Root());  // What is wrong with the source must reach the terminal.

  const sigset_t ending = HoldEndingSignals();
  Server server(session, options.source, kernel_options.read_only);
  server.shuts_others_out = kernel_options.allows_root;
  std::optional<Connection> connection;
  UseRightToMount([&] { connection.emplace(server, options, kernel_options); });
  if (fuse_daemonize(options.foreground ? 1 : 0) != 0) {
    os::FailWithLastError(options.mount_point, "go into the background");
  }
  if (!options.foreground) LogToSyslog();
  Serve(server, connection->kernel(), source_changes, ending);
}

}  // namespace wastefs::fuse
