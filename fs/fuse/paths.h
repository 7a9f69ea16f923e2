#pragma once

#include <string_view>

namespace wastefs::fuse {

// For absolute paths without links, "." or "..".
inline bool IsAtOrBelow(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

}  // namespace wastefs::fuse
