#include "fs/store/replacement.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "codec/io/error.h"
#include "fs/store/stamp.h"
#include "fs/system/errors.h"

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
  if (mkdir(path.c_str(), 0777) != 0) os::FailWithLastError(path, "create");
  InheritOwner(File::Open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
  SyncDirectory(Parent(path));
}

void SetPermissions(const File& file, const Permissions& wanted) {
  const Permissions given = PermissionsOf(file.Examine());
  // A user may own a file whose group is closed to them, and can then do no better than their own.
  if ((given.user != wanted.user || given.group != wanted.group) &&
      fchown(file.descriptor(), wanted.user, wanted.group) != 0 &&
      (given.user != wanted.user || errno != EPERM)) {
    os::FailWithLastError(file.path(), "keep the owner of the file (edit it as its owner)");
  }
  if (given.mode != wanted.mode && fchmod(file.descriptor(), wanted.mode) != 0) {
    os::FailWithLastError(file.path(), "keep the mode of the file");
  }
}

bool Rename(const std::string& from, const std::string& to, unsigned flags = 0) {
  return renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), flags) == 0;
}

bool IsUnsupported(int code) { return code == EINVAL || code == ENOSYS || code == EOPNOTSUPP; }

[[noreturn]] void FailToReplace(const std::string& path) {
  if (errno == ENOENT || errno == EEXIST) FailAsChanged(path);
  os::FailWithLastError(path, "replace");
}

enum class Naming { kDone, kTaken, kUnsupported };

// Gives the file a name that must be free. A plain rename would destroy what has it.
Naming NameIfFree(const std::string& file, const std::string& name) {
  if (Rename(file, name, RENAME_NOREPLACE)) return Naming::kDone;
  if (IsUnsupported(errno) && link(file.c_str(), name.c_str()) == 0) return Naming::kDone;
  if (errno == EEXIST) return Naming::kTaken;
  if (!IsUnsupported(errno) && errno != EPERM) FailToReplace(name);
  return Naming::kUnsupported;
}

void PutBackIfFree(const std::string& file, const std::string& name) {
  if (NameIfFree(file, name) != Naming::kUnsupported || StatusIfPresent(name)) return;
  if (!Rename(file, name)) os::FailWithLastError(name, "put back");
}

bool IsAtRest(const std::string& path, Version expected) {
  const std::optional<File> file = File::OpenIfPresent(path, O_RDONLY);
  return file && !file->HasWriter() && Hash(file->ReadWhole(file->Examine())) == expected;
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
  FailIn(path, Code::kBusy, "another program is writing it; try again when the game has saved");
}

Replacement::Replacement(const std::string& path, bool is_removal,
                         const std::string& temporary_name)
    : target_(is_removal ? path : FollowLink(path)),
      temporary_(Join(Parent(target_), temporary_name)),
      aside_(temporary_ + ".old.tmp"),
      withdrawn_(temporary_ + ".new.tmp"),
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
    return true;
  }
  if (is_removal_ || !IsUnsupported(errno)) FailToReplace(target_);
  return false;
}

void Replacement::SwapInSteps(bool target_exists) const {
  if (target_exists && !Rename(target_, aside_)) FailToReplace(target_);
  const Naming naming = NameIfFree(temporary_, target_);
  if (naming == Naming::kTaken) FailAsChanged(target_);
  if (naming == Naming::kUnsupported) CopyToFreeName();
}

void Replacement::CopyToFreeName() const {
  const File staged = File::Open(temporary_, O_RDONLY);
  const Status status = staged.Examine();
  const Bytes bytes = staged.ReadWhole(status);
  std::optional<File> copy;
  try {
    // By appending, so as to overwrite nothing if the game saves into the new file first.
    copy = File::Open(target_, O_WRONLY | O_CREAT | O_EXCL | O_APPEND, 0600);
    copy->Write(0, bytes);
    SetPermissions(*copy, PermissionsOf(status));
    copy->Sync();
  } catch (const Error& error) {
    if (error.code() == Code::kExists) FailAsChanged(target_);
    if (copy) TryTo([&] { copy.reset(), RemovePartialCopy(false); });
    throw;
  }
  const Bytes written = ReadIfPresent(target_).value_or(Bytes());
  if (written == bytes) return;
  if (AsText(written).ends_with(AsText(bytes))) copy->Truncate(written.size() - bytes.size());
  FailAsChanged(target_);
}

void Replacement::RemovePartialCopy(bool target_existed) const {
  if (target_existed && !StatusIfPresent(aside_)) return;
  const std::optional<Bytes> staged = ReadIfPresent(temporary_);
  if (!staged || is_removal_) return;
  const std::optional<File> file = File::OpenIfPresent(target_, O_RDONLY);
  if (!file || file->HasWriter()) return;
  const Bytes bytes = file->ReadWhole(file->Examine());
  if (bytes.size() < staged->size() && AsText(*staged).starts_with(AsText(bytes))) {
    RemoveIfPresent(target_);
  }
}

void Replacement::CloseGap(Version staged) const {
  if (StatusIfPresent(target_)) return;
  if (StatusIfPresent(withdrawn_)) {
    PutBackIfFree(IsAtRest(withdrawn_, staged) ? Displaced() : withdrawn_, target_);
  } else if (StatusIfPresent(aside_)) {
    PutBackIfFree(aside_, target_);
  }
}

std::string Replacement::Displaced() const { return StatusIfPresent(aside_) ? aside_ : temporary_; }

// The game may be saving, so here too a file is looked at only after it has lost its name.
bool Replacement::SwapBack(Version staged) const {
  const std::string old = Displaced();
  if (!StatusIfPresent(old)) return false;
  if (is_removal_) {
    PutBackIfFree(old, target_);
  } else if (Rename(old, target_, RENAME_EXCHANGE)) {
    if (!IsAtRest(old, staged) && !Rename(old, target_, RENAME_EXCHANGE)) FailToReplace(target_);
  } else if (errno != ENOENT) {
    if (!IsUnsupported(errno) || (!Rename(target_, withdrawn_) && errno != ENOENT)) {
      os::FailWithLastError(target_, "put back");
    }
    CloseGap(staged);
  }
  return true;
}

void Replacement::RemoveTemporaries() const {
  RemoveIfPresent(withdrawn_);
  RemoveIfPresent(temporary_);
  RemoveIfPresent(aside_);
}

}  // namespace wastefs::store
