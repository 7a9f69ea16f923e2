#include <cstdio>

#include "fs/fuse/requests.h"

namespace wastefs::fuse {
namespace {

void ChangeName(fuse_req_t request, fuse_ino_t parent, const char* name,
                std::function<Server::Reply(Server&, const Subject&)> work) {
  Server& server = ServerOf(request);
  const Subject subject{NumberOf(parent), name};
  server.Answer(request, subject, [&] {
    server.Change(request, subject,
                  [&server, subject, work = std::move(work)] { return work(server, subject); });
  });
}

Server::Reply EntryReply(fuse_req_t request, InodeNumber inode) {
  return
      [request, entry = HandOut(ServerOf(request), inode)] { fuse_reply_entry(request, &entry); };
}

void OnLookup(fuse_req_t request, fuse_ino_t parent, const char* name) {
  Server& server = ServerOf(request);
  const Subject subject{NumberOf(parent), name};
  server.Answer(request, subject, [&] {
    const InodeNumber inode =
        server.directories.Lookup(subject.inode, subject.name, ProcessOf(request));
    if (inode == kNoInode) return fuse_reply_err(request, ENOENT);
    const fuse_entry_param entry = HandOut(server, inode);
    return fuse_reply_entry(request, &entry);
  });
}

void OnForgetMany(fuse_req_t request, std::size_t count, fuse_forget_data* inodes) {
  Server& server = ServerOf(request);
  server.Answer(request, {kRootInode}, [&] {
    for (const fuse_forget_data& each : std::span(inodes, count)) {
      server.directories.Forget(NumberOf(each.ino), each.nlookup);
    }
    fuse_reply_none(request);
  });
}

void OnForget(fuse_req_t request, fuse_ino_t inode, std::uint64_t lookups) {
  fuse_forget_data one{inode, lookups};
  OnForgetMany(request, 1, &one);
}

// The kernel then opens directories without asking, and caches their listings.
void OnOpenDirectory(fuse_req_t request, fuse_ino_t, fuse_file_info*) {
  fuse_reply_err(request, ENOSYS);
}

void OnReadDirectory(fuse_req_t request, fuse_ino_t directory, std::size_t size, off_t offset,
                     fuse_file_info*) {
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(directory)}, [&] {
    server.PushValues();
    const auto buffer = std::make_unique_for_overwrite<char[]>(size);
    std::size_t used = 0;
    const auto take = [&](const ListedName& listed) {
      Inode& inode = server.volume.inodes[listed.inode];
      fuse_entry_param entry = EntryOf(server, listed.inode);
      // Without a number the kernel takes only the name and the type.
      if (!inode.current || listed.name == "." || listed.name == "..") entry.ino = 0;
      const std::size_t needed =
          fuse_add_direntry_plus(request, &buffer[used], size - used, listed.name.c_str(), &entry,
                                 static_cast<off_t>(listed.next_offset));
      if (needed > size - used) return false;
      used += needed;
      if (entry.ino != 0) ++inode.lookups;
      if (listed.fresh_value) server.QueueValue(listed.inode, listed.fresh_value);
      return true;
    };
    server.directories.List(NumberOf(directory), static_cast<std::uint64_t>(offset), take);
    fuse_reply_buf(request, buffer.get(), used);
  });
}

void OnCreate(fuse_req_t request, fuse_ino_t parent, const char* name, mode_t mode,
              fuse_file_info* info) {
  ChangeName(request, parent, name, [=, file = *info](Server& server, const Subject& at) mutable {
    const auto created = server.directories.Create(at.inode, at.name, mode & ACCESSPERMS);
    const Opened opened =
        created.is_new_value
            ? server.files.OpenNew(created.inode, file.flags)
            : server.files.OpenToWrite(created.inode, file.flags | O_TRUNC, ProcessOf(request));
    file.fh = opened.handle;
    file.direct_io = 1;
    return [request, file, entry = HandOut(server, created.inode)] {
      fuse_reply_create(request, &entry, &file);
    };
  });
}

void OnSymlink(fuse_req_t request, const char* link, fuse_ino_t parent, const char* name) {
  ChangeName(request, parent, name,
             [request, target = std::string(link)](Server& server, const Subject& at) {
               return EntryReply(request, server.directories.MakeLink(at.inode, at.name, target));
             });
}

void OnMakeDirectory(fuse_req_t request, fuse_ino_t parent, const char* name, mode_t) {
  ChangeName(request, parent, name, [request](Server& server, const Subject& at) {
    return EntryReply(request, server.directories.MakeDirectory(at.inode, at.name));
  });
}

void OnUnlink(fuse_req_t request, fuse_ino_t parent, const char* name) {
  Server& server = ServerOf(request);
  const Subject subject{NumberOf(parent), name};
  server.Answer(request, subject, [&] {
    server.directories.Unlink(subject.inode, subject.name, ProcessOf(request));
    fuse_reply_err(request, 0);
  });
}

void OnRemoveDirectory(fuse_req_t request, fuse_ino_t parent, const char* name) {
  ServerOf(request).Answer(request, {NumberOf(parent), name}, [] {
    Fail(Code::kNotPermitted,
         "rm and rmdir never change a save; to remove an entry: echo 1 > ENTRY/remove");
  });
}

void OnRename(fuse_req_t request, fuse_ino_t parent, const char* name, fuse_ino_t new_parent,
              const char* new_name, unsigned flags) {
  ChangeName(request, new_parent, new_name,
             [=, old_name = std::string(name)](Server& server, const Subject& to) {
               // The kernel has seen to RENAME_NOREPLACE.
               if (flags > RENAME_NOREPLACE) Fail(Code::kInvalid, "files cannot be exchanged");
               server.directories.Rename(NumberOf(parent), old_name, to.inode, to.name,
                                         ProcessOf(request));
               return Success(request);
             });
}

}  // namespace

void AddNameRequests(fuse_lowlevel_ops& operations) {
  operations.lookup = OnLookup;
  operations.forget = OnForget;
  operations.forget_multi = OnForgetMany;
  operations.opendir = OnOpenDirectory;
  operations.readdirplus = OnReadDirectory;
  operations.create = OnCreate;
  operations.symlink = OnSymlink;
  operations.mkdir = OnMakeDirectory;
  operations.unlink = OnUnlink;
  operations.rmdir = OnRemoveDirectory;
  operations.rename = OnRename;
}

}  // namespace wastefs::fuse
