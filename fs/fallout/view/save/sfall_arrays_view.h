#pragma once

#include <deque>
#include <string_view>

#include "codec/fallout/save/sfall_file.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// sfall/arrays. Both arguments must outlive the listing.
void ListSfallArrays(tree::Listing& listing, std::deque<SfallArray>& arrays, std::string_view file);

}  // namespace wastefs::fallout
