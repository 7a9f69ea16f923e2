#pragma once

#include <sys/types.h>

#include <cstdint>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "fs/fuse/draft.h"
#include "fs/fuse/volume.h"
#include "fs/fuse/worker.h"

namespace wastefs::fuse {

using HandleNumber = std::uint64_t;

inline constexpr HandleNumber kNoHandle = 0;

struct Opened {
  HandleNumber handle = kNoHandle;
  bool cached = false;  // Reads go through the kernel's page cache.
};

// Reading and writing. A writer has a draft of its own, so others see the old content until it is
// committed. A reader that bypasses the page cache has a snapshot, so that it sees no mixture.
class OpenFiles {
 public:
  explicit OpenFiles(Volume& volume) : volume_(volume) {}

  Opened OpenToRead(InodeNumber inode, pid_t process, bool may_cache);
  Opened OpenToWrite(InodeNumber inode, int flags, pid_t process);
  // For a value that does not exist yet.
  Opened OpenNew(InodeNumber inode, int flags);
  void Close(HandleNumber number);

  // The bytes last until the next call. A read-only mount has no handles.
  std::string_view Read(InodeNumber inode, HandleNumber number, std::size_t offset,
                        std::size_t size);

  // `owner` stands for the process, among those that share the open file.
  void Write(HandleNumber number, std::uint64_t owner, std::size_t offset, std::string_view data);
  void Resize(InodeNumber inode, HandleNumber number, std::size_t size);
  // `process` closes or syncs the file.
  void Commit(HandleNumber number, pid_t process);

  // Null unless something was written or cut off.
  const Draft* DraftOf(HandleNumber number) const;
  bool IsCached(HandleNumber number) const;
  bool IsPending(HandleNumber number) const;
  // A child that inherited the file and exits does not end what its parent is writing.
  bool IsLastWriter(HandleNumber number, std::uint64_t owner) const;
  bool HasWriters(InodeNumber inode) const { return writers_.contains(inode); }
  std::size_t CountHandles(InodeNumber inode) const { return open_inodes_.count(inode); }

  // When the newest cached reader that is still open came, other than those of `process`.
  Clock::time_point NewestCachedReader(pid_t process) const;

 private:
  struct Handle {
    InodeNumber inode = kNoInode;
    int flags = 0;
    bool cached = false;
    pid_t process = 0;
    Clock::time_point opened{};
    Content snapshot{};
    bool has_read = false;
    std::unique_ptr<Draft> draft{};
    std::uint64_t last_writer = 0;
    tree::Writer writer = tree::kUnknownWriter;  // Of a sheet.
  };

  Opened Add(Handle handle);
  Draft& StartDraft(Handle& handle);
  Draft::Kind KindOf(InodeNumber inode);
  std::string_view ContentFor(InodeNumber inode, HandleNumber number, std::size_t offset);

  Volume& volume_;
  std::unordered_map<HandleNumber, Handle> handles_;
  std::unordered_multiset<InodeNumber> open_inodes_;  // Once for each handle.
  std::unordered_multiset<InodeNumber> writers_;      // Once for each that writes.
  HandleNumber last_handle_ = kNoHandle;
  Content last_read_;
};

}  // namespace wastefs::fuse
