#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "codec/io/bytes.h"
#include "codec/io/error.h"
#include "fs/system/clock.h"
#include "fs/system/file.h"

namespace wastefs::store {

// The hash of a file's bytes; nothing where there is no file.
using Version = std::optional<std::uint64_t>;

// The longest that a timestamp stands still: FAT's two seconds, and a tick of the kernel.
inline constexpr os::Time kLongestTick = 2020 * os::kMillisecond;

// These refuse a file above kMaxFileSize.
Bytes ReadWhole(const os::File& file, const os::Status& status);
std::optional<Bytes> ReadIfPresent(const std::string& path);

Version VersionOf(const std::optional<Bytes>& bytes);
Version VersionAt(const std::string& path);

// Whether a file was written after `time`, or so shortly before that its timestamps cannot tell.
bool MayBeNewerThan(const os::Status& status, os::Time time);

// What a file was like when it was looked at.
struct FileStamp {
  os::Status status{};
  bool is_fresh =
      false;  // A rewrite in the same tick of the clock would leave the status as it is.
  bool has_steady_identity = false;
  Version version{};  // Only of a file that was read whole.

  bool HasStatus(const os::Status& other) const;
  bool Matches(const std::string& path) const;
};

// These throw kChanged and kBusy.
[[noreturn]] void FailAsChanged(const std::string& path);
[[noreturn]] void FailAsBeingWritten(const std::string& path);

// For work that may fail without harm, because it is tried again later.
template <class Work>
void TryTo(Work work) {
  try {
    work();
  } catch (const Error&) {
  }
}

}  // namespace wastefs::store
