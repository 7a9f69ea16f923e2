#pragma once

#include <string>
#include <vector>

#include "codec/io/problem.h"
#include "fs/fallout/view/data/data_files.h"

namespace wastefs::fallout::data {

// The files that can be saved whole, apart from the maps' GAMs. The game need not have them all.
std::vector<std::string> SourcePaths();

Problems CheckData(DataFiles& data);

// Writes the files that an edit has changed, unless that would give them a new error.
void StoreEdits(DataFiles& data);

}  // namespace wastefs::fallout::data
