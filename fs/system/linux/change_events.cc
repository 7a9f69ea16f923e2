#include "fs/system/change_events.h"

#include <poll.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <array>

#include "fs/system/clock.h"
#include "fs/system/disk.h"
#include "fs/system/errors.h"

namespace wastefs::os {

ChangeEvents::ChangeEvents()
    : either_(epoll_create1(EPOLL_CLOEXEC)),
      alarm_(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC)),
      events_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  epoll_event readable{.events = EPOLLIN, .data = {}};
  if (epoll_ctl(either_, EPOLL_CTL_ADD, alarm_, &readable) != 0) {
    FailWithLastError("", "watch for saves");
  }
  epoll_ctl(either_, EPOLL_CTL_ADD, events_, &readable);
}

ChangeEvents::~ChangeEvents() {
  for (const int descriptor : {either_, alarm_, events_}) close(descriptor);
}

ChangeEvents::Coverage ChangeEvents::Add(const std::string& directory, bool with_content) {
  std::uint32_t mask = IN_CREATE | IN_DELETE | IN_MOVE | IN_MASK_ADD | IN_ONLYDIR | IN_EXCL_UNLINK;
  if (with_content) mask |= IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB;
  const int number = inotify_add_watch(events_, directory.c_str(), mask);
  if (number < 0) {
    const bool is_used_up = errno == ENOSPC || errno == ENOMEM || events_ < 0;
    return is_used_up ? Coverage::kPartial : Coverage::kAbsent;
  }
  Watch& watch = watches_[number];
  if (watch.paths.empty() && DiskKindOf(directory) != DiskKind::kNative) {
    watch.coverage = Coverage::kPartial;
  }
  watch.paths.insert(directory);
  return watch.coverage;
}

std::vector<ChangeEvents::Event> ChangeEvents::Take() {
  std::vector<Event> events;
  alignas(inotify_event) std::array<char, 16384> buffer;
  for (ssize_t size = 0; (size = read(events_, buffer.data(), buffer.size())) > 0;) {
    for (const char* at = buffer.data(); at < buffer.data() + size;) {
      const auto& raw = *reinterpret_cast<const inotify_event*>(at);
      at += sizeof raw + raw.len;
      // Where events were lost, that concerns every directory.
      auto [watch, end] = (raw.mask & IN_Q_OVERFLOW) != 0
                              ? std::pair(watches_.begin(), watches_.end())
                              : watches_.equal_range(raw.wd);
      for (; watch != end; ++watch) {
        for (const std::string& path : watch->second.paths) {
          events.push_back({path, raw.len > 0 ? raw.name : ""});
        }
      }
      if ((raw.mask & IN_IGNORED) != 0) watches_.erase(raw.wd);
    }
  }
  return events;
}

void ChangeEvents::SetAlarm(std::chrono::milliseconds delay) const {
  const itimerspec once{.it_interval = {}, .it_value = ToTimespec(delay.count() * kMillisecond)};
  timerfd_settime(alarm_, 0, &once, nullptr);
}

bool ChangeEvents::Wait(std::optional<std::chrono::milliseconds> longest) const {
  pollfd readable{either_, POLLIN, 0};
  return poll(&readable, 1, longest ? static_cast<int>(longest->count()) : -1) > 0;
}

}  // namespace wastefs::os
