#pragma once

#include <functional>
#include <string_view>

#include "fs/fallout/explain/script_library.h"
#include "fs/fallout/names/names.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// Makes the values of a listing whose ids are indexes explain themselves, name their bits and take
// the names of their values. `owner` has their scope, and their map or script. Both functions run
// only when that is asked for; the second gives the scripts that a saved map holds.
void AddMeaningsOfVariables(tree::Listing& listing, Variable owner,
                            std::function<const Names&()> names,
                            std::function<ScriptLines()> on_map = {});

// The names of the game data itself, which are read when they are first asked for and last as long
// as the listing.
std::function<const Names&()> NamesOnDemand(tree::Listing& listing, GameFiles& files);

// The same as AddMeaningsOfVariables for the values of a GAM: of a map's, or with no map of the
// globals'.
void AddMeaningsOfGam(tree::Listing& listing, GameFiles& files, std::string_view map);

}  // namespace wastefs::fallout
