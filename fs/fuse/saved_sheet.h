#pragma once

#include <string>
#include <string_view>

#include "fs/fuse/mirror.h"

namespace wastefs::fuse {

// A sheet that has just been saved whole, probably by an editor that still shows it.
struct SavedSheet {
  InodeNumber inode = kNoInode;
  Content before{};
  std::string written{};

  // Whether side effects of the edit have changed a line that the writer left alone.
  bool IsOutdatedBy(std::string_view after) const;
};

}  // namespace wastefs::fuse
