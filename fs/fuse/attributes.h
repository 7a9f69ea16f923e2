#pragma once

#include <string>
#include <utility>
#include <vector>

#include "fs/fuse/server.h"

namespace wastefs::fuse {

// What the kernel is told about an inode, as it stands in the table, and for how long that holds.
fuse_entry_param EntryOf(Server& server, InodeNumber inode);

// The same, brought up to date first. Through a handle, the size is that of what it has written.
fuse_entry_param VerifiedEntryOf(Server& server, InodeNumber inode, HandleNumber handle);

// Names, such as "user.range", and values.
std::vector<std::pair<std::string, std::string>> ExtendedAttributesOf(Volume& volume,
                                                                      InodeNumber inode);

}  // namespace wastefs::fuse
