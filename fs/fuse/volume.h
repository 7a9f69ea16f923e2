#pragma once

#include <optional>

#include "fs/fuse/draft.h"
#include "fs/fuse/editor_files.h"
#include "fs/fuse/inode_cache.h"
#include "fs/fuse/inode_table.h"
#include "fs/fuse/process.h"
#include "fs/tree/session.h"

namespace wastefs::fuse {

// What the operations on names and those on open files both work on. The Server owns it, and its
// mutex guards all of it, the session included.
struct Volume {
  explicit Volume(tree::Session& tree) : session(tree), cache(tree, inodes) {}

  tree::Session& session;
  InodeTable inodes;
  InodeCache cache;
  EditorFiles editor_files;
  std::optional<SavedSheet> saved_sheet;  // By the last edit.
  SheetReaders sheet_readers;
};

}  // namespace wastefs::fuse
