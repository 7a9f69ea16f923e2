#pragma once

#include <cstdint>

#include "codec/fallout/data/game.h"
#include "codec/io/problem.h"
#include "fs/store/folder.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// Adds automap-N.png to a map's directory, for each elevation that has a picture. Never throws for
// a missing or damaged AUTOMAP.SAV. `map_index` is the one in the map's header.
void AddAutomaps(tree::Listing& map, store::Folder& slot, Game game, std::int64_t map_index);

// `recorded_size` is the one after SAVE.DAT's list of maps. A missing file is reported too.
Problems CheckAutomap(store::Folder& slot, Game game, std::int64_t recorded_size);

}  // namespace wastefs::fallout
