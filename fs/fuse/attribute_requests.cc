#include <unistd.h>

#include <climits>

#include "fs/fuse/requests.h"

namespace wastefs::fuse {
namespace {

HandleNumber HandleIn(const fuse_file_info* info) { return info == nullptr ? kNoHandle : info->fh; }

Server::Reply AttributesReply(fuse_req_t request, InodeNumber inode, HandleNumber handle) {
  return [request, entry = VerifiedEntryOf(ServerOf(request), inode, handle)] {
    fuse_reply_attr(request, &entry.attr, entry.attr_timeout);
  };
}

void OnGetAttributes(fuse_req_t request, fuse_ino_t inode, fuse_file_info* info) {
  ServerOf(request).Answer(request, {NumberOf(inode)},
                           [&] { AttributesReply(request, NumberOf(inode), HandleIn(info))(); });
}

// Editors set the owner, mode and times of what they save. In the tree that is ignored.
void OnSetAttributes(fuse_req_t request, fuse_ino_t number, struct stat* wanted, int fields,
                     fuse_file_info* info) {
  Server& server = ServerOf(request);
  const InodeNumber inode = NumberOf(number);
  const HandleNumber handle = HandleIn(info);
  server.Answer(request, {inode}, [&] {
    if (Inode& file = server.volume.inodes[inode]; file.scratch) {
      if ((fields & FUSE_SET_ATTR_MTIME) != 0) file.modified = ToNanoseconds(wanted->st_mtim);
      if ((fields & FUSE_SET_ATTR_MODE) != 0) {
        server.volume.scratch[inode].permissions = wanted->st_mode & ACCESSPERMS;
      }
    }
    if ((fields & FUSE_SET_ATTR_SIZE) == 0) return AttributesReply(request, inode, handle)();
    server.Change(request, {inode}, [&server, request, inode, handle, size = wanted->st_size] {
      server.files.Resize(inode, handle, static_cast<std::size_t>(size));
      return AttributesReply(request, inode, handle);
    });
  });
}

void OnAccess(fuse_req_t request, fuse_ino_t inode, int wanted) {
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(inode)}, [&] {
    const mode_t mode = VerifiedEntryOf(server, NumberOf(inode), kNoHandle).attr.st_mode;
    const bool is_denied = ((wanted & W_OK) != 0 && (mode & S_IWUSR) == 0) ||
                           ((wanted & X_OK) != 0 && (mode & S_IXUSR) == 0);
    fuse_reply_err(request, is_denied ? EACCES : 0);
  });
}

void ReplyWithText(fuse_req_t request, std::string_view text, std::size_t room) {
  if (room == 0) {
    fuse_reply_xattr(request, text.size());
  } else if (room < text.size()) {
    fuse_reply_err(request, ERANGE);
  } else {
    fuse_reply_buf(request, text.data(), text.size());
  }
}

void OnGetExtended(fuse_req_t request, fuse_ino_t inode, const char* name, std::size_t room) {
  // `ls -l` asks each file for its ACL and security label until it hears this.
  if (!std::string_view(name).starts_with("user.")) {
    fuse_reply_err(request, EOPNOTSUPP);
    return;
  }
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(inode)}, [&] {
    for (const auto& [key, value] : ExtendedAttributesOf(server.volume, NumberOf(inode))) {
      if (key == name) return ReplyWithText(request, value, room);
    }
    fuse_reply_err(request, ENODATA);
  });
}

void OnListExtended(fuse_req_t request, fuse_ino_t inode, std::size_t room) {
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(inode)}, [&] {
    std::string names;
    for (const auto& attribute : ExtendedAttributesOf(server.volume, NumberOf(inode))) {
      names += attribute.first + '\0';
    }
    ReplyWithText(request, names, room);
  });
}

// The room is that of the disk that the edits go to, and none if the source is gone.
void OnStatFilesystem(fuse_req_t request, fuse_ino_t) {
  struct statvfs status {};
  statvfs(ServerOf(request).source.c_str(), &status);
  status.f_namemax = NAME_MAX;
  fuse_reply_statfs(request, &status);
}

}  // namespace

void AddAttributeRequests(fuse_lowlevel_ops& operations) {
  operations.getattr = OnGetAttributes;
  operations.setattr = OnSetAttributes;
  operations.access = OnAccess;
  operations.getxattr = OnGetExtended;
  operations.listxattr = OnListExtended;
  operations.statfs = OnStatFilesystem;
}

}  // namespace wastefs::fuse
