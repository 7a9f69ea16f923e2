#pragma once

#include <string>
#include <vector>

#include "fs/tree/assignment.h"
#include "fs/tree/tree.h"

// The lines of a sheet that make one change, in this save or another of the same game. There are
// none for a read-only value, or for an entry that cannot be added or removed.
namespace wastefs::tree {

std::vector<Assignment> LinesToSet(const Place& value, const std::string& text);
std::vector<Assignment> LinesToRemove(const Place& entry);
// `entry` is in `tree`, and `directory` in the save that lacks it.
std::vector<Assignment> LinesToAdd(const OpenDirectory& directory, Tree& tree, const Place& entry);

}  // namespace wastefs::tree
