#pragma once

#include "codec/fallout/save/world_state.h"
#include "fs/fallout/names/names.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

// worldmap/. The bytes, the layout and the names must outlive the listing.
void ListFallout1World(Listing& listing, const Record& world, const Names& names);
void ListFallout2World(Listing& listing, const Record& world, const WorldLayout& layout,
                       const Names& names);

}  // namespace wastefs::fallout
