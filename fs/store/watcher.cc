#include "fs/store/watcher.h"

#include <chrono>
#include <utility>

#include "codec/io/path.h"
#include "fs/store/commit_files.h"
#include "fs/system/file.h"

namespace wastefs::store {
namespace {

using Coverage = os::ChangeEvents::Coverage;

constexpr std::chrono::milliseconds kIdlePause(500);
// After a change, since the rest of the save is about to follow.
constexpr std::chrono::milliseconds kBusyPause(40);

}  // namespace

void Watcher::StartPolling() {
  if (!std::exchange(is_polling_, true)) events_.SetAlarm(kIdlePause);
}

void Watcher::Add(const std::string& directory) {
  const std::lock_guard lock(mutex_);
  directories_.insert(directory);
  if (events_.Add(directory, /*with_content=*/true) != Coverage::kPartial) return;
  poller_.AddDirectory(directory);
  StartPolling();
}

void Watcher::AddPath(const std::string& path) {
  const std::lock_guard lock(mutex_);
  const bool is_file = os::StatusIfPresent(path).value_or(os::Status()).kind == os::FileKind::kFile;
  Coverage nearest = Coverage::kAbsent;
  for (std::string step = path; step.size() > 1; step = ParentPath(step)) {
    paths_.insert(step);
    const Coverage coverage = events_.Add(ParentPath(step), is_file && step == path);
    if (nearest == Coverage::kAbsent) nearest = coverage;
  }
  if (nearest != Coverage::kPartial) return;
  poller_.AddFile(path);
  StartPolling();
}

void Watcher::WillRead(const std::string& file) {
  const std::lock_guard lock(mutex_);
  if (poller_.HasDirectory(ParentPath(file))) poller_.AddFile(file);
}

void Watcher::HasCommitted(const std::string& file, Version version) {
  const std::lock_guard lock(mutex_);
  committed_[file] = version;
  poller_.LookAtAllOf(ParentPath(file));
}

bool Watcher::IsOwnCommit(const std::string& path) const {
  const auto found = committed_.find(path);
  bool is_own = false;
  if (found != committed_.end()) TryTo([&] { is_own = VersionAt(path) == found->second; });
  return is_own;
}

std::vector<std::string> Watcher::TakeChangedPaths() {
  const std::lock_guard lock(mutex_);
  std::set<std::string> changed = poller_.TakeChangedPaths();
  for (const os::ChangeEvents::Event& event : events_.Take()) {
    const std::string path = JoinPath(event.directory, event.name);
    if (directories_.contains(event.directory) || paths_.contains(path)) changed.insert(path);
  }
  std::erase_if(changed, [&](const std::string& path) {
    return ParseCommitFile(BaseName(path)) || IsOwnCommit(path);
  });
  committed_.clear();
  if (is_polling_) events_.SetAlarm(changed.empty() ? kIdlePause : kBusyPause);
  return {changed.begin(), changed.end()};
}

}  // namespace wastefs::store
