#include "fs/store/replacement.h"

#include <utility>

#include "codec/io/error.h"
#include "codec/io/path.h"

namespace wastefs::store {
namespace {

using os::Renaming;

std::string FollowLink(const std::string& path) {
  return os::IsLink(path) ? os::RealPathIfPresent(path).value_or(path) : path;
}

bool IsAtRest(const std::string& path, Version expected) {
  const std::optional<os::File> file = os::File::OpenIfPresent(path);
  return file && !file->HasWriter() && Hash(ReadWhole(*file, file->Examine())) == expected;
}

}  // namespace

Replacement::Replacement(const std::string& path, bool is_removal,
                         const std::string& temporary_name)
    : target_(is_removal ? path : FollowLink(path)),
      temporary_(JoinPath(ParentPath(target_), temporary_name)),
      aside_(temporary_ + ".old.tmp"),
      withdrawn_(temporary_ + ".new.tmp"),
      is_removal_(is_removal) {}

Renaming Replacement::Move(decltype(os::Rename)& rename, const std::string& from,
                           const std::string& to) const {
  return WithinFile(target_, [&] { return rename(from, to); });
}

void Replacement::Stage(ByteView bytes, const std::optional<os::Permissions>& permissions) const {
  os::MakeDirectories(ParentPath(target_), /*is_private=*/false);
  const auto mode = permissions ? os::File::Mode::kCreatePrivate : os::File::Mode::kCreate;
  const os::File file = os::File::Open(temporary_, mode).Named(target_);
  if (permissions) file.SetPermissions(*permissions);
  file.Append(bytes);
  file.Sync();
}

void Replacement::Verify(const std::string& path, Version expected) const {
  std::optional<os::File> file = os::File::OpenIfPresent(path);
  if (file.has_value() != expected.has_value()) FailAsChanged(target_);
  if (!file) return;
  // In this order, a write is either still going on or already in the bytes.
  const os::File named = std::move(*file).Named(target_);
  if (named.HasWriter()) FailAsBeingWritten(target_);
  if (Hash(ReadWhole(named, named.Examine())) != expected) FailAsChanged(target_);
}

bool Replacement::Swap(bool target_exists) const {
  const Renaming renaming =
      is_removal_ ? Move(os::Rename, target_, temporary_)
                  : Move(target_exists ? os::Exchange : os::RenameIfFree, temporary_, target_);
  if (renaming == Renaming::kUnsupported && !is_removal_) return false;
  if (renaming != Renaming::kDone) FailAsChanged(target_);
  return true;
}

void Replacement::SwapInSteps(bool target_exists) const {
  if (target_exists && Move(os::Rename, target_, aside_) != Renaming::kDone) FailAsChanged(target_);
  const Renaming renaming = Move(os::RenameIfFree, temporary_, target_);
  if (renaming == Renaming::kUnsupported) return CopyToFreeName();
  if (renaming != Renaming::kDone) FailAsChanged(target_);
}

void Replacement::CopyToFreeName() const {
  const os::File staged = os::File::Open(temporary_);
  const os::Status status = staged.Examine();
  const Bytes bytes = ReadWhole(staged, status);
  std::optional<os::File> copy;
  try {
    // Appending overwrites nothing, should the game save into the new file first.
    copy.emplace(os::File::Open(target_, os::File::Mode::kCreatePrivate)).Append(bytes);
    copy->SetPermissions(status.permissions);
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
  if (target_existed && !os::Exists(aside_)) return;
  const std::optional<Bytes> staged = ReadIfPresent(temporary_);
  if (!staged || is_removal_) return;
  const std::optional<os::File> file = os::File::OpenIfPresent(target_);
  if (!file || file->HasWriter()) return;
  const Bytes bytes = ReadWhole(*file, file->Examine());
  if (bytes.size() < staged->size() && AsText(*staged).starts_with(AsText(bytes))) {
    os::RemoveIfPresent(target_);
  }
}

void Replacement::PutBackIfFree(const std::string& file) const {
  if (Move(os::RenameIfFree, file, target_) == Renaming::kUnsupported && !os::Exists(target_)) {
    Move(os::Rename, file, target_);
  }
}

void Replacement::CloseGap(Version staged) const {
  if (os::Exists(target_)) return;
  if (os::Exists(withdrawn_)) {
    PutBackIfFree(IsAtRest(withdrawn_, staged) ? Displaced() : withdrawn_);
  } else if (os::Exists(aside_)) {
    PutBackIfFree(aside_);
  }
}

std::string Replacement::Displaced() const { return os::Exists(aside_) ? aside_ : temporary_; }

// The game may be saving, so here too a file is looked at only after it has lost its name.
bool Replacement::SwapBack(Version staged) const {
  const std::string old = Displaced();
  if (!os::Exists(old)) return false;
  if (is_removal_) {
    PutBackIfFree(old);
  } else if (Move(os::Exchange, old, target_) != Renaming::kDone) {
    Move(os::Rename, target_, withdrawn_);
    CloseGap(staged);
  } else if (!IsAtRest(old, staged)) {
    Move(os::Exchange, old, target_);
  }
  return true;
}

void Replacement::RemoveTemporaries() const {
  os::RemoveIfPresent(withdrawn_);
  os::RemoveIfPresent(temporary_);
  os::RemoveIfPresent(aside_);
}

}  // namespace wastefs::store
