#pragma once

#include <string_view>

namespace wastefs::wasteland {

// What each path of the tree is; see tree::Directory::descriptions.
extern const std::string_view kDescriptions;

}  // namespace wastefs::wasteland
