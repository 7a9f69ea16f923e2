// What is the same on every system. The rest is in linux/ and windows/.
#include <algorithm>
#include <thread>

#include "fs/system/clock.h"
#include "fs/system/disk.h"
#include "fs/system/errors.h"
#include "fs/system/file.h"

namespace wastefs::os {

Time Now() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

Time ToTime(timespec time) {
  return std::clamp<Time>(time.tv_sec, 0, INT64_MAX / kSecond - 1) * kSecond + time.tv_nsec;
}

timespec ToTimespec(Time time) { return {time / kSecond, static_cast<long>(time % kSecond)}; }

void Sleep(std::chrono::milliseconds duration) { std::this_thread::sleep_for(duration); }

File File::Open(const std::string& path, Mode mode) {
  std::optional<File> file = OpenIfPresent(path, mode);
  if (!file) FailWithLastError(path, "open");
  return *std::move(file);
}

Status File::Examine() const {
  const Status status = AskStatus();
  if (status.kind == FileKind::kDirectory)
    FailIn(path_, Code::kIsDirectory, "is a folder, not a file");
  if (status.kind != FileKind::kFile) FailIn(path_, Code::kInvalid, "is not a regular file");
  return status;
}

std::string RealPath(const std::string& path) {
  std::optional<std::string> real = RealPathIfPresent(path);
  if (!real) FailWithLastError(path, "open");
  return *std::move(real);
}

}  // namespace wastefs::os
