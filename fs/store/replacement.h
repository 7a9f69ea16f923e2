#pragma once

#include <optional>
#include <string>

#include "codec/io/bytes.h"
#include "fs/store/file_version.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"

namespace wastefs::store {

// The way of one file from one version to the next, by a temporary file beside it. A link is
// written through, but removed itself.
class Replacement {
 public:
  Replacement(const std::string& path, bool is_removal, const std::string& temporary_name);

  const std::string& target() const { return target_; }

  // Writes and syncs the temporary file. Without `permissions` it is like any new file there.
  void Stage(ByteView bytes, const std::optional<os::Permissions>& permissions) const;

  // Throws kChanged or kBusy unless the target is `expected` and has no writer.
  void VerifyTarget(Version expected) const { Verify(target_, expected); }

  // Puts the staged file, or for a removal nothing, in the place of the target, in one step. The
  // old file is kept under another name. False, with nothing done, where the filesystem cannot do
  // that.
  bool Swap(bool target_exists) const;
  // The same on any filesystem, but for a moment the target is missing or incomplete. It never
  // replaces a file that the game has made meanwhile.
  void SwapInSteps(bool target_exists) const;
  // After SwapInSteps or SwapBack has failed: gives the old file its name back, if no other has it.
  void CloseGap(Version staged) const;
  // After a crash in SwapInSteps: removes a target that is only the beginning of the staged file.
  void RemovePartialCopy(bool target_existed) const;

  // Where the old file is after a swap. Before one, and after a copy, that holds the staged file.
  std::string Displaced() const;
  // As VerifyTarget, for that old file. Checking it once it has lost its name leaves no moment for
  // a save to slip in between.
  void VerifyDisplaced(Version expected) const { Verify(Displaced(), expected); }
  // Undoes a swap, if the old file is still there. A target that is no longer `staged` is the
  // game's, and stays.
  bool SwapBack(Version staged) const;
  void RemoveTemporaries() const;

 private:
  void Verify(const std::string& path, Version expected) const;
  void CopyToFreeName() const;
  void PutBackIfFree(const std::string& file) const;
  // Runs one of the system's renamings. Its errors name the target.
  os::Renaming Move(decltype(os::Rename)& rename, const std::string& from,
                    const std::string& to) const;

  std::string target_;
  std::string temporary_;
  // Where the two cannot be exchanged: for the old file, and for the new one on the way back.
  std::string aside_;
  std::string withdrawn_;
  bool is_removal_;
};

}  // namespace wastefs::store
