#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "codec/io/bytes.h"
#include "fs/store/file_version.h"
#include "fs/store/history_entry.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"

namespace wastefs::store {

// The file that an edit of `path` changes: a link is written through, but removed itself.
std::string TargetOf(const std::string& path, bool is_removal);

// The way of one file from one version to the next, by a temporary file beside it. All its state
// is on the disk, so that one made after a crash goes on where another stopped. It never destroys a
// version that it does not know, since that may be the game's newer save.
class Replacement {
 public:
  Replacement(const std::string& path, Version before, Version after,
              std::string_view temporary_name);

  const std::string& target() const { return target_; }

  // Writes and syncs the temporary file. Without `permissions` it is like any new file there.
  void Stage(ByteView bytes, const std::optional<os::Permissions>& permissions) const;

  // Throws kChanged or kBusy unless the target is the old version and has no writer.
  void VerifyTarget() const { Verify(target_); }

  // Puts the staged file, or for a removal nothing, in the place of the target, and keeps the old
  // file under another name. Where the disk cannot do that in one step, `before_gap` is called, and
  // then for a moment the target is missing or incomplete.
  void Swap(const std::function<void()>& before_gap) const;

  // As VerifyTarget, for that old file. Checking it once it has lost its name leaves no moment for
  // a save to slip in between.
  void VerifyDisplaced() const;

  // Puts the old file back if the target is the new one, or is missing. `file` has the way back.
  void Revert(const WrittenFile& file) const;
  void RemoveTemporaries() const;

  // After a crash: leaves the file whole and under its name, old or new.
  void Repair() const;
  bool IsDone() const { return VersionAt(target_) == after_ && !HasDisplacedASave(); }
  // A save that came just before the swap, which the commit never saw.
  bool HasDisplacedASave() const;
  bool IsForeign(Version version) const { return version != before_ && version != after_; }

 private:
  // For where the old file is no longer to be had.
  Replacement Reversal() const;
  // Where the old file is after a swap. Before one, and after a copy, that holds the staged file.
  std::string Displaced() const { return os::Exists(aside_) ? aside_ : temporary_; }
  // Runs one of the system's renamings. Its errors name the target.
  os::Renaming Move(decltype(os::Rename)& rename, const std::string& from,
                    const std::string& to) const;

  void Verify(const std::string& path) const;
  void CopyToFreeName() const;
  void RemovePartialCopy() const;
  void PutBackIfFree(const std::string& file) const;
  void CloseGap() const;
  void SwapBack() const;

  Version before_;
  Version after_;
  std::string target_;
  std::string temporary_;
  // Where the two cannot be exchanged: for the old file, and for the new one on the way back.
  std::string aside_ = temporary_ + ".old.tmp";
  std::string withdrawn_ = temporary_ + ".new.tmp";
};

}  // namespace wastefs::store
