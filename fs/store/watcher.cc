#include "fs/store/watcher.h"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>

#include "codec/io/error.h"
#include "fs/store/file.h"
#include "fs/store/scratch_name.h"

namespace wastefs::store {
namespace {

constexpr std::uint32_t kNameEvents = IN_CREATE | IN_DELETE | IN_MOVE;
constexpr std::uint32_t kContentEvents = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB;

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

Watcher::Watcher() : descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  if (descriptor_ < 0) FailWithErrno("inotify", "watch for saves (fs.inotify.max_user_instances)");
}

Watcher::~Watcher() { close(descriptor_); }

Watcher::Watch* Watcher::Start(const std::string& directory, std::uint32_t events) {
  const int watch = inotify_add_watch(descriptor_, directory.c_str(),
                                      events | IN_MASK_ADD | IN_ONLYDIR | IN_EXCL_UNLINK);
  if (watch >= 0) return &watches_[watch];
  if (errno == ENOSPC) FailWithErrno(directory, "watch for saves (fs.inotify.max_user_watches)");
  return nullptr;
}

void Watcher::Add(const std::string& directory) {
  const std::lock_guard lock(mutex_);
  if (Watch* watch = Start(directory, kNameEvents | kContentEvents)) watch->whole.insert(directory);
}

void Watcher::AddPath(const std::string& path) {
  const std::lock_guard lock(mutex_);
  const std::optional<Status> status = StatusIfPresent(path);
  std::uint32_t events = kNameEvents | (status && S_ISREG(status->st_mode) ? kContentEvents : 0);
  for (std::string step = path; step.size() > 1; step = Parent(step)) {
    if (Watch* watch = Start(Parent(step), events)) watch->entries.emplace(BaseName(step), step);
    events = kNameEvents;
  }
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
  // A commit only ever renames to and from its temporary names, which tell whose commit it is.
  // The two events of a rename share a cookie; other events have none.
  std::map<std::uint32_t, std::set<std::string>> by_cookie;
  std::set<std::uint32_t> own_renames;
  ForEachEvent(descriptor_, [&](const inotify_event& event) {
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
  return {changed.begin(), changed.end()};
}

}  // namespace wastefs::store
