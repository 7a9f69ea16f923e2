#pragma once

#include "fs/fallout/view/data/data_files.h"

namespace wastefs::fallout::data {

// Adds worldmap/, if the game has any of maps.txt, city.txt and worldmap.txt.
void AddWorldMap(tree::Listing& listing, DataFiles& data);

}  // namespace wastefs::fallout::data
