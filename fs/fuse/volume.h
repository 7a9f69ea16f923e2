#pragma once

#include <optional>

#include "fs/fuse/inode_table.h"
#include "fs/fuse/mirror.h"
#include "fs/fuse/saved_sheet.h"
#include "fs/fuse/scratch.h"
#include "fs/tree/session.h"

namespace wastefs::fuse {

// What the operations on names and those on open files both work on.
struct Volume {
  explicit Volume(tree::Session& tree) : session(tree), mirror(tree, inodes) {}

  tree::Session& session;
  InodeTable inodes;
  Mirror mirror;
  ScratchFiles scratch;
  std::optional<SavedSheet> saved_sheet;  // By the last edit.
};

}  // namespace wastefs::fuse
