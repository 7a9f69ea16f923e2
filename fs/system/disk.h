#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The names of files, and the disks that they lie on. Paths are UTF-8, and errors name them.
namespace wastefs::os {

struct DirectoryEntry {
  std::string name{};
  bool is_directory = false;  // Itself, and not through a link.
  bool may_be_link = false;   // Some filesystems do not say.

  bool LeadsToDirectory(const std::string& parent) const;
  bool operator==(const DirectoryEntry&) const = default;
};

// In no order; empty for a missing directory.
std::vector<DirectoryEntry> ReadDirectory(const std::string& path);
// From now on that leaves out this real path, and links into it: a process that looked into the
// mount that it serves would wait for itself. Only on Linux, and before any thread is started.
void HideOwnMount(std::string path);

bool IsLink(const std::string& path);
// Absolute, with links resolved. With a '/' at its end, the path must be a directory.
std::optional<std::string> RealPathIfPresent(const std::string& path);
std::string RealPath(const std::string& path);

void RemoveIfPresent(const std::string& path);
void RemoveDirectoryIfEmpty(const std::string& path);

// Each renaming is one step. Any other failure throws, and the caller says which file it was about.
enum class Renaming : std::uint8_t { kDone, kAbsent, kTaken, kUnsupported };
Renaming Rename(const std::string& from, const std::string& to);
// Never replaces `to`. Where that takes a hard link, `from` remains.
Renaming RenameIfFree(const std::string& from, const std::string& to);
Renaming Exchange(const std::string& one, const std::string& other);

// Owns a new temporary folder, in which a file appears under its own name and without neighbours.
class LoneLink {
 public:
  explicit LoneLink(const std::string& file);
  ~LoneLink();
  LoneLink(const LoneLink&) = delete;
  LoneLink& operator=(const LoneLink&) = delete;

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

enum class DiskKind : std::uint8_t {
  kNative,   // Reports every change, and has steady identities and this machine's clock.
  kNetwork,  // NFS and SMB.
  kOther,    // FUSE, WSL's drives, FAT, and whatever is not known.
};
DiskKind DiskKindOf(const std::string& path);

// In bytes; the largest number if the disk does not say.
std::size_t FreeSpace(const std::string& directory);
// Throws "cannot ACTION" if the path exists, and this user may not write it.
void RequireWritable(const std::string& path, std::string_view action);

}  // namespace wastefs::os
