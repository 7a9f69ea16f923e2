#pragma once

#include "tests/builders/fallout_archive.h"

namespace wastefs::testing {

// A small Fallout 2 data folder in which `check` finds nothing: 4 globals, 3 maps, 49 areas,
// 2 tiles, 2 encounter tables and 2 groups, with their lists and messages. Lines end in CR LF.
GameFileMap SampleGameData();

}  // namespace wastefs::testing
