#pragma once

#include <optional>
#include <string>

#include "fs/store/file.h"
#include "fs/store/record.h"

namespace wastefs::store {

Permissions PermissionsOf(const Status& status);

// The nearest directory above `path` that exists.
std::string ExistingParent(const std::string& path);

// Throws EBUSY.
[[noreturn]] void FailAsBeingWritten(const std::string& path);

// The way of one file from one version to the next, by a temporary file beside it. A link is
// written through, but removed itself.
class Replacement {
 public:
  Replacement(const std::string& path, bool is_removal, const std::string& temporary_name);

  const std::string& target() const { return target_; }
  const std::string& temporary() const { return temporary_; }

  // Writes and syncs the temporary file. Without `permissions` it is like any new file there.
  void Stage(ByteView bytes, const std::optional<Permissions>& permissions) const;

  // Throws ESTALE or EBUSY unless the target is `expected` and has no writer.
  void VerifyTarget(Version expected) const { Verify(target_, expected); }

  // Puts the staged file, or for a removal nothing, in the place of the target. Returns whether the
  // old file is left under the temporary name, which not every filesystem can do.
  bool Swap(bool target_exists) const;
  // As VerifyTarget, for that old file. Checking it once it has lost its name leaves no moment for
  // a save to slip in between.
  void VerifyDisplaced(Version expected) const { Verify(temporary_, expected); }
  // Undoes Swap, if the target is still under the temporary name.
  bool SwapBack() const;

 private:
  void Verify(const std::string& path, Version expected) const;

  std::string target_;
  std::string temporary_;
  bool is_removal_;
};

}  // namespace wastefs::store
