#include "fs/fuse/inode_table.h"

#include <algorithm>
#include <utility>

#include "codec/io/path.h"

namespace wastefs::fuse {

InodeTable::InodeTable() : inodes_(kRootInode + 1), children_(1) {
  inodes_[kRootInode] = Inode{.attached = true, .name = Intern(""), .lookups = 1};
}

std::string InodeTable::PathOf(InodeNumber number) const {
  return number == kRootInode ? "" : PathOf(inodes_[number].parent, NameOf(number));
}

std::string InodeTable::PathOf(InodeNumber parent, std::string_view name) const {
  return JoinPath(PathOf(parent), name);
}

InodeNumber InodeTable::Find(InodeNumber parent, std::string_view name) const {
  const auto known = name_numbers_.find(name);
  if (known == name_numbers_.end()) return kNoInode;
  const auto siblings = ChildrenOf(parent);
  const auto found = siblings.begin() + PositionOf(siblings, known->second);
  return found != siblings.end() && inodes_[*found].name == known->second ? *found : kNoInode;
}

std::span<const InodeNumber> InodeTable::ChildrenOf(InodeNumber parent) const {
  return children_[inodes_[parent].size];
}

std::vector<InodeNumber>& InodeTable::SiblingsIn(InodeNumber parent) {
  std::uint32_t& place = inodes_[parent].size;
  if (place == 0) {
    place = static_cast<std::uint32_t>(children_.size());
    children_.emplace_back();
  }
  return children_[place];
}

InodeNumber InodeTable::Add(InodeNumber parent, std::string_view name, const Inode& inode) {
  if (free_.empty()) {
    free_.push_back(end());
    inodes_.emplace_back();
  }
  const InodeNumber number = free_.back();
  free_.pop_back();
  inodes_[number] = inode;
  inodes_[number].attached = inodes_[number].was_sent = false;
  inodes_[number].lookups = 0;
  Move(number, parent, name);
  return number;
}

void InodeTable::Move(InodeNumber number, InodeNumber parent, std::string_view name) {
  Detach(number);
  Inode& inode = inodes_[number];
  inode.parent = parent;
  inode.name = Intern(name);
  inode.attached = true;
  std::vector<InodeNumber>& siblings = SiblingsIn(parent);
  const auto at = siblings.begin() + PositionOf(siblings, inode.name);
  if (at != siblings.end() && inodes_[*at].name == inode.name) {
    Inode& replaced = inodes_[std::exchange(*at, number)];
    replaced.attached = replaced.current = false;
  } else {
    siblings.insert(at, number);
  }
}

void InodeTable::Detach(InodeNumber number) {
  Inode& inode = inodes_[number];
  if (!inode.attached) return;
  inode.attached = false;
  std::vector<InodeNumber>& siblings = SiblingsIn(inode.parent);
  siblings.erase(siblings.begin() + PositionOf(siblings, inode.name));
}

std::uint32_t InodeTable::Intern(std::string_view name) {
  if (const auto known = name_numbers_.find(name); known != name_numbers_.end()) {
    return known->second;
  }
  const auto number = static_cast<std::uint32_t>(names_.size());
  name_numbers_.emplace(names_.emplace_back(name), number);
  return number;
}

std::ptrdiff_t InodeTable::PositionOf(std::span<const InodeNumber> siblings,
                                      std::uint32_t name) const {
  const auto before = [&](InodeNumber sibling) { return inodes_[sibling].name < name; };
  return std::partition_point(siblings.begin(), siblings.end(), before) - siblings.begin();
}

}  // namespace wastefs::fuse
