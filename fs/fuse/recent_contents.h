#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <string>
#include <unordered_map>
#include <utility>

#include "fs/fuse/inode_table.h"

namespace wastefs::fuse {

using Content = std::shared_ptr<const std::string>;

// The files that were rendered last, up to a few megabytes. A file is rendered for its size, and a
// shell asks for the sizes of all that a pattern matches before the first is read.
class RecentContents {
 public:
  // Null if it is not kept.
  Content Find(InodeNumber inode) const;
  void Add(InodeNumber inode, Content content);
  void Remove(InodeNumber inode);

 private:
  using Files = std::list<std::pair<InodeNumber, Content>>;

  Files files_;  // The oldest first.
  std::unordered_map<InodeNumber, Files::iterator> by_inode_;
  std::size_t bytes_ = 0;
};

}  // namespace wastefs::fuse
