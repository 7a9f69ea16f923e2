#include "fs/system/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <memory>

#include "codec/io/path.h"
#include "fs/system/disk.h"
#include "fs/system/errors.h"

namespace wastefs::os {
namespace {

// Sets errno where it gives nothing.
std::optional<Status> StatusAt(int descriptor, const char* path, int flags) {
  struct statx answer {};
  if (statx(descriptor, path, flags | AT_STATX_FORCE_SYNC, STATX_BASIC_STATS, &answer) != 0) {
    return std::nullopt;
  }
  Status status{.size = answer.stx_size,
                .modified = ToTime({answer.stx_mtime.tv_sec, answer.stx_mtime.tv_nsec}),
                .changed = ToTime({answer.stx_ctime.tv_sec, answer.stx_ctime.tv_nsec}),
                .identity = answer.stx_ino,
                .permissions = {answer.stx_mode & 07777U, answer.stx_uid, answer.stx_gid}};
  if (S_ISREG(answer.stx_mode)) status.kind = FileKind::kFile;
  if (S_ISDIR(answer.stx_mode)) status.kind = FileKind::kDirectory;
  return status;
}

// An edit holds a lock, and so a descriptor, for each of its folders.
bool AllowMoreDescriptors() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur == limit.rlim_max) return false;
  limit.rlim_cur = limit.rlim_max;
  return setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

// One call for all the fresh pages of a save is faster than a fault for each.
Bytes NewBuffer(std::size_t size) {
  constexpr std::size_t kPageSize = 4096;
  constexpr int kPopulateForWriting = 23;  // Older headers lack it, and older kernels refuse it.
  Bytes bytes;
  bytes.reserve(size);
  void* pages = bytes.data();
  std::size_t rest = size;
  if (std::align(kPageSize, 8 * kPageSize, pages, rest)) madvise(pages, rest, kPopulateForWriting);
  bytes.resize(size);
  return bytes;
}

bool Flock(int descriptor, const std::string& path, int operation) {
  if (TEMP_FAILURE_RETRY(flock(descriptor, operation)) == 0) return true;
  if (errno != EWOULDBLOCK) FailWithLastError(path, "lock");
  return false;
}

}  // namespace

std::optional<Status> StatusIfPresent(const std::string& path) {
  const std::optional<Status> status = StatusAt(AT_FDCWD, path.c_str(), 0);
  if (!status) FailUnlessAbsent(path, "examine");
  return status;
}

std::optional<File> File::OpenIfPresent(const std::string& path, Mode mode) {
  const bool creates = mode == Mode::kCreate || mode == Mode::kCreatePrivate;
  const int flags = (mode == Mode::kRead ? O_RDONLY : O_RDWR | O_APPEND) |
                    (mode == Mode::kAppendOrCreate ? O_CREAT : 0) |
                    (creates ? O_CREAT | O_EXCL : 0) | O_CLOEXEC | O_NONBLOCK | O_NOCTTY;
  const int descriptor = open(path.c_str(), flags, mode == Mode::kCreate ? 0666 : 0600);
  if (descriptor >= 0) {
    File file(descriptor, path);
    if (mode == Mode::kCreate) file.InheritOwner();
    return file;
  }
  if (errno == EMFILE && AllowMoreDescriptors()) return OpenIfPresent(path, mode);
  if (creates) FailWithLastError(ParentPath(path), "create a file in this folder");
  FailUnlessAbsent(path, "open");
  return std::nullopt;
}

File::~File() {
  if (handle_ >= 0) close(handle_);
}

Status File::AskStatus() const {
  const std::optional<Status> status = StatusAt(handle_, "", AT_EMPTY_PATH);
  if (!status) FailWithLastError(path_, "examine");
  return *status;
}

Bytes File::Read(std::size_t offset, std::size_t size) const {
  Bytes bytes = NewBuffer(size);
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = TEMP_FAILURE_RETRY(
        pread(handle_, &bytes[done], size - done, static_cast<off_t>(offset + done)));
    if (count < 0) FailWithLastError(path_, "read");
    if (count == 0) bytes.resize(size = done);
    done += static_cast<std::size_t>(count);
  }
  return bytes;
}

bool File::HasWriter() const {
  // A writer that arrives during the lease raises a signal, and this one is ignored by default.
  fcntl(handle_, F_SETSIG, SIGURG);
  if (fcntl(handle_, F_SETLEASE, F_RDLCK) != 0) {
    // NFS and SMB refuse a lease in the same words whenever the server has not delegated the file.
    return errno == EAGAIN && DiskKindOf(path_) != DiskKind::kNetwork;
  }
  fcntl(handle_, F_SETLEASE, F_UNLCK);
  return false;
}

void File::Append(ByteView bytes) const {
  AppendLazily(bytes);
  sync_file_range(handle_, 0, 0, SYNC_FILE_RANGE_WRITE);
}

void File::AppendLazily(ByteView bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(write(handle_, bytes.data(), bytes.size()));
    if (count < 0) FailWithLastError(path_, "write");
    bytes = bytes.subspan(static_cast<std::size_t>(count));
  }
}

void File::Truncate(std::size_t size) const {
  if (ftruncate(handle_, static_cast<off_t>(size)) != 0) FailWithLastError(path_, "truncate");
}

void File::SetPermissions(const Permissions& wanted) const {
  const Permissions given = Examine().permissions;
  // A user may own a file whose group is closed to them, and can then do no better than their own.
  if ((given.user != wanted.user || given.group != wanted.group) &&
      fchown(handle_, wanted.user, wanted.group) != 0 &&
      (given.user != wanted.user || errno != EPERM)) {
    FailWithLastError(path_, "keep the owner of the file (edit it as its owner)");
  }
  if (given.mode != wanted.mode && fchmod(handle_, wanted.mode) != 0) {
    FailWithLastError(path_, "keep the mode of the file");
  }
}

void File::InheritOwner() const {
  if (const auto parent = geteuid() == 0 ? StatusIfPresent(ParentPath(path_)) : std::nullopt) {
    [[maybe_unused]] const int refused_on_fat =
        fchown(handle_, parent->permissions.user, parent->permissions.group);
  }
}

void File::Sync() const {
  // EINVAL: the filesystem has nothing to sync, as some say of a directory.
  if (fsync(handle_) != 0 && errno != EINVAL) FailWithLastError(path_, "write to the disk");
}

void MakeDirectories(const std::string& path, bool is_private) {
  if (Exists(path)) return;
  MakeDirectories(ParentPath(path), is_private);
  if (mkdir(path.c_str(), is_private ? 0700 : 0777) != 0) {
    if (errno != EEXIST) FailWithLastError(path, "create");
  } else if (!is_private) {
    File(open(path.c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC), path).InheritOwner();
  }
  SyncDirectory(ParentPath(path));
}

void SyncDirectory(const std::string& path) {
  if (const std::optional<File> directory = File::OpenIfPresent(path)) directory->Sync();
}

FolderLock::FolderLock(const std::string& folder) : folder_(File::Open(folder)) {}

bool FolderLock::TryLock() const {
  return Flock(folder_.handle_, folder_.path_, LOCK_EX | LOCK_NB);
}
void FolderLock::Lock() const { Flock(folder_.handle_, folder_.path_, LOCK_EX); }
void FolderLock::Unlock() const { Flock(folder_.handle_, folder_.path_, LOCK_UN); }

}  // namespace wastefs::os
