#pragma once

#include <deque>
#include <string_view>

#include "codec/fallout/side/sfall_file.h"
#include "fs/tree/node.h"

namespace wastefs::views {

// sfall/arrays. Both arguments must outlive the listing.
void ListSfallArrays(tree::Listing& listing, std::deque<fallout::SfallArray>& arrays,
                     std::string_view file);

}  // namespace wastefs::views
