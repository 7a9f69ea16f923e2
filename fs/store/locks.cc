#include "fs/store/locks.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>

#include "codec/io/error.h"
#include "fs/system/errors.h"

namespace wastefs::store {
namespace {

bool Flock(const File& folder, int operation) {
  if (TEMP_FAILURE_RETRY(flock(folder.descriptor(), operation)) == 0) return true;
  if (errno != EWOULDBLOCK) os::FailWithLastError(folder.path(), "lock");
  return false;
}

}  // namespace

bool Locks::Order::operator()(const std::string& left, const std::string& right) const {
  const auto left_depth = std::ranges::count(left, '/');
  const auto right_depth = std::ranges::count(right, '/');
  return left_depth != right_depth ? left_depth > right_depth : left < right;
}

bool Locks::TryTake(const std::string& folder) {
  if (held_.contains(folder)) return true;
  File file = File::Open(folder, O_RDONLY | O_DIRECTORY);
  if (!Flock(file, LOCK_EX | LOCK_NB)) return false;
  held_.emplace(folder, std::move(file));
  return true;
}

void Locks::Take(const std::string& folder) {
  if (TryTake(folder)) return;
  const auto first = held_.emplace(folder, File::Open(folder, O_RDONLY | O_DIRECTORY)).first;
  for (auto later = first; later != held_.end(); ++later) Flock(later->second, LOCK_UN);
  for (auto later = first; later != held_.end(); ++later) Flock(later->second, LOCK_EX);
}

}  // namespace wastefs::store
