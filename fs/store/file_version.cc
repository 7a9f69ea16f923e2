#include "fs/store/file_version.h"

#include "fs/store/folder.h"

namespace wastefs::store {

Bytes ReadWhole(const os::File& file, const os::Status& status) {
  if (status.size > kMaxFileSize) {
    FailIn(file.path(), Code::kTooLarge, "has {} bytes, and the limit is {} MiB", status.size,
           kMaxFileSize >> 20);
  }
  return file.Read(0, status.size);
}

std::optional<Bytes> ReadIfPresent(const std::string& path) {
  const std::optional<os::File> file = os::File::OpenIfPresent(path);
  if (!file) return std::nullopt;
  return ReadWhole(*file, file->Examine());
}

Version VersionOf(const std::optional<Bytes>& bytes) {
  return bytes ? Version(Hash(*bytes)) : std::nullopt;
}

Version VersionAt(const std::string& path) { return VersionOf(ReadIfPresent(path)); }

bool MayBeNewerThan(const os::Status& status, os::Time time) {
  constexpr os::Time kKernelTick = 20 * os::kMillisecond;
  const bool counts_whole_seconds = status.changed % os::kSecond == 0;
  return status.changed >= time - (counts_whole_seconds ? kLongestTick : kKernelTick);
}

bool FileStamp::HasStatus(const os::Status& other) const {
  return (!has_steady_identity || status.identity == other.identity) && status.size == other.size &&
         status.modified == other.modified && status.changed == other.changed;
}

bool FileStamp::Matches(const std::string& path) const {
  const std::optional<os::Status> now = os::StatusIfPresent(path);
  return now && HasStatus(*now) && (!is_fresh || !version || VersionAt(path) == version);
}

void FailAsChanged(const std::string& path) {
  FailIn(path, Code::kChanged, "another program changed it in the meantime; try again");
}

void FailAsBeingWritten(const std::string& path) {
  FailIn(path, Code::kBusy, "another program is writing it; try again when the game has saved");
}

}  // namespace wastefs::store
