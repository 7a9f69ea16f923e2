#include "fs/fuse/requests.h"

#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>

#include "fs/fuse/read_ahead.h"
#include "fs/fuse/server.h"
#include "fs/system/errors.h"

namespace wastefs::fuse {
namespace {

Server& ServerOf(fuse_req_t request) { return *static_cast<Server*>(fuse_req_userdata(request)); }

InodeNumber NumberOf(fuse_ino_t inode) { return static_cast<InodeNumber>(inode); }

pid_t ProcessOf(fuse_req_t request) { return fuse_req_ctx(request)->pid; }

Server::Reply Success(fuse_req_t request) {
  return [request] { fuse_reply_err(request, 0); };
}

constexpr double kUntilInvalidated = 1e9;  // Seconds.
constexpr off_t kSectorSize = 512;

mode_t ModeOf(Server& server, InodeNumber number) {
  const Inode& inode = server.volume.inodes[number];
  if (inode.type == tree::FileType::kLink) return S_IFLNK | 0777;
  if (inode.is_editor_file) return S_IFREG | server.volume.editor_files[number].permissions;
  mode_t readable = inode.type == tree::FileType::kDirectory ? S_IFDIR | 0555 : S_IFREG | 0444;
  if (number == kRootInode && server.shuts_others_out) readable = S_IFDIR | 0500;
  return inode.writable && !server.read_only ? readable | S_IWUSR : readable;
}

void SetSize(struct stat& status, std::size_t size) {
  status.st_size = static_cast<off_t>(size);
  status.st_blocks = (status.st_size + kSectorSize - 1) / kSectorSize;
}

// What the kernel is told about an inode, as it stands in the table, and for how long that holds.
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
  entry.attr.st_atim = entry.attr.st_mtim = entry.attr.st_ctim = os::ToTimespec(file.modified);
  if (file.type != tree::FileType::kDirectory) {
    SetSize(entry.attr,
            file.is_editor_file ? server.volume.editor_files[inode].content.size() : file.size);
  }
  if (file.current && !server.files.HasWriters(inode)) {
    entry.attr_timeout = entry.entry_timeout = kUntilInvalidated;
  }
  return entry;
}

// The same, brought up to date first. Through a handle, the size is that of what it has written.
fuse_entry_param VerifiedEntryOf(Server& server, InodeNumber inode, HandleNumber handle) {
  try {
    if (!server.volume.inodes[inode].is_editor_file) server.volume.cache.Verify(inode);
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

tree::Properties ExtendedAttributesOf(Volume& volume, InodeNumber inode) {
  if (volume.inodes[inode].is_editor_file) return {};
  auto attributes = tree::DescribePlace(volume.cache.PlaceOf(inode));
  for (auto& attribute : attributes) attribute.first.insert(0, "user.");
  return attributes;
}

// For a reply that gives the kernel one more reference to the inode.
fuse_entry_param HandOut(Server& server, InodeNumber inode) {
  ++server.volume.inodes[inode].lookups;
  return EntryOf(server, inode);
}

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
    server.SendQueued();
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
      if (listed.fresh_value && server.read_only) server.Queue(listed.inode, listed.fresh_value);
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
  Server& server = ServerOf(request);
  server.Answer(request, {NumberOf(parent), name}, [&] {
    const InodeNumber entry = server.directories.Lookup(NumberOf(parent), name, ProcessOf(request));
    if (entry == kNoInode) throw Vanished(true);
    server.directories.RefuseRemoval(entry, Code::kNotPermitted);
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
      if (opened.cached) server.SendUnlessOpen(inode, /*unanswered=*/1);
      fuse_reply_open(request, info);
      server.SendUnlessOpen(FileListedAfter(server.volume.inodes, inode));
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
    const bool is_last =
        static_cast<std::size_t>(offset) + size >= server.volume.inodes[NumberOf(inode)].size;
    fuse_reply_buf(request, bytes.data(), bytes.size());
    if (server.read_only && is_last) server.SendBatchAfter(NumberOf(inode));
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
    if (server.volume.inodes[inode].is_editor_file) {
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
    if (Inode& file = server.volume.inodes[inode]; file.is_editor_file) {
      if ((fields & FUSE_SET_ATTR_MTIME) != 0) file.modified = os::ToTime(wanted->st_mtim);
      if ((fields & FUSE_SET_ATTR_MODE) != 0) {
        server.volume.editor_files[inode].permissions = wanted->st_mode & ACCESSPERMS;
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

fuse_lowlevel_ops RequestHandlers() {
  fuse_lowlevel_ops operations{};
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
  operations.open = OnOpen;
  operations.read = OnRead;
  operations.readlink = OnReadLink;
  operations.write = OnWrite;
  operations.flush = OnFlush;
  operations.fsync = OnSync;
  operations.release = OnRelease;
  operations.getattr = OnGetAttributes;
  operations.setattr = OnSetAttributes;
  operations.access = OnAccess;
  operations.getxattr = OnGetExtended;
  operations.listxattr = OnListExtended;
  operations.statfs = OnStatFilesystem;
  return operations;
}

}  // namespace wastefs::fuse
