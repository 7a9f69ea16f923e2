#pragma once

#include "codec/fallout/save/world_state.h"
#include "fs/views/fallout_names/names.h"
#include "fs/views/fallout_save/nodes.h"

namespace wastefs::views::saves {

// worldmap/. The bytes, the layout and the names must outlive the listing.
void ListFallout1World(Listing& listing, const Record& world, const Names& names);
void ListFallout2World(Listing& listing, const Record& world, const fallout::WorldLayout& layout,
                       const Names& names);

}  // namespace wastefs::views::saves
