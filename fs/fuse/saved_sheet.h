#pragma once

#include <string>
#include <string_view>

#include "fs/fuse/mirror.h"

namespace wastefs::fuse {

// Whether `written` still has a line of the sheet `before` that the sheet `after` no longer has.
bool HasOutdatedLines(std::string_view written, std::string_view before, std::string_view after);

// A sheet that has just been saved whole, probably by an editor that still shows it.
struct SavedSheet {
  InodeNumber inode = kNoInode;
  Content before{};
  std::string written{};

  // Whether side effects of the edit have changed a line that the writer left alone.
  bool IsOutdatedBy(std::string_view after) const {
    return HasOutdatedLines(written, *before, after);
  }
};

}  // namespace wastefs::fuse
