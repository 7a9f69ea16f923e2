#include "fs/fuse/recent_contents.h"

namespace wastefs::fuse {
namespace {

// Some are kept whatever their size, for programs such as cmp that read files side by side.
constexpr std::size_t kFewestRecent = 3;
constexpr std::size_t kMostRecent = 4096;
constexpr std::size_t kRecentBytes = std::size_t{8} << 20;

}  // namespace

Content RecentContents::Find(InodeNumber inode) const {
  const auto found = by_inode_.find(inode);
  return found == by_inode_.end() ? nullptr : found->second->second;
}

void RecentContents::Add(InodeNumber inode, Content content) {
  Remove(inode);
  bytes_ += content->size();
  by_inode_[inode] = files_.emplace(files_.end(), inode, std::move(content));
  while (files_.size() > kMostRecent || (files_.size() > kFewestRecent && bytes_ > kRecentBytes)) {
    Remove(files_.front().first);
  }
}

void RecentContents::Remove(InodeNumber inode) {
  const auto found = by_inode_.extract(inode);
  if (found.empty()) return;
  bytes_ -= found.mapped()->second->size();
  files_.erase(found.mapped());
}

}  // namespace wastefs::fuse
