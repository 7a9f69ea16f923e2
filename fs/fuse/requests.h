#pragma once

#include "fs/fuse/attributes.h"
#include "fs/fuse/libfuse.h"
#include "fs/fuse/server.h"

// libfuse's callbacks, whose user data is the Server. What is left out answers ENOSYS.
namespace wastefs::fuse {

void AddNameRequests(fuse_lowlevel_ops& operations);
void AddFileRequests(fuse_lowlevel_ops& operations);
void AddAttributeRequests(fuse_lowlevel_ops& operations);

inline Server& ServerOf(fuse_req_t request) {
  return *static_cast<Server*>(fuse_req_userdata(request));
}

inline InodeNumber NumberOf(fuse_ino_t inode) { return static_cast<InodeNumber>(inode); }

inline pid_t ProcessOf(fuse_req_t request) { return fuse_req_ctx(request)->pid; }

inline Server::Reply Success(fuse_req_t request) {
  return [request] { fuse_reply_err(request, 0); };
}

// For a reply that gives the kernel one more reference to the inode.
inline fuse_entry_param HandOut(Server& server, InodeNumber inode) {
  ++server.volume.inodes[inode].lookups;
  return EntryOf(server, inode);
}

}  // namespace wastefs::fuse
