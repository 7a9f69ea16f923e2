#include "fs/store/locks.h"

#include <algorithm>
#include <utility>

namespace wastefs::store {

bool Locks::Order::operator()(const std::string& left, const std::string& right) const {
  const auto left_depth = std::ranges::count(left, '/');
  const auto right_depth = std::ranges::count(right, '/');
  return left_depth != right_depth ? left_depth > right_depth : left < right;
}

bool Locks::TryTake(const std::string& folder) {
  if (held_.contains(folder)) return true;
  os::FolderLock lock(folder);
  return lock.TryLock() && held_.emplace(folder, std::move(lock)).second;
}

void Locks::Take(const std::string& folder) {
  if (TryTake(folder)) return;
  const auto first = held_.emplace(folder, os::FolderLock(folder)).first;
  for (auto later = first; later != held_.end(); ++later) later->second.Unlock();
  for (auto later = first; later != held_.end(); ++later) later->second.Lock();
}

}  // namespace wastefs::store
