#include "fs/fuse/open_files.h"

#include <fcntl.h>

#include <algorithm>

#include "fs/fuse/process.h"

namespace wastefs::fuse {
namespace {

bool Writes(int flags) { return (flags & O_ACCMODE) != O_RDONLY; }

}  // namespace

Opened OpenFiles::OpenToRead(InodeNumber inode, pid_t process, bool may_cache) {
  const Inode& file = volume_.inodes[inode];
  if (file.is_editor_file) return Add({.inode = inode});
  volume_.cache.Verify(inode);
  if (file.type == tree::FileType::kSheet) volume_.sheet_readers.Add(process);
  // A writer moves the size that the kernel has cached.
  if (may_cache && file.current && !HasWriters(inode) &&
      !volume_.cache.WasJustChangedOutside(inode)) {
    return Add({.inode = inode, .cached = true, .process = process, .opened = Clock::now()});
  }
  return Add({.inode = inode, .snapshot = volume_.cache.Read(inode)});
}

Opened OpenFiles::OpenToWrite(InodeNumber inode, int flags, pid_t process) {
  Handle handle{.inode = inode, .flags = flags};
  if (volume_.inodes[inode].is_editor_file) {
    if ((flags & O_TRUNC) != 0) Resize(inode, kNoHandle, 0);
  } else {
    volume_.cache.RequireWritable(inode);
    handle.snapshot = volume_.cache.Read(inode);
    if (volume_.inodes[inode].type == tree::FileType::kSheet) {
      if ((flags & O_ACCMODE) == O_RDWR) volume_.sheet_readers.Add(process);
      handle.writer = volume_.sheet_readers.WriterOf(process);
    }
    if ((flags & O_TRUNC) != 0) StartDraft(handle);
  }
  return Add(std::move(handle));
}

Opened OpenFiles::OpenNew(InodeNumber inode, int flags) {
  Handle handle{.inode = inode, .flags = flags};
  StartDraft(handle);
  return Add(std::move(handle));
}

Opened OpenFiles::Add(Handle handle) {
  open_inodes_.insert(handle.inode);
  if (Writes(handle.flags)) writers_.insert(handle.inode);
  const Opened opened{++last_handle_, handle.cached};
  handles_.emplace(opened.handle, std::move(handle));
  return opened;
}

void OpenFiles::Close(HandleNumber number) {
  const auto closed = handles_.extract(number);
  if (closed.empty()) return;
  const Handle& handle = closed.mapped();
  open_inodes_.extract(handle.inode);
  if (Writes(handle.flags)) writers_.extract(handle.inode);
}

std::string_view OpenFiles::Read(InodeNumber inode, HandleNumber number, std::size_t offset,
                                 std::size_t size) {
  const std::string_view content = ContentFor(inode, number, offset);
  return content.substr(std::min(offset, content.size()), size);
}

std::string_view OpenFiles::ContentFor(InodeNumber inode, HandleNumber number, std::size_t offset) {
  const Inode& file = volume_.inodes[inode];
  if (file.is_editor_file) return volume_.editor_files[inode].content;
  if (IsCached(number)) {
    last_read_ = volume_.cache.Read(inode);
    return *last_read_;
  }
  if (IsPending(number)) return DraftOf(number)->text();
  Handle& handle = handles_.at(number);
  const bool starts_over = std::exchange(handle.has_read, true) && offset == 0;
  if (!handle.snapshot || starts_over || file.type == tree::FileType::kErrorLog) {
    handle.snapshot = volume_.cache.Read(inode);
  }
  return *handle.snapshot;
}

void OpenFiles::Write(HandleNumber number, std::uint64_t owner, std::size_t offset,
                      std::string_view data) {
  Handle& handle = handles_.at(number);
  if (Inode& file = volume_.inodes[handle.inode]; file.is_editor_file) {
    if ((handle.flags & O_APPEND) != 0) offset = volume_.editor_files[handle.inode].content.size();
    volume_.editor_files.Write(handle.inode, offset, data);
    file.modified = os::Now();
    return;
  }
  handle.last_writer = owner;
  volume_.cache.FollowEdit(StartDraft(handle).Write(offset, data));
  if (!IsPending(number)) handle.snapshot = nullptr;
}

void OpenFiles::Resize(InodeNumber inode, HandleNumber number, std::size_t size) {
  if (Inode& file = volume_.inodes[inode]; file.is_editor_file) {
    volume_.editor_files.Resize(inode, size);
    file.modified = os::Now();
  } else if (number != kNoHandle) {
    StartDraft(handles_.at(number)).Resize(size);
  } else {
    // By name, there is no `close` to wait for.
    volume_.cache.RequireWritable(inode);
    for (auto& [other, handle] : handles_) {
      if (handle.inode == inode && Writes(handle.flags)) StartDraft(handle).Resize(size);
    }
    if (HasWriters(inode)) return;
    Handle brief{.inode = inode, .snapshot = volume_.cache.Read(inode)};
    StartDraft(brief).Resize(size);
    volume_.cache.FollowEdit(brief.draft->Commit());
  }
}

void OpenFiles::Commit(HandleNumber number, pid_t process) {
  if (!IsPending(number)) return;
  Handle& handle = handles_.at(number);
  if (WasKilled(process)) handle.draft->RefuseIfUnfinished();
  const tree::ChangedPaths changed = handle.draft->Commit();
  handle.snapshot = nullptr;
  volume_.cache.FollowEdit(changed);
  const Draft::Target& target = handle.draft->target();
  if (!changed.empty() && target.kind == Draft::Kind::kSheet && target.base && !target.appends) {
    volume_.saved_sheet = {handle.inode, target.base, handle.draft->text()};
  }
}

const Draft* OpenFiles::DraftOf(HandleNumber number) const {
  const auto found = handles_.find(number);
  if (found == handles_.end() || volume_.inodes[found->second.inode].is_editor_file) return nullptr;
  return found->second.draft.get();
}

bool OpenFiles::IsCached(HandleNumber number) const {
  return number == kNoHandle || handles_.at(number).cached;
}

bool OpenFiles::IsPending(HandleNumber number) const {
  const Draft* draft = DraftOf(number);
  return draft != nullptr && draft->is_pending();
}

bool OpenFiles::IsLastWriter(HandleNumber number, std::uint64_t owner) const {
  const std::uint64_t last_writer = handles_.at(number).last_writer;
  return last_writer == 0 || last_writer == owner;
}

Clock::time_point OpenFiles::NewestCachedReader(pid_t process) const {
  Clock::time_point newest{};
  for (const auto& [number, handle] : handles_) {
    if (handle.cached && handle.process != process) newest = std::max(newest, handle.opened);
  }
  return newest;
}

Draft& OpenFiles::StartDraft(Handle& handle) {
  if (!handle.draft) {
    // A temporary file may have been renamed over a value while it was open.
    if (!handle.snapshot && volume_.inodes[handle.inode].fingerprint != 0) {
      handle.snapshot = volume_.cache.Read(handle.inode);
    }
    handle.draft =
        std::make_unique<Draft>(volume_.session, Draft::Target{
                                                     .path = volume_.inodes.PathOf(handle.inode),
                                                     .kind = KindOf(handle.inode),
                                                     .base = handle.snapshot,
                                                     .truncated = (handle.flags & O_TRUNC) != 0,
                                                     .appends = (handle.flags & O_APPEND) != 0,
                                                     .writer = handle.writer,
                                                 });
  }
  return *handle.draft;
}

Draft::Kind OpenFiles::KindOf(InodeNumber inode) {
  const tree::FileType type = volume_.inodes[inode].type;
  if (type == tree::FileType::kBlock) return Draft::Kind::kBlock;
  if (type != tree::FileType::kSheet) return Draft::Kind::kValue;
  return volume_.cache.PlaceOf(inode).IsGrid() ? Draft::Kind::kGrid : Draft::Kind::kSheet;
}

}  // namespace wastefs::fuse
