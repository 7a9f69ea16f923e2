#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "fs/system/clock.h"
#include "fs/tree/place.h"

namespace wastefs::fuse {

using InodeNumber = std::uint32_t;

inline constexpr InodeNumber kNoInode = 0;
inline constexpr InodeNumber kRootInode = 1;

inline constexpr std::uint64_t kFingerprintMask = (std::uint64_t{1} << 55) - 1;

// What the kernel has been told about one name. There may be millions, so it is packed.
struct Inode {
  os::Time modified = 0;
  std::uint64_t fingerprint : 55 = 0;  // Of the content or the listing; 0 until it has been seen.
  bool was_sent : 1 = false;           // The kernel has had its content, and probably has it still.
  tree::FileType type : 4 = tree::FileType::kDirectory;
  bool writable : 1 = false;
  bool current : 1 = false;   // It agrees with the tree, and the kernel may cache it until told.
  bool attached : 1 = false;  // Its name still leads to it.
  bool is_editor_file : 1 = false;  // An editor's file, which is no part of the tree.
  InodeNumber parent = kNoInode;
  std::uint32_t name = 0;
  std::uint32_t lookups = 0;  // The kernel's references.
  std::uint32_t size = 0;     // For a directory, the table keeps the place of its children here.
};
static_assert(sizeof(Inode) == 32);

// Inodes by number and by name. An inode stands for a path as it was typed, and outlives the
// kernel's references to it, so that its modification time stays put.
class InodeTable {
 public:
  InodeTable();

  // References stay valid while the table grows.
  Inode& operator[](InodeNumber number) { return inodes_[number]; }
  // One past the highest number.
  InodeNumber end() const { return static_cast<InodeNumber>(inodes_.size()); }

  const std::string& NameOf(InodeNumber number) const { return names_[inodes_[number].name]; }
  std::string PathOf(InodeNumber number) const;
  std::string PathOf(InodeNumber parent, std::string_view name) const;

  InodeNumber Find(InodeNumber parent, std::string_view name) const;
  std::span<const InodeNumber> ChildrenOf(InodeNumber parent) const;

  // Both detach the inode that had the name.
  InodeNumber Add(InodeNumber parent, std::string_view name, const Inode& inode);
  void Move(InodeNumber number, InodeNumber parent, std::string_view name);

  void Detach(InodeNumber number);
  // For a detached file that the kernel has forgotten.
  void Free(InodeNumber number) { free_.push_back(number); }

 private:
  std::vector<InodeNumber>& SiblingsIn(InodeNumber parent);
  std::uint32_t Intern(std::string_view name);
  std::ptrdiff_t PositionOf(std::span<const InodeNumber> siblings, std::uint32_t name) const;

  std::deque<Inode> inodes_;
  std::vector<InodeNumber> free_;
  std::deque<std::vector<InodeNumber>> children_;  // Each sorted by `name`; the first is empty.
  // Each name is kept once, since slots repeat them.
  std::deque<std::string> names_;
  std::unordered_map<std::string_view, std::uint32_t> name_numbers_;
};

}  // namespace wastefs::fuse
