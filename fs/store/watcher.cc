#include "fs/store/watcher.h"

#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <array>

#include "codec/io/error.h"
#include "fs/store/file.h"
#include "fs/store/filesystem_kind.h"
#include "fs/store/scratch_name.h"
#include "fs/system/errors.h"

namespace wastefs::store {
namespace {

constexpr std::uint32_t kNameEvents = IN_CREATE | IN_DELETE | IN_MOVE;
constexpr std::uint32_t kContentEvents = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB;

constexpr long kIdlePollMilliseconds = 500;
// After a change, since the rest of the save is about to follow.
constexpr long kBusyPollMilliseconds = 40;

// EBADF: there was no inotify instance left.
bool IsOutOfWatches(int code) { return code == ENOSPC || code == ENOMEM || code == EBADF; }

std::string_view NameIn(const inotify_event& event) { return event.len > 0 ? event.name : ""; }

template <class Visit>
void ForEachEvent(int descriptor, Visit visit) {
  alignas(inotify_event) std::array<char, 16384> buffer;
  for (ssize_t size = 0; (size = read(descriptor, buffer.data(), buffer.size())) > 0;) {
    for (const char* at = buffer.data(); at < buffer.data() + size;) {
      const auto& event = *reinterpret_cast<const inotify_event*>(at);
      visit(event);
      at += sizeof event + event.len;
    }
  }
}

}  // namespace

Watcher::Watcher()
    : descriptor_(epoll_create1(EPOLL_CLOEXEC)),
      timer_(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC)),
      inotify_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  for (const int source : {timer_, inotify_}) {
    epoll_event readable{.events = EPOLLIN, .data = {}};
    if (epoll_ctl(descriptor_, EPOLL_CTL_ADD, source, &readable) != 0 && source == timer_) {
      os::FailWithLastError("epoll", "watch for saves");
    }
  }
}

Watcher::~Watcher() {
  for (const int descriptor : {descriptor_, timer_, inotify_}) {
    if (descriptor >= 0) close(descriptor);
  }
}

void Watcher::PollIn(long milliseconds) {
  const itimerspec once{.it_interval = {}, .it_value = {0, milliseconds * 1'000'000}};
  timerfd_settime(timer_, 0, &once, nullptr);
  is_polling_ = true;
}

Watcher::Watch* Watcher::Start(const std::string& directory, std::uint32_t events) {
  const int watch = inotify_add_watch(inotify_, directory.c_str(),
                                      events | IN_MASK_ADD | IN_ONLYDIR | IN_EXCL_UNLINK);
  if (watch < 0) return nullptr;
  const auto [found, is_new] = watches_.try_emplace(watch);
  if (is_new) found->second.is_reliable = FilesystemKindOf(directory) == FilesystemKind::kNative;
  return &found->second;
}

void Watcher::Add(const std::string& directory) {
  const std::lock_guard lock(mutex_);
  Watch* const watch = Start(directory, kNameEvents | kContentEvents);
  if (watch != nullptr) watch->whole.insert(directory);
  if (watch != nullptr ? watch->is_reliable : !IsOutOfWatches(errno)) return;
  poller_.AddDirectory(directory);
  if (!is_polling_) PollIn(kIdlePollMilliseconds);
}

void Watcher::AddPath(const std::string& path) {
  const std::lock_guard lock(mutex_);
  const std::optional<Status> status = StatusIfPresent(path);
  std::uint32_t events = kNameEvents | (status && S_ISREG(status->st_mode) ? kContentEvents : 0);
  // The nearest directory that exists decides.
  std::optional<bool> needs_polling;
  for (std::string step = path; step.size() > 1; step = Parent(step)) {
    if (Watch* watch = Start(Parent(step), events)) {
      watch->entries.emplace(BaseName(step), step);
      needs_polling = needs_polling.value_or(!watch->is_reliable);
    } else if (IsOutOfWatches(errno)) {
      needs_polling = true;
    }
    events = kNameEvents;
  }
  if (!needs_polling.value_or(false)) return;
  poller_.AddFile(path);
  if (!is_polling_) PollIn(kIdlePollMilliseconds);
}

void Watcher::WillRead(const std::string& file) {
  const std::lock_guard lock(mutex_);
  if (poller_.HasDirectory(Parent(file))) poller_.AddFile(file);
}

void Watcher::HasCommitted(const std::string& file, Version version) {
  const std::lock_guard lock(mutex_);
  poller_.Expect(file, version);
}

std::vector<std::string> Watcher::PathsOf(const inotify_event& event) {
  std::vector<std::string> paths;
  if ((event.mask & IN_Q_OVERFLOW) != 0) {
    for (const auto& [number, watch] : watches_) {
      paths.insert(paths.end(), watch.whole.begin(), watch.whole.end());
    }
  }
  const auto found = watches_.find(event.wd);
  if (found == watches_.end()) return paths;
  const std::string name(NameIn(event));
  const Watch& watch = found->second;
  for (const std::string& directory : watch.whole) paths.push_back(Join(directory, name));
  for (auto entry = watch.entries.lower_bound({name, ""});
       entry != watch.entries.end() && entry->first == name; ++entry) {
    paths.push_back(entry->second);
  }
  if ((event.mask & IN_IGNORED) != 0) watches_.erase(found);
  return paths;
}

std::vector<std::string> Watcher::TakeChangedPaths() {
  const std::lock_guard lock(mutex_);
  std::set<std::string> changed = TakeEvents();
  if (is_polling_) {
    // A commit in steps links or copies, and those events do not say whose they are.
    std::erase_if(changed, [&](const std::string& path) { return poller_.IsExpected(path); });
    changed.merge(poller_.TakeChangedPaths());
    PollIn(changed.empty() ? kIdlePollMilliseconds : kBusyPollMilliseconds);
  }
  return {changed.begin(), changed.end()};
}

std::set<std::string> Watcher::TakeEvents() {
  // A commit only ever renames to and from its temporary names, which tell whose commit it is.
  // The two events of a rename share a cookie; other events have none.
  std::map<std::uint32_t, std::set<std::string>> by_cookie;
  std::set<std::uint32_t> own_renames;
  ForEachEvent(inotify_, [&](const inotify_event& event) {
    if (const std::optional<ScratchName> scratch = ParseScratchName(NameIn(event))) {
      if (event.cookie != 0 && scratch->id.process == ThisProcess())
        own_renames.insert(event.cookie);
      return;
    }
    for (std::string& path : PathsOf(event)) by_cookie[event.cookie].insert(std::move(path));
  });
  std::set<std::string> changed;
  for (auto& [cookie, paths] : by_cookie) {
    if (!own_renames.contains(cookie)) changed.merge(paths);
  }
  return changed;
}

}  // namespace wastefs::store
