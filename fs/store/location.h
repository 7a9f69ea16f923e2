#pragma once

#include <string>

namespace wastefs::store {

// What the user named.
struct Location {
  std::string Path() const;

  std::string folder{};  // Absolute: the source itself, or the folder that holds it.
  std::string file{};    // Empty if the source is a folder.
};

// A file keeps its own name and folder even if it is a link: its neighbours are part of the save.
Location Locate(const std::string& path, bool may_be_gone = false);

}  // namespace wastefs::store
