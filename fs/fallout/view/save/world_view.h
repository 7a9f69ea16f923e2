#pragma once

#include "codec/fallout/save/world_state.h"
#include "fs/fallout/names/names.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

// The world map of a save or of worldmap.dat. All that it refers to belongs to the document and
// its slot, which outlive every listing of them.
struct SavedWorld {
  Record record;
  const WorldLayout& layout;
  const Names& names;
};

void ListWorldMap(Listing& listing, const SavedWorld& world);

}  // namespace wastefs::fallout
