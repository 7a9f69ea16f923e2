#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "fs/store/file.h"

namespace wastefs::store {

inline constexpr std::int64_t kMillisecond = 1'000'000;
// The longest that a timestamp stands still: FAT's two seconds, and a tick of the kernel.
inline constexpr std::int64_t kLongestTick = 2020 * kMillisecond;

// Nanoseconds since 1970.
std::int64_t Now();

// Whether a file was written after `time`, or so shortly before that its timestamps cannot tell.
bool MayBeNewerThan(const Status& status, std::int64_t time);

// What a file was like when it was looked at.
struct Stamp {
  Status status{};
  // A rewrite in the same tick of the clock would leave the status as it is.
  bool is_fresh = false;
  bool has_steady_inode = false;
  std::optional<std::uint64_t> hash{};  // Only of a file that was read whole.

  bool HasStatus(const Status& other) const;
  bool Matches(const std::string& path) const;
};

// Throws kChanged.
[[noreturn]] void FailAsChanged(const std::string& path);

}  // namespace wastefs::store
