#pragma once

#include <optional>
#include <vector>

#include "fs/tree/assignment.h"
#include "fs/tree/readings.h"
#include "fs/tree/stamp.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// What the writer of a stamped sheet has changed.
struct Merged {
  std::vector<Assignment> lines{};
  // For Readings::NoteSaved, once the lines are in the save.
  Readings::Origin origin = 0;
  std::vector<LineHash> differing{};
  bool is_outdated_copy = false;  // Unedited, of a save that has changed since.
};

// Compares a sheet with the reading that it came from, and that with `tree`. The sheet's paths
// start at `base`. Gives nothing for the sheet of another save or directory, which applies as it
// is. Refuses if both sides have changed a value, or if the reading is forgotten and was not this
// one.
std::optional<Merged> Merge(Tree& tree, Readings& readings, const Place& base, const Stamp& stamp,
                            const Lines& lines, Writer writer);

}  // namespace wastefs::tree
