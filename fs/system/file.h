#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "codec/io/bytes.h"
#include "fs/system/clock.h"

// The content of files. Paths are UTF-8, and errors name them.
namespace wastefs::os {

enum class FileKind : std::uint8_t { kFile, kDirectory, kOther };

struct Permissions {
  std::uint32_t mode = 0;
  std::uint32_t user = 0;
  std::uint32_t group = 0;
};

// As the filesystem has it now, and not the kernel's cache, which may be a minute old.
struct Status {
  FileKind kind = FileKind::kOther;
  std::size_t size = 0;
  Time modified = 0;           // Any program can set this time,
  Time changed = 0;            // but only the filesystem's clock sets this one.
  std::uint64_t identity = 0;  // Steady only on a native disk.
  Permissions permissions{};
};

// These follow links.
std::optional<Status> StatusIfPresent(const std::string& path);
inline bool Exists(const std::string& path) { return StatusIfPresent(path).has_value(); }
inline bool IsDirectory(const std::string& path) {
  return StatusIfPresent(path).value_or(Status()).kind == FileKind::kDirectory;
}

// Owns one open file.
class File {
 public:
  enum class Mode : std::uint8_t {
    kRead,
    kAppend,          // And read.
    kAppendOrCreate,  // For this user alone, if it is new.
    kCreate,          // Like any new file in its folder, even for root. Throws kExists.
    kCreatePrivate    // For this user alone. Throws kExists.
  };

  // Neither waits for a FIFO.
  static std::optional<File> OpenIfPresent(const std::string& path, Mode mode = Mode::kRead);
  static File Open(const std::string& path, Mode mode = Mode::kRead);

  File(File&& other) noexcept
      : handle_(std::exchange(other.handle_, -1)), path_(std::move(other.path_)) {}
  ~File();

  const std::string& path() const { return path_; }
  // The same file, called `path` in errors.
  File Named(std::string path) && { return {std::exchange(handle_, -1), std::move(path)}; }

  // Refuses anything but a regular file.
  Status Examine() const;
  // Shorter where the file ends first.
  Bytes Read(std::size_t offset, std::size_t size) const;
  // False also where the system will not say: for another user's file, or on a network.
  bool HasWriter() const;

  // Starts the transfer to the disk, so that the Sync calls of several files overlap.
  void Append(ByteView bytes) const;
  // For what need not outlast a crash.
  void AppendLazily(ByteView bytes) const;
  void Truncate(std::size_t size) const;
  void SetPermissions(const Permissions& wanted) const;
  void Sync() const;

 private:
  friend class FolderLock;
  friend void MakeDirectories(const std::string& path, bool is_private);

  File(int handle, std::string path) : handle_(handle), path_(std::move(path)) {}
  Status AskStatus() const;
  // What root creates in a user's folder must stay the user's.
  void InheritOwner() const;

  int handle_;
  std::string path_;
};

// Durably, and with those above it.
void MakeDirectories(const std::string& path, bool is_private);
// Makes its names durable, if it exists.
void SyncDirectory(const std::string& path);

// Excludes all others that lock the same folder, in any process. It starts out unlocked.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);

  bool TryLock() const;
  void Lock() const;
  void Unlock() const;

 private:
  File folder_;
};

}  // namespace wastefs::os
