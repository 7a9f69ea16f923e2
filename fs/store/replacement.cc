#include "fs/store/replacement.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "codec/io/error.h"
#include "fs/store/stamp.h"

namespace wastefs::store {
namespace {

std::string FollowLink(const std::string& path) {
  Status status{};
  if (lstat(path.c_str(), &status) != 0 || !S_ISLNK(status.st_mode)) return path;
  return RealPath(path).value_or(path);
}

// What root creates in a user's folder must stay the user's.
void InheritOwner(const File& file) {
  if (geteuid() != 0) return;
  if (const std::optional<Status> parent = StatusIfPresent(Parent(file.path()))) {
    [[maybe_unused]] const int refused_on_fat =
        fchown(file.descriptor(), parent->st_uid, parent->st_gid);
  }
}

void MakeDirectories(const std::string& path) {
  if (StatusIfPresent(path)) return;
  MakeDirectories(Parent(path));
  if (mkdir(path.c_str(), 0777) != 0) FailWithErrno(path, "create");
  InheritOwner(File::Open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
  SyncDirectory(Parent(path));
}

void SetPermissions(const File& file, const Permissions& wanted) {
  const Permissions given = PermissionsOf(file.Examine());
  // A user may own a file whose group is closed to them, and can then do no better than their own.
  if ((given.user != wanted.user || given.group != wanted.group) &&
      fchown(file.descriptor(), wanted.user, wanted.group) != 0 &&
      (given.user != wanted.user || errno != EPERM)) {
    FailWithErrno(file.path(), "keep the owner of the file (edit it as its owner)");
  }
  if (given.mode != wanted.mode && fchmod(file.descriptor(), wanted.mode) != 0) {
    FailWithErrno(file.path(), "keep the mode of the file");
  }
}

bool Rename(const std::string& from, const std::string& to, unsigned flags = 0) {
  return renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), flags) == 0;
}

}  // namespace

Permissions PermissionsOf(const Status& status) {
  return {status.st_mode & ALLPERMS, status.st_uid, status.st_gid};
}

std::string ExistingParent(const std::string& path) {
  std::string parent = Parent(path);
  while (parent.size() > 1 && !StatusIfPresent(parent)) parent = Parent(parent);
  return parent;
}

void FailAsBeingWritten(const std::string& path) {
  Fail(EBUSY, "{}: another program is writing it; try again when the game has saved", path);
}

Replacement::Replacement(const std::string& path, bool is_removal,
                         const std::string& temporary_name)
    : target_(is_removal ? path : FollowLink(path)),
      temporary_(Join(Parent(target_), temporary_name)),
      is_removal_(is_removal) {}

void Replacement::Stage(ByteView bytes, const std::optional<Permissions>& permissions) const {
  MakeDirectories(Parent(target_));
  const File file =
      File::Open(temporary_, O_WRONLY | O_CREAT | O_EXCL, permissions ? 0600 : 0666).Named(target_);
  if (permissions) {
    SetPermissions(file, *permissions);
  } else {
    InheritOwner(file);
  }
  file.Write(0, bytes);
  file.Sync();
}

void Replacement::Verify(const std::string& path, Version expected) const {
  std::optional<File> file = File::OpenIfPresent(path, O_RDONLY);
  if (file.has_value() != expected.has_value()) FailAsChanged(target_);
  if (!file) return;
  // In this order, a write is either still going on or already in the bytes.
  const File named = std::move(*file).Named(target_);
  if (named.HasWriter()) FailAsBeingWritten(target_);
  if (Hash(named.ReadWhole(named.Examine())) != expected) FailAsChanged(target_);
}

bool Replacement::Swap(bool target_exists) const {
  if (is_removal_
          ? Rename(target_, temporary_)
          : Rename(temporary_, target_, target_exists ? RENAME_EXCHANGE : RENAME_NOREPLACE)) {
    return target_exists;
  }
  if (errno == ENOENT || errno == EEXIST) FailAsChanged(target_);
  // NFS, exFAT and most FUSE filesystems have only the plain rename.
  const bool is_unsupported = !is_removal_ && (errno == EINVAL || errno == ENOSYS);
  if (!is_unsupported || !Rename(temporary_, target_)) FailWithErrno(target_, "replace");
  return false;
}

bool Replacement::SwapBack() const {
  if (Rename(temporary_, target_)) return true;
  if (errno != ENOENT) FailWithErrno(target_, "put back");
  return false;
}

}  // namespace wastefs::store
