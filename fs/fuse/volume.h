#pragma once

#include <sys/types.h>

#include <deque>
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

  void NoteSheetReader(pid_t thread);
  // An editor saves its own buffer. Whoever has read no sheet copies somebody else's.
  tree::Writer WriterOf(pid_t thread) const;

  tree::Session& session;
  InodeTable inodes;
  Mirror mirror;
  ScratchFiles scratch;
  std::optional<SavedSheet> saved_sheet;  // By the last edit.
  std::deque<pid_t> sheet_readers;        // The last few processes, the newest first.
};

}  // namespace wastefs::fuse
