#pragma once

#include <optional>
#include <vector>

#include "fs/tree/baseline.h"
#include "fs/tree/lines.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// What the writer of a stamped sheet has changed.
struct Merged {
  std::vector<Assignment> lines{};
  // For Baselines::NoteSaved, once the lines are in the save.
  Baselines::Location location = 0;
  std::vector<LineHash> differing{};
  bool is_outdated_copy = false;  // Unedited, of a save that has changed since.
};

// Compares a sheet with its baseline, and that with `tree`. The sheet's paths
// start at `base`. Gives nothing for the sheet of another save or directory, which applies as it
// is. Refuses if both sides have changed a value, or if the baseline is forgotten and was not this
// one.
std::optional<Merged> Merge(Tree& tree, Baselines& baselines, const Place& base, const Stamp& stamp,
                            const Lines& lines, Writer writer);

}  // namespace wastefs::tree
