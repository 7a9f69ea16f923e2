#pragma once

#include <vector>

#include "fs/fuse/volume.h"

// Which files go to the kernel's page cache before they are read. That saves a round trip for each,
// and lets a file be unpacked while its reader is busy with the one before.
//
// Programs that walk a tree take a directory's files in the order of its listing, which is that of
// their inode numbers. A wrong guess costs only time.
namespace wastefs::fuse {

// The value or block that was listed after this file, or kNoInode. Never a sheet, since rendering
// one counts as reading it.
InodeNumber FileListedAfter(InodeTable& inodes, InodeNumber file);

// For a mount that hears only of the files that the kernel lacks: what to send now that `file` has
// been read. Nothing, unless files are being read in order. One is left out before each batch, so
// that its reading asks for the next.
std::vector<InodeNumber> BatchAfter(InodeTable& inodes, InodeNumber file);

// Marks a file as sent. Null if it has been, is large, or cannot be read: its reader will hear why.
Content ContentToSend(Volume& volume, InodeNumber file);

}  // namespace wastefs::fuse
