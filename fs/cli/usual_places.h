#pragma once

#include <string>
#include <vector>

namespace wastefs::cli {

// Folders that look like a Fallout slot or a Wasteland game, under the places where launchers
// and people put games. Sorted, with links resolved.
std::vector<std::string> SearchUsualPlaces();

// The same below one directory.
std::vector<std::string> SearchDirectory(const std::string& directory);

}  // namespace wastefs::cli
