#include "fs/store/stamp.h"

#include <ctime>

#include "codec/io/error.h"

namespace wastefs::store {
namespace {

constexpr std::int64_t kSecond = 1'000'000'000;
constexpr std::int64_t kKernelTick = kSecond / 50;

std::int64_t Nanoseconds(timespec time) {
  // Unsigned, so that a date centuries away wraps instead of overflowing.
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * kSecond +
                                   static_cast<std::uint64_t>(time.tv_nsec));
}

}  // namespace

std::int64_t Now() {
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  return Nanoseconds(now);
}

bool MayBeNewerThan(const Status& status, std::int64_t time) {
  return Nanoseconds(status.st_ctim) >=
         time - (status.st_ctim.tv_nsec == 0 ? kLongestTick : kKernelTick);
}

bool Stamp::HasStatus(const Status& other) const {
  return (!has_steady_inode || status.st_ino == other.st_ino) && status.st_size == other.st_size &&
         Nanoseconds(status.st_mtim) == Nanoseconds(other.st_mtim) &&
         Nanoseconds(status.st_ctim) == Nanoseconds(other.st_ctim);
}

bool Stamp::Matches(const std::string& path) const {
  const std::optional<Status> now = StatusIfPresent(path);
  if (!now || !HasStatus(*now)) return false;
  if (!is_fresh || !hash) return true;
  const std::optional<Bytes> bytes = ReadIfPresent(path);
  return bytes && Hash(*bytes) == *hash;
}

void FailAsChanged(const std::string& path) {
  FailIn(path, Code::kChanged, "another program changed it in the meantime; try again");
}

}  // namespace wastefs::store
