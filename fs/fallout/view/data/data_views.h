#pragma once

#include <string>
#include <string_view>

#include "fs/fallout/install/game_files.h"
#include "fs/tree/node.h"

// The directories of the game's data. The files outlive every listing.
namespace wastefs::fallout::data {

// What there is of maps.txt, city.txt and worldmap.txt.
void ListWorldMap(tree::Listing& listing, GameFiles& files);

// The initial values in a map's GAM (or with no map, the globals') under the scripts' names, as in
// a save, and the unlisted `append`.
void ListVariables(tree::Listing& listing, GameFiles& files, std::string_view map);

// A line for each index, with the scripts' name and the GAM's where that differs. `diff` matches
// values by index, and sees a renamed or moved line through this.
std::string VariableNames(GameFiles& files, std::string_view map);

}  // namespace wastefs::fallout::data
