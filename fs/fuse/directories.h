#pragma once

#include <sys/types.h>

#include <cstdint>
#include <deque>
#include <functional>
#include <string>

#include "fs/fuse/volume.h"
#include "fs/fuse/worker.h"

namespace wastefs::fuse {

struct ListedName {
  std::string name{};
  InodeNumber inode = kNoInode;
  std::uint64_t next_offset = 0;
  Content fresh_value{};  // Set for a value that the kernel cannot have cached yet.
};

// Operations on names. An editor may remove a file of the tree or rename it away: the name is then
// missing for that program alone and for a moment, in which it can create the file again.
class Directories {
 public:
  explicit Directories(Volume& volume) : volume_(volume) {}

  // kNoInode if there is no such name.
  InodeNumber Lookup(InodeNumber parent, const std::string& name, pid_t process);
  void Forget(InodeNumber inode, std::uint64_t lookups);

  // Offers the names from `offset` on until `take` declines one.
  void List(InodeNumber directory, std::uint64_t offset,
            const std::function<bool(const ListedName&)>& take);

  struct Created {
    InodeNumber inode = kNoInode;
    bool is_new_value = false;  // It joins the tree only when it is written.
  };
  Created Create(InodeNumber parent, const std::string& name, mode_t permissions);
  InodeNumber MakeLink(InodeNumber parent, const std::string& name, const std::string& target);
  InodeNumber MakeDirectory(InodeNumber parent, const std::string& name);
  void Unlink(InodeNumber parent, const std::string& name, pid_t process);
  // For `rm -r` of a directory. Names its `remove`, if it has one.
  [[noreturn]] void RefuseRemoval(InodeNumber entry, Code code);
  void Rename(InodeNumber parent, const std::string& name, InodeNumber new_parent,
              const std::string& new_name, pid_t process);

 private:
  struct Absence {
    InodeNumber parent;
    std::string name;
    pid_t process;
    Clock::time_point end;
  };

  InodeNumber Find(InodeNumber parent, const std::string& name);
  InodeNumber FindMovable(InodeNumber parent, const std::string& name);
  ListedName Describe(InodeNumber directory, const tree::Place& place);
  InodeNumber AddEditorFile(InodeNumber parent, const std::string& name, tree::FileType type,
                            EditorFile file);
  void RequireAddable(InodeNumber parent, const std::string& name);
  void MoveAside(InodeNumber source, InodeNumber parent, const std::string& name);
  void MoveIntoTree(InodeNumber source, InodeNumber target, InodeNumber parent,
                    const std::string& name, pid_t process);
  void Hide(InodeNumber parent, const std::string& name, pid_t process);
  void Reveal(InodeNumber parent, const std::string& name);

  Volume& volume_;
  std::deque<Absence> absences_;
};

}  // namespace wastefs::fuse
