#pragma once

#include <string>
#include <utility>
#include <vector>

#include "fs/tree/place.h"

namespace wastefs::tree {

using Properties = std::vector<std::pair<std::string, std::string>>;

// What a file is, what it accepts and where it is stored. "type" comes first.
Properties DescribePlace(const Place& place);

}  // namespace wastefs::tree
