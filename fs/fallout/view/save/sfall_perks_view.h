#pragma once

#include <string_view>

#include "codec/fallout/save/sfall_file.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// sfall/traits, perks and selectable_perks. Both arguments must outlive the listing.
void AddSfallPerks(tree::Listing& listing, SfallPerkLists& lists, std::string_view file);

}  // namespace wastefs::fallout
