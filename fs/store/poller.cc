#include "fs/store/poller.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "fs/store/scratch_name.h"

namespace wastefs::store {
namespace {

// Shared among the directories, each of which gets at least one.
constexpr std::size_t kTurnsInARound = 64;

std::set<std::string> NamesIn(const std::string& directory) {
  std::set<std::string> names;
  TryTo([&] {
    for (DirectoryEntry& entry : ReadDirectory(directory)) {
      if (!ParseScratchName(entry.name)) names.insert(std::move(entry.name));
    }
  });
  return names;
}

}  // namespace

// What cannot be examined, as on a drive that has gone away, counts as absent.
Poller::Sight Poller::Look(const std::string& path, std::optional<std::int64_t> unsure_until) {
  Sight sight;
  const std::int64_t now = Now();
  TryTo([&] {
    const std::optional<Status> status = StatusIfPresent(path);
    if (!status) return;
    // Timed by our clock, since the disk's may be hours ahead.
    sight.unsure_until =
        unsure_until.value_or(MayBeNewerThan(*status, now) ? now + kLongestTick : 0);
    sight.stamp = Stamp{*status, now < sight.unsure_until};
    if (sight.stamp->is_fresh && S_ISREG(status->st_mode)) {
      sight.stamp->hash = VersionOf(ReadIfPresent(path));
    }
  });
  return sight;
}

// Whether it has changed.
bool Poller::Update(const std::string& path, Sight& sight) {
  const std::optional<Stamp> old = sight.stamp;
  bool is_same = !old;
  TryTo([&] { is_same = old ? old->Matches(path) : !StatusIfPresent(path); });
  if (!is_same) {
    sight = Look(path, Now() + kLongestTick);
  } else if (old && old->is_fresh) {
    sight = Look(path, sight.unsure_until);
    is_same = sight.stamp && old->HasStatus(sight.stamp->status) &&
              (!sight.stamp->hash || sight.stamp->hash == old->hash);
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
  Directory& directory = DirectoryAt(Parent(path));
  if (directory.files.contains(path)) return;
  directory.files.emplace(path, Look(path));
  directory.order.push_back(path);
}

void Poller::Expect(const std::string& path, Version version) {
  const auto found = directories_.find(Parent(path));
  if (found == directories_.end()) return;
  expected_[path] = version;
  found->second.own.stamp.reset();  // So that the next round looks at all of it.
}

bool Poller::IsExpected(const std::string& path) const {
  const auto found = expected_.find(path);
  bool is_expected = false;
  if (found != expected_.end()) {
    TryTo([&] { is_expected = VersionOf(ReadIfPresent(path)) == found->second; });
  }
  return is_expected;
}

void Poller::Poll(const std::string& path, Directory& directory,
                  std::set<std::string>& changed) const {
  const auto has_changed = [&](const std::string& file) {
    Sight& sight = directory.files.at(file);
    const auto is_directory = [&] { return sight.stamp && S_ISDIR(sight.stamp->status.st_mode); };
    const bool was_directory = is_directory();
    // A directory's own entry tells what happens inside it.
    if (!Update(file, sight) || (was_directory && is_directory())) return false;
    changed.insert(file);
    return true;
  };
  const std::vector<std::string>& order = directory.order;
  bool is_stirring = directory.own.stamp && directory.own.stamp->is_fresh;
  is_stirring |= Update(path, directory.own);
  is_stirring = is_stirring || (!order.empty() && has_changed(order.front()));
  // The names have the first file's turn, for filesystems that keep no time for a directory.
  bool lists = order.empty();
  const std::size_t turns = std::max<std::size_t>(1, kTurnsInARound / directories_.size());
  for (std::size_t i = 0; i < std::min(turns, order.size()) && !is_stirring; ++i) {
    directory.turn = (directory.turn + 1) % order.size();
    lists = lists || directory.turn == 0;
    is_stirring = directory.turn != 0 && has_changed(order[directory.turn]);
  }
  if (is_stirring) std::ranges::for_each(order, has_changed);
  if (!directory.names || !(lists || is_stirring)) return;
  const std::set<std::string> old_names = std::exchange(*directory.names, NamesIn(path));
  std::vector<std::string> names;
  std::ranges::set_symmetric_difference(old_names, *directory.names, std::back_inserter(names));
  for (const std::string& name : names) changed.insert(Join(path, name));
}

std::set<std::string> Poller::TakeChangedPaths() {
  std::set<std::string> changed;
  for (auto& [path, directory] : directories_) Poll(path, directory, changed);
  std::erase_if(changed, [&](const std::string& path) { return IsExpected(path); });
  expected_.clear();
  return changed;
}

}  // namespace wastefs::store
