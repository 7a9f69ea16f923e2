#include "fs/store/poller.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "codec/io/path.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"

namespace wastefs::store {
namespace {

// Shared among the directories, each of which gets at least one.
constexpr std::size_t kTurnsInARound = 64;

std::set<std::string> NamesIn(const std::string& directory) {
  std::set<std::string> names;
  TryTo([&] {
    for (os::DirectoryEntry& entry : os::ReadDirectory(directory))
      names.insert(std::move(entry.name));
  });
  return names;
}

}  // namespace

// What cannot be examined, as on a drive that has gone away, counts as absent.
Poller::Observation Poller::Look(const std::string& path, std::optional<os::Time> unsure_until) {
  Observation seen;
  const os::Time now = os::Now();
  TryTo([&] {
    const std::optional<os::Status> status = os::StatusIfPresent(path);
    if (!status) return;
    // Timed by our clock, since the disk's may be hours ahead.
    seen.unsure_until =
        unsure_until.value_or(MayBeNewerThan(*status, now) ? now + kLongestTick : 0);
    seen.stamp = FileStamp{*status, now < seen.unsure_until};
    if (seen.stamp->is_fresh && status->kind == os::FileKind::kFile) {
      seen.stamp->version = VersionAt(path);
    }
  });
  return seen;
}

// Whether it has changed.
bool Poller::Update(const std::string& path, Observation& seen) {
  const std::optional<FileStamp> old = seen.stamp;
  bool is_same = !old;
  TryTo([&] { is_same = old ? old->Matches(path) : !os::Exists(path); });
  if (!is_same) {
    seen = Look(path, os::Now() + kLongestTick);
  } else if (old && old->is_fresh) {
    seen = Look(path, seen.unsure_until);
    is_same = seen.stamp && old->HasStatus(seen.stamp->status) &&
              (!seen.stamp->version || seen.stamp->version == old->version);
  }
  return !is_same;
}

Poller::Directory& Poller::DirectoryAt(const std::string& path) {
  const auto [found, is_new] = directories_.try_emplace(path);
  if (is_new) found->second.own = Look(path);
  return found->second;
}

void Poller::AddDirectory(const std::string& path) {
  Directory& directory = DirectoryAt(path);
  if (!directory.names) directory.names = NamesIn(path);
}

void Poller::AddFile(const std::string& path) {
  Directory& directory = DirectoryAt(ParentPath(path));
  if (directory.files.contains(path)) return;
  directory.files.emplace(path, Look(path));
  directory.order.push_back(path);
}

void Poller::LookAtAllOf(const std::string& directory) {
  if (HasDirectory(directory)) directories_.at(directory).own.stamp.reset();
}

void Poller::Poll(const std::string& path, Directory& directory,
                  std::set<std::string>& changed) const {
  const auto has_changed = [&](const std::string& file) {
    Observation& seen = directory.files.at(file);
    const auto is_directory = [&] {
      return seen.stamp && seen.stamp->status.kind == os::FileKind::kDirectory;
    };
    const bool was_directory = is_directory();
    // A directory's own entry tells what happens inside it.
    if (!Update(file, seen) || (was_directory && is_directory())) return false;
    changed.insert(file);
    return true;
  };
  const std::vector<std::string>& order = directory.order;
  bool is_changing = directory.own.stamp && directory.own.stamp->is_fresh;
  is_changing |= Update(path, directory.own);
  is_changing = is_changing || (!order.empty() && has_changed(order.front()));
  // The names have the first file's turn, for filesystems that keep no time for a directory.
  bool lists = order.empty();
  const std::size_t turns = std::max<std::size_t>(1, kTurnsInARound / directories_.size());
  for (std::size_t i = 0; i < std::min(turns, order.size()) && !is_changing; ++i) {
    directory.turn = (directory.turn + 1) % order.size();
    lists = lists || directory.turn == 0;
    is_changing = directory.turn != 0 && has_changed(order[directory.turn]);
  }
  if (is_changing) std::ranges::for_each(order, has_changed);
  if (!directory.names || !(lists || is_changing)) return;
  const std::set<std::string> old_names = std::exchange(*directory.names, NamesIn(path));
  std::vector<std::string> names;
  std::ranges::set_symmetric_difference(old_names, *directory.names, std::back_inserter(names));
  for (const std::string& name : names) changed.insert(JoinPath(path, name));
}

std::set<std::string> Poller::TakeChangedPaths() {
  std::set<std::string> changed;
  for (auto& [path, directory] : directories_) Poll(path, directory, changed);
  return changed;
}

}  // namespace wastefs::store
