#pragma once

#include <optional>
#include <string>
#include <vector>

#include "codec/io/change.h"
#include "fs/tree/lines.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// A value that changed, or a value or a whole entry that only one side has.
struct Difference {
  std::string path{};
  std::optional<Printed> before{};
  std::optional<Printed> after{};
  Interest interest = Interest::kNormal;
  // For a whole entry, `before` or `after` is empty text, and these are the values directly in it.
  bool is_entry = false;
  EntryValues values{};
  // Only for an edit: the same for two paths that show the same bytes. Empty if that is not known.
  std::string stored_at{};
  // What makes this change, if anything can; only for a patch.
  std::vector<Assignment> lines{};

  Change AsChange() const;
};

enum class DiffFor { kReading, kPatch };

// What differs at or below a path, the most interesting first. Paths are from the root.
std::vector<Difference> Diff(Tree& before, const Place& before_place, Tree& after,
                             const Place& after_place, DiffFor purpose = DiffFor::kReading);

// The values and entries that differ between two readings of one source, after an edit has written
// these files. A changed value goes by the path that it had before.
std::vector<Difference> DiffOfEdit(Tree& before, Tree& after,
                                   const std::vector<std::string>& written);

}  // namespace wastefs::tree
