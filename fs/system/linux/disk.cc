#include "fs/system/disk.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include "codec/io/path.h"
#include "fs/system/errors.h"
#include "fs/system/places.h"

namespace wastefs::os {
namespace {

// Spelled out, because older kernel headers lack several. In order: ext2 to ext4, Btrfs, XFS, F2FS,
// ZFS, bcachefs, tmpfs and overlayfs; NFS, CIFS and SMB2.
constexpr std::uint32_t kNativeDisks[] = {0x0000EF53, 0x9123683E, 0x58465342, 0xF2F52010,
                                          0x2FC12FC1, 0xCA451A4E, 0x01021994, 0x794C7630};
constexpr std::uint32_t kNetworkDisks[] = {0x00006969, 0xFF534D42, 0xFE534D42};

Renaming RenamingOf(int result) {
  if (result == 0) return Renaming::kDone;
  if (errno == ENOENT) return Renaming::kAbsent;
  if (errno == EEXIST) return Renaming::kTaken;
  if (errno == EINVAL || errno == ENOSYS || errno == EOPNOTSUPP) return Renaming::kUnsupported;
  FailWithLastError("", "replace");
}

Renaming RenameWith(unsigned flags, const std::string& from, const std::string& to) {
  return RenamingOf(renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), flags));
}

std::string own_mount;

// A link is followed only by its text, and no further.
bool LeadsToOwnMount(const std::string& parent, const DirectoryEntry& entry) {
  if (own_mount.empty()) return false;
  const auto is_inside = [&](const std::filesystem::path& name) {
    const std::filesystem::path folder = RealPathIfPresent(parent).value_or(parent);
    return IsWithin((folder / name).lexically_normal().native(), own_mount);
  };
  if (entry.name == BaseName(own_mount) && is_inside(entry.name)) return true;
  if (!entry.may_be_link) return false;
  std::error_code is_no_link;
  const std::filesystem::path target =
      std::filesystem::read_symlink(JoinPath(parent, entry.name), is_no_link);
  return !is_no_link && is_inside(target);
}

}  // namespace

void HideOwnMount(std::string path) { own_mount = std::move(path); }

bool DirectoryEntry::LeadsToDirectory(const std::string& parent) const {
  if (!may_be_link) return is_directory;
  // Without asking its filesystem, which may be the very mount that this process serves.
  struct statx target {};
  statx(AT_FDCWD, JoinPath(parent, name).c_str(), AT_STATX_DONT_SYNC, STATX_TYPE, &target);
  return S_ISDIR(target.stx_mode);
}

std::vector<DirectoryEntry> ReadDirectory(const std::string& path) {
  std::vector<DirectoryEntry> entries;
  const std::unique_ptr<DIR, int (*)(DIR*)> directory(opendir(path.c_str()), closedir);
  if (!directory) FailUnlessAbsent(path, "open");
  while (directory) {
    errno = 0;
    const dirent* const entry = readdir(directory.get());
    if (entry == nullptr && errno != 0) FailWithLastError(path, "list");
    if (entry == nullptr) break;
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    entries.push_back({std::string(name), entry->d_type == DT_DIR,
                       entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN});
    if (LeadsToOwnMount(path, entries.back())) entries.pop_back();
  }
  return entries;
}

bool IsLink(const std::string& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode);
}

std::optional<std::string> RealPathIfPresent(const std::string& path) {
  std::array<char, PATH_MAX> resolved;
  if (realpath(path.c_str(), resolved.data()) != nullptr) return resolved.data();
  FailUnlessAbsent(path, "open");
  return std::nullopt;
}

void RemoveIfPresent(const std::string& path) {
  if (unlink(path.c_str()) != 0) FailUnlessAbsent(path, "remove");
}

void RemoveDirectoryIfEmpty(const std::string& path) {
  // Any other refusal means that the directory is in use, or not ours.
  if (rmdir(path.c_str()) != 0 && (errno == EIO || errno == ENOSPC)) {
    FailWithLastError(path, "remove");
  }
}

Renaming Rename(const std::string& from, const std::string& to) { return RenameWith(0, from, to); }

Renaming RenameIfFree(const std::string& from, const std::string& to) {
  const Renaming renaming = RenameWith(RENAME_NOREPLACE, from, to);
  if (renaming != Renaming::kUnsupported) return renaming;
  const int result = link(from.c_str(), to.c_str());
  return result != 0 && errno == EPERM ? Renaming::kUnsupported : RenamingOf(result);
}

Renaming Exchange(const std::string& one, const std::string& other) {
  return RenameWith(RENAME_EXCHANGE, one, other);
}

LoneLink::LoneLink(const std::string& file) {
  const std::string target = RealPath(file);
  std::string folder = JoinPath(TemporaryHome(), "wastefs-XXXXXX");
  if (mkdtemp(folder.data()) == nullptr) FailWithLastError(folder, "create");
  path_ = JoinPath(folder, BaseName(file));
  if (symlink(target.c_str(), path_.c_str()) != 0) FailWithLastError(path_, "create");
}

LoneLink::~LoneLink() {
  unlink(path_.c_str());
  rmdir(ParentPath(path_).c_str());
}

DiskKind DiskKindOf(const std::string& path) {
  struct statfs disk {};
  statfs(path.c_str(), &disk);
  const auto type = static_cast<std::uint32_t>(disk.f_type);
  if (std::ranges::count(kNativeDisks, type) != 0) return DiskKind::kNative;
  return std::ranges::count(kNetworkDisks, type) != 0 ? DiskKind::kNetwork : DiskKind::kOther;
}

std::size_t FreeSpace(const std::string& directory) {
  struct statfs disk {};
  if (statfs(directory.c_str(), &disk) != 0 || disk.f_blocks == 0) return SIZE_MAX;
  return (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * static_cast<std::size_t>(disk.f_frsize);
}

void RequireWritable(const std::string& path, std::string_view action) {
  if (faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0) FailUnlessAbsent(path, action);
}

}  // namespace wastefs::os
