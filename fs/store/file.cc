#include "fs/store/file.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>
#include <cstdlib>

#include "codec/io/error.h"
#include "fs/store/filesystem_kind.h"
#include "fs/store/folder.h"
#include "fs/system/errors.h"

namespace wastefs::store {
namespace {

bool IsAbsence(int code) { return code == ENOENT || code == ENOTDIR; }

timespec ToTimespec(const statx_timestamp& time) { return {time.tv_sec, time.tv_nsec}; }

// Sets errno where it gives nothing.
std::optional<Status> AskStatus(int descriptor, const char* path, int flags) {
  struct statx answer {};
  if (statx(descriptor, path, flags | AT_STATX_FORCE_SYNC, STATX_BASIC_STATS, &answer) != 0) {
    return std::nullopt;
  }
  Status status{};
  status.st_ino = answer.stx_ino;
  status.st_mode = answer.stx_mode;
  status.st_uid = answer.stx_uid;
  status.st_gid = answer.stx_gid;
  status.st_size = static_cast<off_t>(answer.stx_size);
  status.st_mtim = ToTimespec(answer.stx_mtime);
  status.st_ctim = ToTimespec(answer.stx_ctime);
  return status;
}

// An edit holds a lock, and so a descriptor, for each of its folders.
bool AllowMoreDescriptors() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur == limit.rlim_max) return false;
  limit.rlim_cur = limit.rlim_max;
  return setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

}  // namespace

std::optional<File> File::OpenIfPresent(const std::string& path, int flags, mode_t mode) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, mode);
  if (descriptor >= 0) return File(descriptor, path);
  if (errno == EMFILE && AllowMoreDescriptors()) return OpenIfPresent(path, flags, mode);
  if ((flags & O_CREAT) != 0) os::FailWithLastError(Parent(path), "create a file in this folder");
  if (IsAbsence(errno)) return std::nullopt;
  os::FailWithLastError(path, "open");
}

File File::Open(const std::string& path, int flags, mode_t mode) {
  std::optional<File> file = OpenIfPresent(path, flags, mode);
  if (!file) os::FailWithLastError(path, "open");
  return std::move(*file);
}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(path_, other.path_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

Status File::Examine() const {
  const std::optional<Status> status = AskStatus(descriptor_, "", AT_EMPTY_PATH);
  if (!status) os::FailWithLastError(path_, "examine");
  if (S_ISDIR(status->st_mode)) FailIn(path_, Code::kIsDirectory, "is a folder, not a file");
  if (!S_ISREG(status->st_mode)) FailIn(path_, Code::kInvalid, "is not a regular file");
  return *status;
}

Bytes File::Read(std::size_t offset, std::size_t size) const {
  Bytes bytes(size);
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = TEMP_FAILURE_RETRY(
        pread(descriptor_, &bytes[done], size - done, static_cast<off_t>(offset + done)));
    if (count < 0) os::FailWithLastError(path_, "read");
    if (count == 0) bytes.resize(size = done);
    done += static_cast<std::size_t>(count);
  }
  return bytes;
}

Bytes File::ReadWhole(const Status& status) const {
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size > kMaxFileSize) {
    FailIn(path_, Code::kTooLarge, "has {} bytes, and the limit is {} MiB", size,
           kMaxFileSize >> 20);
  }
  return Read(0, size);
}

bool File::HasWriter() const {
  // A writer that arrives during the lease raises a signal, and this one is ignored by default.
  fcntl(descriptor_, F_SETSIG, SIGURG);
  if (fcntl(descriptor_, F_SETLEASE, F_RDLCK) != 0) {
    // NFS and SMB refuse a lease in the same words whenever the server has not delegated the file.
    return errno == EAGAIN && FilesystemKindOf(path_) != FilesystemKind::kNetwork;
  }
  fcntl(descriptor_, F_SETLEASE, F_UNLCK);
  return false;
}

void File::Write(std::size_t offset, ByteView bytes) const {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count = TEMP_FAILURE_RETRY(
        pwrite(descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done)));
    if (count < 0) os::FailWithLastError(path_, "write");
    done += static_cast<std::size_t>(count);
  }
  sync_file_range(descriptor_, static_cast<off_t>(offset), 0, SYNC_FILE_RANGE_WRITE);
}

void File::Truncate(std::size_t size) const {
  if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0)
    os::FailWithLastError(path_, "truncate");
}

void File::Sync() const {
  // EINVAL: the filesystem has nothing to sync, as some say of a directory.
  if (fsync(descriptor_) != 0 && errno != EINVAL) os::FailWithLastError(path_, "write to the disk");
}

std::optional<Bytes> ReadIfPresent(const std::string& path) {
  const std::optional<File> file = File::OpenIfPresent(path, O_RDONLY);
  if (!file) return std::nullopt;
  return file->ReadWhole(file->Examine());
}

std::optional<Status> StatusIfPresent(const std::string& path) {
  if (std::optional<Status> status = AskStatus(AT_FDCWD, path.c_str(), 0)) return status;
  if (IsAbsence(errno)) return std::nullopt;
  os::FailWithLastError(path, "examine");
}

void RemoveIfPresent(const std::string& path) {
  if (unlink(path.c_str()) != 0 && !IsAbsence(errno)) os::FailWithLastError(path, "remove");
}

void SyncDirectory(const std::string& path) { File::Open(path, O_RDONLY | O_DIRECTORY).Sync(); }

bool DirectoryEntry::MayBeLink() const { return type == DT_LNK || type == DT_UNKNOWN; }

bool DirectoryEntry::LeadsToDirectory(const std::string& parent) const {
  if (!MayBeLink()) return type == DT_DIR;
  // Without asking its filesystem, which may be the very mount that this process serves.
  struct statx target {};
  return statx(AT_FDCWD, Join(parent, name).c_str(), AT_STATX_DONT_SYNC, STATX_TYPE, &target) ==
             0 &&
         S_ISDIR(target.stx_mode);
}

std::vector<DirectoryEntry> ReadDirectory(const std::string& path) {
  std::vector<DirectoryEntry> entries;
  const std::optional<File> directory = File::OpenIfPresent(path, O_RDONLY | O_DIRECTORY);
  if (!directory) return entries;
  alignas(dirent64) std::array<char, 8192> buffer;
  while (const ssize_t size = getdents64(directory->descriptor(), buffer.data(), buffer.size())) {
    if (size < 0 && errno == ENOENT) break;
    if (size < 0) os::FailWithLastError(path, "list");
    for (const char* at = buffer.data(); at < buffer.data() + size;) {
      const auto& raw = *reinterpret_cast<const dirent64*>(at);
      const std::string_view name = raw.d_name;
      if (name != "." && name != "..") entries.push_back({std::string(name), raw.d_type});
      at += raw.d_reclen;
    }
  }
  return entries;
}

std::optional<std::string> RealPath(const std::string& path) {
  std::array<char, PATH_MAX> resolved;
  if (realpath(path.c_str(), resolved.data()) != nullptr) return resolved.data();
  if (IsAbsence(errno)) return std::nullopt;
  os::FailWithLastError(path, "open");
}

std::string Join(std::string_view directory, std::string_view name) {
  std::string path(directory);
  if (!path.empty() && !name.empty() && path.back() != '/') path += '/';
  return path += name;
}

std::string Parent(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) return {};
  return std::string(path.substr(0, std::max<std::size_t>(slash, 1)));
}

std::string_view BaseName(std::string_view path) { return path.substr(path.rfind('/') + 1); }

bool IsWithin(std::string_view path, std::string_view directory) {
  return path.starts_with(directory) &&
         (path.size() == directory.size() || directory == "/" || path[directory.size()] == '/');
}

std::optional<std::vector<std::string_view>> SplitName(std::string_view name) {
  if (name.starts_with('/') || name.starts_with('\\')) return std::nullopt;
  std::vector<std::string_view> steps;
  while (!name.empty()) {
    const std::string_view step = name.substr(0, name.find_first_of("/\\"));
    if (step == ".." || step.find('\0') != std::string_view::npos) return std::nullopt;
    if (!step.empty() && step != ".") steps.push_back(step);
    name.remove_prefix(std::min(step.size() + 1, name.size()));
  }
  return steps;
}

}  // namespace wastefs::store
