#include "fs/fuse/inode_cache.h"

#include <algorithm>
#include <memory>

#include "fs/tree/side_files.h"

namespace wastefs::fuse {
namespace {

using tree::FileType;
using tree::Place;

// Past this, maps and slots whose files have changed are dropped from the kernel's caches unread,
// so that a whole new save shows as quickly as a small edit.
constexpr os::Time kTimeToCompare = os::kSecond / 50;

std::uint64_t FingerprintOf(std::string_view text) {
  return (Hash(AsBytes(text)) & kFingerprintMask) | 1;
}

std::uint64_t FingerprintOf(const std::vector<Place>& listing) {
  std::string names;
  for (const Place& place : listing) {
    names.append(place.Name()).append(place.type() == FileType::kDirectory ? "/\n" : "\n");
  }
  return FingerprintOf(names);
}

std::uint64_t FingerprintOf(const tree::Dependencies& dependencies) {
  std::string text = dependencies.context;
  for (const std::string& path : dependencies.paths) text.append("\n").append(path);
  return FingerprintOf(text);
}

}  // namespace

bool IsCheap(FileType type) {
  return type == FileType::kValue || type == FileType::kDirectory || type == FileType::kLink ||
         type == FileType::kRemove;
}

InodeNumber InodeCache::Lookup(InodeNumber parent, std::string_view name) {
  const std::optional<Place> place = session_.Child(Visit(parent).place, name);
  if (!place) return kNoInode;
  const InodeNumber number = Adopt(parent, name, *place);
  if (!inodes_[number].current) Measure(number, *place);
  return number;
}

InodeNumber InodeCache::Adopt(InodeNumber parent, std::string_view name, const Place& place) {
  const InodeNumber known = inodes_.Find(parent, name);
  if (known != kNoInode && !inodes_[known].is_editor_file && inodes_[known].type == place.type()) {
    return known;
  }
  return inodes_.Add(parent, name, Inode{.type = place.type()});
}

Content InodeCache::Measure(InodeNumber number, const Place& place) {
  Inode& inode = inodes_[number];
  rendered_.Remove(number);  // The number may have been another file's.
  Content content;
  if (const auto size = place.KnownSize()) {
    // Such a file changes only with its archive, and that moves the time.
    inode.size = static_cast<std::uint32_t>(*size);
    SetFingerprint(inode, FingerprintOf(fmt::format("{} {}", *size, os::ToTime(place.Modified()))));
  } else if (inode.type != FileType::kDirectory) {
    content = Render(number, place);
    inode.size = static_cast<std::uint32_t>(content->size());
    SetFingerprint(inode, FingerprintOf(*content));
  }
  if (inode.type == FileType::kSheet) RecordDependencies(number, place);
  if (inode.modified == 0) inode.modified = os::ToTime(place.Modified());
  if (inode.modified == 0) inode.modified = os::Now();
  inode.writable = place.IsWritable();
  // The log grows with every refusal, and NAME.about reads scripts that nobody watches, so these
  // are never cached.
  const bool is_about = inode.type == FileType::kReport && tree::StemOfSideFile(place.Name());
  inode.current = inode.attached && inode.type != FileType::kErrorLog && !is_about;
  return content;
}

void InodeCache::Verify(InodeNumber number) {
  if (!inodes_[number].current) Measure(number, PlaceOf(number));
}

void InodeCache::RequireWritable(InodeNumber number) {
  Verify(number);
  const Inode& inode = inodes_[number];
  if (inode.writable) return;
  Fail(Code::kDenied, "is read-only{}",
       inode.type == FileType::kValue ? ": it follows from other values or from the game" : "");
}

Place InodeCache::PlaceOf(InodeNumber number) {
  if (number == kRootInode) return session_.Root();
  const Inode& inode = inodes_[number];
  std::optional<Place> place = session_.Child(Visit(inode.parent).place, inodes_.NameOf(number));
  if (!place || place->type() != inode.type) {
    throw Vanished(!place && inode.type == FileType::kDirectory);
  }
  return std::move(*place);
}

Content InodeCache::Read(InodeNumber number) {
  if (!inodes_[number].current) {
    const Place place = PlaceOf(number);
    const Content content = Measure(number, place);
    return content ? content : Render(number, place);
  }
  if (Content content = rendered_.Find(number)) return content;
  // Reading is lazy, so it may come upon a change that has not been announced yet.
  const Place place = PlaceOf(number);
  const Content content = MeasureAgain(number, place);
  return content ? content : Render(number, place);
}

Content InodeCache::MeasureAgain(InodeNumber number, const Place& place) {
  const Inode before = inodes_[number];
  Content content = Measure(number, place);
  if (inodes_[number].fingerprint != before.fingerprint) {
    Touch(number, os::Now());
  } else if (inodes_[number].writable != before.writable) {
    MarkStale(number);
  }
  return content;
}

const std::vector<Place>& InodeCache::List(InodeNumber directory) {
  Visited& visited = Visit(directory);
  if (!visited.listing) {
    visited.listing = session_.Children(visited.place);
    Inode& inode = inodes_[directory];
    if (inode.fingerprint == 0) SetFingerprint(inode, FingerprintOf(*visited.listing));
  }
  return *visited.listing;
}

InodeCache::Visited& InodeCache::Visit(InodeNumber directory) {
  for (Visited& visited : trail_) {
    if (visited.inode == directory) return visited;
  }
  Place place = PlaceOf(directory);
  Measure(directory, place);
  RecordDependencies(directory, place);
  while (!trail_.empty() && trail_.back().inode != inodes_[directory].parent) trail_.pop_back();
  trail_.push_back({directory, std::move(place)});
  return trail_.back();
}

Content InodeCache::Render(InodeNumber number, const Place& place) {
  auto content = std::make_shared<const std::string>(session_.Read(place));
  if (!IsCheap(place.type()) && place.type() != FileType::kErrorLog) rendered_.Add(number, content);
  return content;
}

void InodeCache::SetFingerprint(Inode& inode, std::uint64_t fingerprint) const {
  const std::uint64_t before = inode.fingerprint;
  inode.fingerprint = fingerprint & kFingerprintMask;
  if (before == 0 || before == fingerprint) return;
  const os::Time time = inode.type == FileType::kErrorLog ? os::Now() : last_change_;
  inode.modified = std::max(time, inode.modified + 1);
}

void InodeCache::RecordDependencies(InodeNumber number, const Place& place) {
  if (dependencies_.contains(number)) return;
  if (const auto dependencies = place.dependencies()) {
    dependencies_[number] = FingerprintOf(*dependencies);
  }
}

void InodeCache::FollowEdit(const tree::ChangedPaths& changed) {
  if (changed.empty()) return;
  edited_since_reload_.insert(changed.begin(), changed.end());
  Refresh(changed);
}

void InodeCache::Reload(tree::ChangedPaths changed) {
  if (changed.empty()) return;
  // The session numbers entries afresh, also in the files where our edits had left gaps.
  changed.insert(changed.end(), edited_since_reload_.begin(), edited_since_reload_.end());
  edited_since_reload_.clear();
  session_.Reload();
  Refresh(changed);
  last_reload_ = last_change_;
}

bool InodeCache::WasJustChangedOutside(InodeNumber number) const {
  return std::min(last_reload_, inodes_[number].modified) > os::Now() - os::kSecond;
}

void InodeCache::StartOver() {
  trail_.clear();
  session_.Reload();
}

void InodeCache::Refresh(const tree::ChangedPaths& changed) {
  last_change_ = os::Now();
  trail_.clear();
  rendered_ = {};
  try {
    Compare(kRootInode, session_.Root(), changed);
  } catch (const Error&) {
    Expire(kRootInode);
  }
}

bool InodeCache::IsUntouched(InodeNumber number, const Place& place,
                             const tree::ChangedPaths& changed) {
  const auto recorded = dependencies_.find(number);
  if (recorded == dependencies_.end()) return false;
  const auto dependencies = place.dependencies();
  const std::uint64_t fingerprint = dependencies ? FingerprintOf(*dependencies) : 0;
  return std::exchange(recorded->second, fingerprint) == fingerprint && dependencies &&
         !dependencies->AreTouchedBy(changed);
}

void InodeCache::Compare(InodeNumber number, const std::optional<Place>& place,
                         const tree::ChangedPaths& changed) {
  Inode& inode = inodes_[number];
  if (!place || place->type() != inode.type) {
    Expire(number);
    return;
  }
  try {
    if (IsUntouched(number, *place, changed)) return;
    if (!IsCheap(inode.type) ||
        (dependencies_.contains(number) && os::Now() > last_change_ + kTimeToCompare)) {
      Expire(number);
    } else if (inode.type == FileType::kDirectory) {
      CompareDirectory(number, *place, changed);
    } else {
      MeasureAgain(number, *place);
    }
  } catch (const Error&) {
    Expire(number);  // Whoever reads it next is told what is wrong.
  }
}

void InodeCache::CompareDirectory(InodeNumber number, const Place& place,
                                  const tree::ChangedPaths& changed) {
  std::vector<InodeNumber> listed;
  if (Inode& inode = inodes_[number]; inode.fingerprint != 0) {
    const std::vector<Place> listing = session_.Children(place);
    const os::Time before = inode.modified;
    SetFingerprint(inode, FingerprintOf(listing));
    if (inode.modified != before) MarkStale(number);
    // Going through the listing is much faster than searching the tree for each name.
    for (const Place& entry : listing) {
      listed.push_back(inodes_.Find(number, entry.Name()));
      if (inodes_[listed.back()].current) Compare(listed.back(), entry, changed);
    }
    std::sort(listed.begin(), listed.end());
  }
  for (const InodeNumber child : inodes_.ChildrenOf(number)) {
    if (inodes_[child].current && !std::binary_search(listed.begin(), listed.end(), child)) {
      Compare(child, session_.Child(place, inodes_.NameOf(child)), changed);
    }
  }
}

void InodeCache::Touch(InodeNumber number, os::Time time) {
  Inode& inode = inodes_[number];
  inode.modified = std::max({time, os::Now(), inode.modified + 1});
  MarkStale(number);
}

void InodeCache::Expire(InodeNumber number) {
  Inode& inode = inodes_[number];
  inode.current = false;
  dependencies_.erase(number);
  MarkStale(number);
  if (inode.type != FileType::kDirectory) return;
  // The kernel keeps a listing for as long as the time stays.
  inode.fingerprint = 0;
  inode.modified = std::max(last_change_, inode.modified + 1);
  for (const InodeNumber child : inodes_.ChildrenOf(number)) {
    if (inodes_[child].current) Expire(child);
  }
}

void InodeCache::MarkStale(InodeNumber number) {
  inodes_[number].was_sent = false;
  if (inodes_[number].lookups > 0) stale_.push_back(number);
}

}  // namespace wastefs::fuse
