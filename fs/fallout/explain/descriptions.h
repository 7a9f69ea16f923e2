#pragma once

#include <string_view>

namespace wastefs::fallout {

// What each path of the tree is; see tree::Directory::descriptions.
extern const std::string_view kDescriptions;
// The same for a file of the game's data that is opened alone.
extern const std::string_view kLoneFileDescriptions;

}  // namespace wastefs::fallout
