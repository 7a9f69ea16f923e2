#include "fs/store/watcher.h"

#include <algorithm>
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
constexpr std::chrono::milliseconds kAtOnce(1);
constexpr std::chrono::hours kHardlyEver(24);

// With more, listing the directory is quicker than looking at each.
constexpr std::size_t kMostTouchedNames = 16;

}  // namespace

void Watcher::StartPolling() {
  if (!std::exchange(is_polling_, true)) events_.SetAlarm(kIdlePause);
}

std::shared_ptr<const DirectoryNames> Watcher::List(const std::string& directory) {
  const std::lock_guard lock(mutex_);
  Listed& listed = directories_[directory];
  const std::uint64_t identity = os::StatusIfPresent(directory).value_or(os::Status()).identity;
  const Coverage coverage = events_.Add(directory, /*with_content=*/true);
  if (coverage == Coverage::kPartial) {
    poller_.AddDirectory(directory);
    StartPolling();
  }
  if (listed.names) {
    TakeEvents();
    // Whoever waits for those events must still wake.
    if (!changed_.empty()) events_.SetAlarm(kAtOnce);
  }
  Listed old = std::exchange(listed, {});
  const auto is_right = [&](const std::string& name) { return old.names->IsRightAbout(name); };
  if (!old.names || coverage != Coverage::kComplete || old.identity != identity ||
      !std::ranges::all_of(old.touched, is_right)) {
    old.names = std::make_shared<DirectoryNames>(directory);
  }
  if (coverage == Coverage::kComplete && !old.names->has_commit_files()) {
    listed = {old.names, identity};
  }
  return old.names;
}

void Watcher::TakeEvents() {
  for (const os::ChangeEvents::Event& event : events_.Take()) {
    const std::string path = JoinPath(event.directory, event.name);
    const auto known = directories_.find(event.directory);
    if (known != directories_.end() || paths_.contains(path)) changed_.insert(path);
    if (known == directories_.end()) continue;
    Listed& listed = known->second;
    listed.touched.insert(event.name);
    if (event.name.empty() || listed.touched.size() > kMostTouchedNames) listed = {};
  }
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
  changed_.merge(poller_.TakeChangedPaths());
  TakeEvents();
  std::set<std::string> changed = std::exchange(changed_, {});
  std::erase_if(changed, [&](const std::string& path) {
    return ParseCommitFile(BaseName(path)) || IsOwnCommit(path);
  });
  committed_.clear();
  const std::chrono::milliseconds pause = changed.empty() ? kIdlePause : kBusyPause;
  events_.SetAlarm(is_polling_ ? pause : kHardlyEver);
  return {changed.begin(), changed.end()};
}

}  // namespace wastefs::store
