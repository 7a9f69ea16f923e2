#include "fs/fuse/directories.h"

#include <algorithm>

#include "codec/io/advice.h"
#include "fs/fuse/process.h"
#include "fs/tree/open_directory.h"

namespace wastefs::fuse {
namespace {

constexpr auto kAbsenceTime = std::chrono::milliseconds(500);
constexpr std::size_t kMaxAbsences = 64;

// Listings go on from here by inode number, so that removing one editor's file skips no other.
constexpr std::uint64_t kEditorFileOffset = 1U << 30;

}  // namespace

InodeNumber Directories::Lookup(InodeNumber parent, const std::string& name, pid_t process) {
  for (const Absence& absence : absences_) {
    if (absence.parent == parent && absence.name == name && Clock::now() < absence.end &&
        ProcessOfThread(absence.process) == ProcessOfThread(process)) {
      return kNoInode;
    }
  }
  return Find(parent, name);
}

InodeNumber Directories::Find(InodeNumber parent, const std::string& name) {
  const InodeNumber known = volume_.inodes.Find(parent, name);
  const Inode& inode = volume_.inodes[known];
  return inode.current || inode.is_editor_file ? known : volume_.cache.Lookup(parent, name);
}

void Directories::Forget(InodeNumber inode, std::uint64_t lookups) {
  Inode& file = volume_.inodes[inode];
  file.lookups -= static_cast<std::uint32_t>(lookups);
  if (file.lookups > 0 || file.type == tree::FileType::kDirectory) return;
  file.current = file.was_sent = false;
  if (file.attached) return;
  if (file.is_editor_file) volume_.editor_files.Remove(inode);
  volume_.inodes.Free(inode);
}

void Directories::List(InodeNumber directory, std::uint64_t offset,
                       const std::function<bool(const ListedName&)>& take) {
  const std::vector<tree::Place>& places = volume_.cache.List(directory);
  const InodeNumber parent = std::max(volume_.inodes[directory].parent, kRootInode);
  if (offset < 1 && !take({".", directory, 1})) return;
  if (offset < 2 && !take({"..", parent, 2})) return;
  for (offset = std::max<std::uint64_t>(offset, 2); offset - 2 < places.size(); ++offset) {
    ListedName listed = Describe(directory, places[offset - 2]);
    listed.next_offset = offset + 1;
    if (!take(listed)) {
      // So that its content is still fresh when it is offered again.
      if (listed.fresh_value) volume_.inodes[listed.inode].current = false;
      return;
    }
  }
  for (const auto& [number, file] : volume_.editor_files.all()) {
    const Inode& inode = volume_.inodes[number];
    if (inode.parent != directory || !inode.attached || kEditorFileOffset + number <= offset)
      continue;
    if (!take({volume_.inodes.NameOf(number), number, kEditorFileOffset + number})) return;
  }
}

ListedName Directories::Describe(InodeNumber directory, const tree::Place& place) {
  ListedName listed{.name = place.Name()};
  listed.inode = volume_.cache.Adopt(directory, listed.name, place);
  if (volume_.inodes[listed.inode].current) return listed;
  if (!IsCheap(place.type()) && !place.KnownSize()) return listed;
  try {
    Content content = volume_.cache.Measure(listed.inode, place);
    if (place.type() == tree::FileType::kValue) listed.fresh_value = std::move(content);
  } catch (const Error&) {
    // The name is listed all the same, and whoever opens it is told what is wrong.
  }
  return listed;
}

Directories::Created Directories::Create(InodeNumber parent, const std::string& name,
                                         mode_t permissions) {
  Reveal(parent, name);
  if (const InodeNumber existing = Find(parent, name)) return {existing};
  if (IsEditorFileName(name)) {
    return {AddEditorFile(parent, name, tree::FileType::kBlock, {.permissions = permissions})};
  }
  RequireAddable(parent, name);
  const Inode value{.modified = os::Now(), .type = tree::FileType::kValue, .writable = true};
  return {volume_.inodes.Add(parent, name, value), true};
}

InodeNumber Directories::MakeLink(InodeNumber parent, const std::string& name,
                                  const std::string& target) {
  if (!IsEditorFileName(name) || Find(parent, name) != kNoInode) {
    Fail(Code::kNotPermitted, "only an editor's lock file can be a link");
  }
  return AddEditorFile(parent, name, tree::FileType::kLink, {target, 0777});
}

InodeNumber Directories::AddEditorFile(InodeNumber parent, const std::string& name,
                                       tree::FileType type, EditorFile file) {
  volume_.editor_files.RequireRoomForFile(file.content.size());
  const InodeNumber inode = volume_.inodes.Add(
      parent, name, Inode{.modified = os::Now(), .type = type, .is_editor_file = true});
  volume_.editor_files.Add(inode, std::move(file));
  return inode;
}

// Throws kNotFound, with the nearest names, unless a value of this name can be added.
void Directories::RequireAddable(InodeNumber parent, const std::string& name) {
  const std::string path = volume_.inodes.PathOf(parent, name);
  if (!volume_.session.CanGrow(volume_.cache.PlaceOf(parent))) volume_.session.Resolve(path);
  try {
    volume_.session.Write(path, "", tree::EditMode::kDiscard);
  } catch (const Error& error) {
    const bool only_lacks_text =
        error.code() == Code::kInvalid || error.code() == Code::kOutOfRange;
    if (!only_lacks_text) throw;
  }
}

InodeNumber Directories::MakeDirectory(InodeNumber parent, const std::string& name) {
  volume_.cache.FollowEdit(volume_.session.MakeDirectory(volume_.inodes.PathOf(parent, name)));
  if (const InodeNumber made = Find(parent, name)) return made;
  // The entry goes by another name, but the kernel needs an answer under this one.
  return volume_.inodes.Add(parent, name, Inode{.modified = os::Now(), .writable = true});
}

InodeNumber Directories::FindMovable(InodeNumber parent, const std::string& name) {
  const InodeNumber inode = Find(parent, name);
  if (inode == kNoInode) throw Vanished(false);
  if (volume_.inodes[inode].is_editor_file) return inode;
  if (volume_.inodes[inode].type == tree::FileType::kDirectory) {
    Fail(Code::kNotPermitted, "a directory cannot be renamed");
  }
  volume_.cache.RequireWritable(inode);
  return inode;
}

void Directories::RefuseRemoval(InodeNumber entry, Code code) {
  const bool is_entry = volume_.cache.PlaceOf(entry).entry().Remover() != nullptr;
  const std::string path =
      JoinPath(is_entry ? volume_.inodes.PathOf(entry) : "ENTRY", tree::kRemoveName);
  Fail(code, "rm and rmdir never change a save; to remove an entry: echo 1 > {}", ShellWord(path));
}

void Directories::Unlink(InodeNumber parent, const std::string& name, pid_t process) {
  if (const Inode& file = volume_.inodes[Find(parent, name)];
      file.current && !file.writable && file.type == tree::FileType::kValue) {
    RefuseRemoval(parent, Code::kDenied);
  }
  const InodeNumber inode = FindMovable(parent, name);
  if (volume_.inodes[inode].is_editor_file) {
    volume_.inodes.Detach(inode);
  } else {
    Hide(parent, name, process);
  }
}

// The kernel keeps the source's inode under the new name, so the inode changes its nature.
void Directories::Rename(InodeNumber parent, const std::string& name, InodeNumber new_parent,
                         const std::string& new_name, pid_t process) {
  const InodeNumber source = FindMovable(parent, name);
  const InodeNumber target = Find(new_parent, new_name);
  Inode successor = volume_.inodes[source];
  const bool is_new_name =
      target == kNoInode && !IsEditorFileName(new_name) && parent == new_parent;
  if (is_new_name && !successor.is_editor_file &&
      volume_.session.Child(volume_.cache.PlaceOf(parent), tree::kRenameName)) {
    const tree::ChangedPaths changed = volume_.session.Write(
        volume_.inodes.PathOf(parent, tree::kRenameName), name + ' ' + new_name);
    volume_.inodes.Move(source, parent, new_name);
    return volume_.cache.FollowEdit(changed);
  }
  if (target == kNoInode ? IsEditorFileName(new_name) : volume_.inodes[target].is_editor_file) {
    MoveAside(source, new_parent, new_name);
  } else {
    MoveIntoTree(source, target, new_parent, new_name, process);
  }
  volume_.cache.Expire(source);
  if (successor.is_editor_file) return;
  successor.current = false;
  volume_.inodes.Add(parent, name, successor);
  Hide(parent, name, process);
}

void Directories::MoveAside(InodeNumber source, InodeNumber parent, const std::string& name) {
  if (Inode& inode = volume_.inodes[source]; !inode.is_editor_file) {
    const Content content = volume_.cache.Read(source);
    volume_.editor_files.RequireRoomForFile(content->size());
    volume_.editor_files.Add(source, {*content, 0644});
    inode.is_editor_file = true;
  }
  volume_.inodes.Move(source, parent, name);
}

void Directories::MoveIntoTree(InodeNumber source, InodeNumber target, InodeNumber parent,
                               const std::string& name, pid_t process) {
  Inode& inode = volume_.inodes[source];
  if (inode.type == tree::FileType::kLink)
    Fail(Code::kNotPermitted, "a link cannot replace a file of the tree");
  std::string content =
      inode.is_editor_file ? volume_.editor_files[source].content : *volume_.cache.Read(source);
  if (target != kNoInode) volume_.cache.RequireWritable(target);
  const bool is_sheet = volume_.inodes[target].type == tree::FileType::kSheet;
  const Content before = is_sheet ? volume_.cache.Read(target) : nullptr;

  const tree::ChangedPaths changed =
      volume_.session.Write(volume_.inodes.PathOf(parent, name), content, tree::EditMode::kCommit,
                            volume_.sheet_readers.WriterOf(process));
  volume_.cache.FollowEdit(changed);
  if (is_sheet && !changed.empty()) volume_.saved_sheet = {source, before, std::move(content)};

  if (inode.is_editor_file) volume_.editor_files.Remove(source);
  inode.is_editor_file = false;
  const Inode& replaced = volume_.inodes[target];
  inode.type = target == kNoInode ? tree::FileType::kValue : replaced.type;
  inode.fingerprint = replaced.fingerprint;
  inode.modified = replaced.modified;
  volume_.inodes.Move(source, parent, name);
  Reveal(parent, name);
}

void Directories::Hide(InodeNumber parent, const std::string& name, pid_t process) {
  const Clock::time_point now = Clock::now();
  while (!absences_.empty() && (absences_.size() >= kMaxAbsences || absences_.front().end < now)) {
    absences_.pop_front();
  }
  absences_.push_back({parent, name, process, now + kAbsenceTime});
}

void Directories::Reveal(InodeNumber parent, const std::string& name) {
  std::erase_if(absences_, [&](const Absence& absence) {
    return absence.parent == parent && absence.name == name;
  });
}

}  // namespace wastefs::fuse
