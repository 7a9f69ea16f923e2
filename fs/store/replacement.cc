#include "fs/store/replacement.h"

#include <utility>

#include "codec/io/error.h"
#include "codec/io/path.h"

namespace wastefs::store {
namespace {

using os::Renaming;

bool IsAtRest(const std::string& path, Version expected) {
  const std::optional<os::File> file = os::File::OpenIfPresent(path);
  return file && !file->HasWriter() && Hash(ReadWhole(*file, file->Examine())) == expected;
}

}  // namespace

std::string TargetOf(const std::string& path, bool is_removal) {
  return !is_removal && os::IsLink(path) ? os::RealPathIfPresent(path).value_or(path) : path;
}

Replacement::Replacement(const std::string& path, Version before, Version after,
                         std::string_view temporary_name)
    : before_(before),
      after_(after),
      target_(TargetOf(path, !after)),
      temporary_(JoinPath(ParentPath(target_), temporary_name)) {}

Replacement Replacement::Reversal() const {
  return {target_, after_, before_, std::string(BaseName(temporary_)) + ".back.tmp"};
}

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

void Replacement::Verify(const std::string& path) const {
  std::optional<os::File> file = os::File::OpenIfPresent(path);
  if (file.has_value() != before_.has_value()) FailAsChanged(target_);
  if (!file) return;
  // In this order, a write is either still going on or already in the bytes.
  const os::File named = std::move(*file).Named(target_);
  if (named.HasWriter()) FailAsBeingWritten(target_);
  if (Hash(ReadWhole(named, named.Examine())) != before_) FailAsChanged(target_);
}

void Replacement::VerifyDisplaced() const {
  if (before_) Verify(Displaced());
}

bool Replacement::HasDisplacedASave() const {
  const Version displaced = VersionAt(Displaced());
  return displaced && IsForeign(displaced);
}

void Replacement::Swap(const std::function<void()>& before_gap) const {
  Renaming renaming = after_ ? Move(before_ ? os::Exchange : os::RenameIfFree, temporary_, target_)
                             : Move(os::Rename, target_, temporary_);
  if (renaming == Renaming::kUnsupported && after_) {
    before_gap();
    if (before_ && Move(os::Rename, target_, aside_) != Renaming::kDone) FailAsChanged(target_);
    renaming = Move(os::RenameIfFree, temporary_, target_);
    if (renaming == Renaming::kUnsupported) return CopyToFreeName();
  }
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
    if (copy) TryTo([&] { copy.reset(), RemovePartialCopy(); });
    throw;
  }
  const Bytes written = ReadIfPresent(target_).value_or(Bytes());
  if (written == bytes) return;
  if (AsText(written).ends_with(AsText(bytes))) copy->Truncate(written.size() - bytes.size());
  FailAsChanged(target_);
}

// Removes a target that is only the beginning of the staged file.
void Replacement::RemovePartialCopy() const {
  if (!after_ || (before_ && !os::Exists(aside_))) return;
  const std::optional<Bytes> staged = ReadIfPresent(temporary_);
  const std::optional<os::File> file = os::File::OpenIfPresent(target_);
  if (!staged || !file || file->HasWriter()) return;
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

void Replacement::CloseGap() const {
  if (os::Exists(target_)) return;
  if (os::Exists(withdrawn_)) {
    PutBackIfFree(IsAtRest(withdrawn_, after_) ? Displaced() : withdrawn_);
  } else if (os::Exists(aside_)) {
    PutBackIfFree(aside_);
  }
}

void Replacement::Repair() const {
  for (const Replacement& way : {*this, Reversal()}) {
    way.RemovePartialCopy();
    way.CloseGap();
  }
}

// The game may be saving, so here too a file is looked at only after it has lost its name.
void Replacement::SwapBack() const {
  const std::string old = Displaced();
  if (!after_) {
    PutBackIfFree(old);
  } else if (Move(os::Exchange, old, target_) != Renaming::kDone) {
    Move(os::Rename, target_, withdrawn_);
    CloseGap();
  } else if (!IsAtRest(old, after_)) {
    Move(os::Exchange, old, target_);
  }
}

void Replacement::Revert(const WrittenFile& file) const {
  CloseGap();
  std::optional<Bytes> bytes = ReadIfPresent(target_);
  if (VersionOf(bytes) != after_) return;
  if (const Version old = VersionAt(Displaced()); old && old != after_) return SwapBack();
  file.TakeBack(bytes);
  if (VersionOf(bytes) != before_) {
    FailIn(target_, Code::kDamaged, "the history does not lead back to the earlier bytes");
  }
  const Replacement back = Reversal();
  os::RemoveIfPresent(back.temporary_);
  if (bytes) back.Stage(*bytes, file.permissions);
  back.Swap([] {});
  if (back.HasDisplacedASave()) back.SwapBack();
}

void Replacement::RemoveTemporaries() const {
  for (const Replacement& way : {*this, Reversal()}) {
    for (const std::string& path : {way.withdrawn_, way.temporary_, way.aside_})
      os::RemoveIfPresent(path);
  }
}

}  // namespace wastefs::store
