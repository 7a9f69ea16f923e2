#pragma once

#include <sys/stat.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "codec/io/bytes.h"
#include "codec/io/error.h"

namespace wastefs::store {

using Status = struct stat;

// An open file or directory. Errors name its path.
class File {
 public:
  // Gives nothing if the path does not exist, or with O_CREAT throws. Never waits for a FIFO.
  static std::optional<File> OpenIfPresent(const std::string& path, int flags, mode_t mode = 0);
  static File Open(const std::string& path, int flags, mode_t mode = 0);

  File(File&& other) noexcept
      : descriptor_(std::exchange(other.descriptor_, -1)), path_(std::move(other.path_)) {}
  File& operator=(File&& other) noexcept;
  ~File();

  int descriptor() const { return descriptor_; }
  const std::string& path() const { return path_; }

  // The same file, called `path` in errors.
  File Named(std::string path) && { return {std::exchange(descriptor_, -1), std::move(path)}; }

  // Refuses anything but a regular file.
  Status Examine() const;
  // Shorter where the file ends first.
  Bytes Read(std::size_t offset, std::size_t size) const;
  // Refuses a file above kMaxFileSize.
  Bytes ReadWhole(const Status& status) const;
  // False also where the kernel will not say: for another user's file, or on a network.
  bool HasWriter() const;

  // Starts the transfer to the disk, so that the Sync calls of several files overlap.
  void Write(std::size_t offset, ByteView bytes) const;
  void Truncate(std::size_t size) const;
  void Sync() const;

 private:
  File(int descriptor, std::string path) : descriptor_(descriptor), path_(std::move(path)) {}

  int descriptor_;
  std::string path_;
};

// For work that may fail without harm, because it is tried again later.
template <class Work>
void TryTo(Work work) {
  try {
    work();
  } catch (const Error&) {
  }
}

std::optional<Bytes> ReadIfPresent(const std::string& path);
// As File::Examine, it asks the filesystem and not the kernel's cache, which may be a minute old.
std::optional<Status> StatusIfPresent(const std::string& path);
void RemoveIfPresent(const std::string& path);
void SyncDirectory(const std::string& path);

struct DirectoryEntry {
  std::string name;
  unsigned char type = 0;  // DT_DIR and the like.

  bool MayBeLink() const;
  bool LeadsToDirectory(const std::string& parent) const;
  bool operator==(const DirectoryEntry&) const = default;
};

// In no order; empty for a missing directory.
std::vector<DirectoryEntry> ReadDirectory(const std::string& path);

// Absolute, with links resolved; nothing if the path does not exist.
std::optional<std::string> RealPath(const std::string& path);

std::string Join(std::string_view directory, std::string_view name);
std::string Parent(std::string_view path);
std::string_view BaseName(std::string_view path);
// Whether `path` is `directory` or lies below it.
bool IsWithin(std::string_view path, std::string_view directory);

// The steps of a relative name with either slash; nothing if it could leave its folder.
std::optional<std::vector<std::string_view>> SplitName(std::string_view name);

}  // namespace wastefs::store
