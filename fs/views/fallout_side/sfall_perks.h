#pragma once

#include <string_view>

#include "codec/fallout/side/sfall_file.h"
#include "fs/tree/node.h"

namespace wastefs::views {

// sfall/traits, perks and selectable_perks. Both arguments must outlive the listing.
void AddSfallPerks(tree::Listing& listing, fallout::SfallPerkLists& lists, std::string_view file);

}  // namespace wastefs::views
