#pragma once

#include "fs/views/fallout_data/data_files.h"

namespace wastefs::views::data {

// Adds worldmap/, if the game has any of maps.txt, city.txt and worldmap.txt.
void AddWorldMap(tree::Listing& listing, DataFiles& data);

}  // namespace wastefs::views::data
