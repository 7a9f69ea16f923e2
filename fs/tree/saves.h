#pragma once

#include <string>
#include <vector>

#include "fs/tree/tree.h"

namespace wastefs::tree {

// A directory that is the root of one save, or of one game's data.
struct SaveRoot {
  Place place;
  std::string game;
  timespec modified;
};

// The readable saves of a source: itself, or those in a folder or an install.
std::vector<SaveRoot> FindSaves(Tree& tree);

// The game and mod that a place belongs to; empty above all saves.
std::string GameAt(Tree& tree, const Place& place);

}  // namespace wastefs::tree
