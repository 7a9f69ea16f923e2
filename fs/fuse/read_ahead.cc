#include "fs/fuse/read_ahead.h"

#include <exception>

namespace wastefs::fuse {
namespace {

// Other requests wait while a batch is unpacked, for a millisecond or two.
constexpr std::size_t kBatchBytes = std::size_t{512} << 10;
constexpr std::size_t kBatchFiles = 32;

}  // namespace

InodeNumber FileListedAfter(InodeTable& inodes, InodeNumber file) {
  if (file == kNoInode || file + 1 == inodes.end()) return kNoInode;
  const Inode& next = inodes[file + 1];
  const bool is_plain = next.type == tree::FileType::kValue || next.type == tree::FileType::kBlock;
  return is_plain && next.parent == inodes[file].parent ? file + 1 : kNoInode;
}

std::vector<InodeNumber> BatchAfter(InodeTable& inodes, InodeNumber file) {
  if (FileListedAfter(inodes, file - 1) != file || !inodes[file - 1].was_sent) return {};
  InodeNumber next = FileListedAfter(inodes, file);
  for (std::size_t sent = 0; inodes[next].was_sent; ++sent) {
    if (sent == kBatchFiles) return {};
    next = FileListedAfter(inodes, next);
  }
  std::vector<InodeNumber> batch;
  for (std::size_t bytes = 0; batch.size() < kBatchFiles && bytes < kBatchBytes;) {
    next = FileListedAfter(inodes, next);
    if (next == kNoInode) break;
    batch.push_back(next);
    bytes += inodes[next].size;
  }
  return batch;
}

Content ContentToSend(Volume& volume, InodeNumber file) {
  Inode& inode = volume.inodes[file];
  if (!inode.current || inode.was_sent || inode.lookups == 0 || inode.size > kBatchBytes) {
    return nullptr;
  }
  try {
    Content content = volume.cache.Read(file);
    // Reading may have come upon a change, of which the kernel knows nothing yet.
    if (!volume.cache.stale().empty()) return nullptr;
    inode.was_sent = true;
    return content;
  } catch (const std::exception&) {
    return nullptr;
  }
}

}  // namespace wastefs::fuse
