#pragma once

#include <map>
#include <string>

namespace wastefs::testing {

// By game path, such as "data/city.txt".
using GameTexts = std::map<std::string, std::string>;

// A small Fallout 2 data folder in which `check` finds nothing: 4 globals, 3 maps, 49 areas,
// 2 tiles, 2 encounter tables and 2 groups, with their lists and messages. Lines end in CR LF.
GameTexts SampleGameData();

}  // namespace wastefs::testing
