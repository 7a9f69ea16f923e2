#include "fs/fuse/attributes.h"

#include <unistd.h>

namespace wastefs::fuse {
namespace {

constexpr double kUntilInvalidated = 1e9;  // Seconds.
constexpr off_t kSectorSize = 512;

mode_t ModeOf(Server& server, InodeNumber number) {
  const Inode& inode = server.volume.inodes[number];
  if (inode.type == tree::FileType::kLink) return S_IFLNK | 0777;
  if (inode.scratch) return S_IFREG | server.volume.scratch[number].permissions;
  mode_t readable = inode.type == tree::FileType::kDirectory ? S_IFDIR | 0555 : S_IFREG | 0444;
  if (number == kRootInode && server.shuts_others_out) readable = S_IFDIR | 0500;
  return inode.writable && !server.read_only ? readable | S_IWUSR : readable;
}

void SetSize(struct stat& status, std::size_t size) {
  status.st_size = static_cast<off_t>(size);
  status.st_blocks = (status.st_size + kSectorSize - 1) / kSectorSize;
}

}  // namespace

fuse_entry_param EntryOf(Server& server, InodeNumber inode) {
  static const uid_t user = getuid();
  static const gid_t group = getgid();
  const Inode& file = server.volume.inodes[inode];
  fuse_entry_param entry{};
  entry.ino = entry.attr.st_ino = inode;
  entry.attr.st_mode = ModeOf(server, inode);
  entry.attr.st_nlink = 1;  // For a directory too, where it means "unknown".
  entry.attr.st_uid = user;
  entry.attr.st_gid = group;
  entry.attr.st_atim = entry.attr.st_mtim = entry.attr.st_ctim = ToTimespec(file.modified);
  if (file.type != tree::FileType::kDirectory) {
    SetSize(entry.attr, file.scratch ? server.volume.scratch[inode].content.size() : file.size);
  }
  if (file.current && !server.files.HasWriters(inode)) {
    entry.attr_timeout = entry.entry_timeout = kUntilInvalidated;
  }
  return entry;
}

fuse_entry_param VerifiedEntryOf(Server& server, InodeNumber inode, HandleNumber handle) {
  try {
    if (!server.volume.inodes[inode].scratch) server.volume.mirror.Verify(inode);
  } catch (const Error&) {
    const bool is_in_the_making =
        server.volume.inodes[inode].fingerprint == 0 && server.files.HasWriters(inode);
    // The root must be there to be unmounted.
    if (inode != kRootInode && !is_in_the_making) throw;
  }
  fuse_entry_param entry = EntryOf(server, inode);
  if (const Draft* draft = server.files.DraftOf(handle)) SetSize(entry.attr, draft->text().size());
  return entry;
}

std::vector<std::pair<std::string, std::string>> ExtendedAttributesOf(Volume& volume,
                                                                      InodeNumber inode) {
  if (volume.inodes[inode].scratch) return {};
  auto attributes = volume.session.Describe(volume.mirror.PlaceOf(inode));
  for (auto& attribute : attributes) attribute.first.insert(0, "user.");
  return attributes;
}

}  // namespace wastefs::fuse
