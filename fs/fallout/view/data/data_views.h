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

// A directory of the game, read-only. Names are in lower case unless they `keep_spelling`.
void ListFiles(tree::Listing& listing, GameFiles& files, const std::string& directory,
               bool keep_spelling);

// The MSG files in and below a directory of the game, and the messages of one.
void ListMessageFiles(tree::Listing& listing, GameFiles& files, const std::string& directory);
void ListMessages(tree::Listing& listing, GameFiles& files, const std::string& path);

// items/, critters/ and scenery/, and the fields of one prototype.
void ListPrototypeKinds(tree::Listing& listing, GameFiles& files);
void ListPrototype(tree::Listing& listing, GameFiles& files, const std::string& path);

// Relative where it is inside the install.
std::string ShownPath(const Install& install, const DiskPath& disk);

}  // namespace wastefs::fallout::data
