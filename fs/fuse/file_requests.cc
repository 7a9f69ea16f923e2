#include "fs/fuse/requests.h"
#include "fs/system/errors.h"

namespace wastefs::fuse {
namespace {

// A read-only mount declines `open` and `flush`, and the kernel then reads without asking.
void OnOpen(fuse_req_t request, fuse_ino_t number, fuse_file_info* info) {
  Server& server = ServerOf(request);
  const InodeNumber inode = NumberOf(number);
  server.Answer(request, {inode}, [&] {
    if (server.read_only) {
      fuse_reply_err(request, ENOSYS);
    } else if ((info->flags & (O_ACCMODE | O_TRUNC)) == O_RDONLY) {
      const Opened opened =
          server.files.OpenToRead(inode, ProcessOf(request), !server.is_changing());
      info->fh = opened.handle;
      info->direct_io = !opened.cached;
      info->keep_cache = 1;
#if FUSE_VERSION >= FUSE_MAKE_VERSION(3, 11)
      info->noflush = 1;  // Only saves a request.
#endif
      fuse_reply_open(request, info);
    } else {
      server.Change(request, {inode}, [&server, request, inode, file = *info]() mutable {
        file.fh = server.files.OpenToWrite(inode, file.flags, ProcessOf(request)).handle;
        // A buffered write would hold the very page that its commit has to invalidate.
        file.direct_io = 1;
        return [request, file] { fuse_reply_open(request, &file); };
      });
    }
  });
}

void OnRead(fuse_req_t request, fuse_ino_t inode, std::size_t size, off_t offset,
            fuse_file_info* info) {
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(inode)}, [&] {
    const std::string_view bytes =
        server.Read(NumberOf(inode), info->fh, static_cast<std::size_t>(offset), size);
    fuse_reply_buf(request, bytes.data(), bytes.size());
  });
}

void OnReadLink(fuse_req_t request, fuse_ino_t inode) {
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(inode)}, [&] {
    const std::string target(server.files.Read(NumberOf(inode), kNoHandle, 0, std::string::npos));
    fuse_reply_readlink(request, target.c_str());
  });
}

void OnWrite(fuse_req_t request, fuse_ino_t number, const char* bytes, std::size_t size,
             off_t offset, fuse_file_info* info) {
  Server& server = ServerOf(request);
  const InodeNumber inode = NumberOf(number);
  server.Answer(request, {inode}, [&] {
    auto write = [&server, request, offset, file = *info, data = std::string(bytes, size)] {
      server.files.Write(file.fh, file.lock_owner, static_cast<std::size_t>(offset), data);
      return [request, written = data.size()] { fuse_reply_write(request, written); };
    };
    if (server.volume.inodes[inode].scratch) {
      write()();
    } else {
      server.Change(request, {inode}, std::move(write));
    }
  });
}

void CommitAndReply(Server& server, fuse_req_t request, InodeNumber inode, HandleNumber handle) {
  if (server.files.IsPending(handle)) {
    server.Change(request, {inode}, [&server, request, handle] {
      server.files.Commit(handle, ProcessOf(request));
      return Success(request);
    });
    return;
  }
  const Draft* draft = server.files.DraftOf(handle);
  fuse_reply_err(request,
                 draft != nullptr && draft->refusal() ? os::ErrnoOf(*draft->refusal()) : 0);
}

void OnFlush(fuse_req_t request, fuse_ino_t inode, fuse_file_info* info) {
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(inode)}, [&] {
    if (server.read_only) {
      fuse_reply_err(request, ENOSYS);
    } else if (server.files.IsLastWriter(info->fh, info->lock_owner)) {
      CommitAndReply(server, request, NumberOf(inode), info->fh);
    } else {
      fuse_reply_err(request, 0);
    }
  });
}

void OnSync(fuse_req_t request, fuse_ino_t inode, int, fuse_file_info* info) {
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(inode)},
                [&] { CommitAndReply(server, request, NumberOf(inode), info->fh); });
}

// Nobody hears the answer, so nothing is committed here: every writer has been through `flush`.
void OnRelease(fuse_req_t request, fuse_ino_t inode, fuse_file_info* info) {
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(inode)}, [&] {
    server.Close(info->fh);
    fuse_reply_err(request, 0);
  });
}

}  // namespace

void AddFileRequests(fuse_lowlevel_ops& operations) {
  operations.open = OnOpen;
  operations.read = OnRead;
  operations.readlink = OnReadLink;
  operations.write = OnWrite;
  operations.flush = OnFlush;
  operations.fsync = OnSync;
  operations.release = OnRelease;
}

}  // namespace wastefs::fuse
