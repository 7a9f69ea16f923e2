#pragma once

#include <string>
#include <vector>

#include "codec/io/problem.h"
#include "fs/fallout/install/game_files.h"

// One set of checks serves both `check` and edits: an edit may not add a problem.
namespace wastefs::fallout {

// The game paths of the files that are checked and can be saved whole, where the game may have
// them.
std::vector<std::string> SourcePaths(GameFiles& files);

Problems CheckData(GameFiles& files);
// Also unpacks the members that have no check of their own.
Problems CheckLoneArchive(GameFiles& files);

// Writes the texts that an edit has changed, unless that would move a variable or add a problem of
// a severity that the edit refuses.
void StoreEdits(GameFiles& files);

}  // namespace wastefs::fallout
