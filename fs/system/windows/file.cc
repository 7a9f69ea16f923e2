#include "fs/system/file.h"

#include <algorithm>

#include "codec/io/path.h"
#include "fs/system/errors.h"
#include "fs/system/places.h"
#include "fs/system/windows/win32.h"

namespace wastefs::os {
namespace {

constexpr std::size_t kLargestTransfer = std::size_t{1} << 30;

// Windows counts tenths of microseconds since 1601.
Time TimeOf(LARGE_INTEGER ticks) {
  constexpr std::int64_t kTicksInASecond = 10'000'000;
  constexpr std::int64_t kSecondsUntil1970 = 11'644'473'600;
  return ToTime({ticks.QuadPart / kTicksInASecond - kSecondsUntil1970,
                 static_cast<long>(ticks.QuadPart % kTicksInASecond * 100)});
}

Status StatusOf(HANDLE handle, const std::string& path) {
  if (GetFileType(handle) != FILE_TYPE_DISK) return {};
  FILE_BASIC_INFO basic{};
  FILE_STANDARD_INFO standard{};
  if (!GetFileInformationByHandleEx(handle, FileBasicInfo, &basic, sizeof basic) ||
      !GetFileInformationByHandleEx(handle, FileStandardInfo, &standard, sizeof standard)) {
    FailWithLastError(path, "examine");
  }
  const bool keeps_change_time = basic.ChangeTime.QuadPart != 0;  // FAT does not.
  return {.kind = standard.Directory ? FileKind::kDirectory : FileKind::kFile,
          .size = static_cast<std::size_t>(standard.EndOfFile.QuadPart),
          .modified = TimeOf(basic.LastWriteTime),
          .changed = TimeOf(keeps_change_time ? basic.ChangeTime : basic.LastWriteTime),
          .permissions = {.mode = 0644}};
}

OVERLAPPED Position(std::uint64_t offset) {
  OVERLAPPED position{};
  position.Offset = static_cast<DWORD>(offset);
  position.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return position;
}

// A directory cannot be locked, so each stands for one byte of a file that all share.
OVERLAPPED LockedByteOf(const std::string& folder) { return Position(Hash(AsBytes(folder)) >> 2); }

bool LockByte(int file, const std::string& folder, DWORD flags) {
  OVERLAPPED byte = LockedByteOf(folder);
  if (LockFileEx(LongToHandle(file), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &byte)) return true;
  if (GetLastError() != ERROR_LOCK_VIOLATION) FailWithLastError(folder, "lock");
  return false;
}

}  // namespace

std::optional<Status> StatusIfPresent(const std::string& path) {
  // By a handle, since a directory's entries tell what a file was like when it was last closed.
  const Handle handle = OpenHandle(path, FILE_READ_ATTRIBUTES);
  if (handle) return StatusOf(handle.get(), path);
  FailUnlessAbsent(path, "examine");
  return std::nullopt;
}

// A new file takes its folder's access rights, which in the user's profile are private.
std::optional<File> File::OpenIfPresent(const std::string& path, Mode mode) {
  const bool creates = mode == Mode::kCreate || mode == Mode::kCreatePrivate;
  const DWORD creation = mode == Mode::kAppendOrCreate ? OPEN_ALWAYS : OPEN_EXISTING;
  Handle handle = OpenHandle(path, GENERIC_READ | (mode == Mode::kRead ? 0 : GENERIC_WRITE),
                             creates ? CREATE_NEW : creation);
  // Only the low 32 bits of a handle count.
  if (handle) return File(HandleToLong(handle.release()), path);
  if (creates) FailWithLastError(ParentPath(path), "create a file in this folder");
  FailUnlessAbsent(path, "open");
  return std::nullopt;
}

File::~File() {
  if (handle_ != -1) CloseHandle(LongToHandle(handle_));
}

Status File::AskStatus() const { return StatusOf(LongToHandle(handle_), path_); }

Bytes File::Read(std::size_t offset, std::size_t size) const {
  Bytes bytes(size);
  for (std::size_t done = 0; done < size;) {
    OVERLAPPED position = Position(offset + done);
    const auto wanted = static_cast<DWORD>(std::min(size - done, kLargestTransfer));
    DWORD count = 0;
    if (!ReadFile(LongToHandle(handle_), &bytes[done], wanted, &count, &position) &&
        GetLastError() != ERROR_HANDLE_EOF) {
      FailWithLastError(path_, "read");
    }
    if (count == 0) bytes.resize(size = done);
    done += count;
  }
  return bytes;
}

bool File::HasWriter() const {
  // A handle that would shut writers out is refused while there is one.
  const HANDLE probe =
      ReOpenFile(LongToHandle(handle_), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, 0);
  if (probe == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_SHARING_VIOLATION;
  CloseHandle(probe);
  return false;
}

void File::Append(ByteView bytes) const { AppendLazily(bytes); }

void File::AppendLazily(ByteView bytes) const {
  while (!bytes.empty()) {
    OVERLAPPED end = Position(UINT64_MAX);
    const auto wanted = static_cast<DWORD>(std::min(bytes.size(), kLargestTransfer));
    DWORD count = 0;
    if (!WriteFile(LongToHandle(handle_), bytes.data(), wanted, &count, &end)) {
      FailWithLastError(path_, "write");
    }
    bytes = bytes.subspan(count);
  }
}

void File::Truncate(std::size_t size) const {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  if (!SetFileInformationByHandle(LongToHandle(handle_), FileEndOfFileInfo, &end, sizeof end)) {
    FailWithLastError(path_, "truncate");
  }
}

void File::SetPermissions(const Permissions& /*wanted*/) const {}

void File::Sync() const {
  if (!FlushFileBuffers(LongToHandle(handle_))) FailWithLastError(path_, "write to the disk");
}

void MakeDirectories(const std::string& path, bool is_private) {
  if (path.empty() || Exists(path)) return;
  MakeDirectories(ParentPath(path), is_private);
  if (!CreateDirectoryW(SystemPath(path).c_str(), nullptr) &&
      GetLastError() != ERROR_ALREADY_EXISTS) {
    FailWithLastError(path, "create");
  }
  SyncDirectory(ParentPath(path));
}

// Not every filesystem can, and Windows promises nothing of it.
void SyncDirectory(const std::string& path) {
  if (const Handle directory = OpenHandle(path, GENERIC_WRITE)) FlushFileBuffers(directory.get());
}

FolderLock::FolderLock(const std::string& folder)
    : folder_(File::Open(JoinPath(TemporaryHome(), "wastefs.lock"), File::Mode::kAppendOrCreate)
                  .Named(folder)) {}

bool FolderLock::TryLock() const {
  return LockByte(folder_.handle_, folder_.path_, LOCKFILE_FAIL_IMMEDIATELY);
}

void FolderLock::Lock() const { LockByte(folder_.handle_, folder_.path_, 0); }

void FolderLock::Unlock() const {
  OVERLAPPED byte = LockedByteOf(folder_.path_);
  UnlockFileEx(LongToHandle(folder_.handle_), 0, 1, 0, &byte);
}

}  // namespace wastefs::os
