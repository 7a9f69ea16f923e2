#include "fs/fuse/mirror.h"

#include <algorithm>

namespace wastefs::fuse {
namespace {

using tree::FileType;
using tree::Place;

// A file is rendered for its size and read just after, so a few are enough. Some are kept
// whatever their size, for programs such as cmp that read files side by side.
constexpr std::size_t kFewestRendered = 3;
constexpr std::size_t kMostRendered = 16;
constexpr std::size_t kRenderedBytes = std::size_t{8} << 20;

// Past this, maps and slots whose files have changed are dropped from the kernel's caches unread,
// so that a whole new save shows as quickly as a small edit.
constexpr std::int64_t kTimeToCompare = kSecond / 50;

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

std::optional<tree::Dependencies> DependenciesOf(const Place& place) {
  const auto* directory = std::get_if<tree::Directory>(&place.entry().node);
  if (directory == nullptr || !directory->dependencies) return std::nullopt;
  return directory->dependencies();
}

}  // namespace

bool IsCheap(FileType type) {
  return type == FileType::kValue || type == FileType::kDirectory || type == FileType::kLink ||
         type == FileType::kRemove;
}

InodeNumber Mirror::Lookup(InodeNumber parent, std::string_view name) {
  const std::optional<Place> place = session_.Child(Visit(parent).place, name);
  if (!place) return kNoInode;
  const InodeNumber number = Adopt(parent, name, *place);
  if (!inodes_[number].current) Measure(number, *place);
  return number;
}

InodeNumber Mirror::Adopt(InodeNumber parent, std::string_view name, const Place& place) {
  const InodeNumber known = inodes_.Find(parent, name);
  if (known != kNoInode && !inodes_[known].scratch && inodes_[known].type == place.type()) {
    return known;
  }
  return inodes_.Add(parent, name, Inode{.type = place.type()});
}

Content Mirror::Measure(InodeNumber number, const Place& place) {
  Inode& inode = inodes_[number];
  Content content;
  if (inode.type != FileType::kDirectory) {
    content = Render(number, place);
    inode.size = static_cast<std::uint32_t>(content->size());
    SetFingerprint(inode, FingerprintOf(*content));
  }
  if (inode.type == FileType::kSheet) RecordDependencies(number, place);
  if (inode.modified == 0) inode.modified = ToNanoseconds(place.Modified());
  if (inode.modified == 0) inode.modified = Now();
  inode.writable = place.IsWritable();
  // The log grows with every refusal, so it is never cached.
  inode.current = inode.attached && inode.type != FileType::kErrorLog;
  return content;
}

void Mirror::Verify(InodeNumber number) {
  if (!inodes_[number].current) Measure(number, PlaceOf(number));
}

void Mirror::RequireWritable(InodeNumber number) {
  Verify(number);
  const Inode& inode = inodes_[number];
  if (inode.writable) return;
  Fail(Code::kDenied, "is read-only{}",
       inode.type == FileType::kValue ? ": it follows from other values or from the game" : "");
}

Place Mirror::PlaceOf(InodeNumber number) {
  if (number == kRootInode) return session_.Root();
  const Inode& inode = inodes_[number];
  std::optional<Place> place = session_.Child(Visit(inode.parent).place, inodes_.NameOf(number));
  if (!place || place->type() != inode.type) {
    throw Vanished(!place && inode.type == FileType::kDirectory);
  }
  return std::move(*place);
}

Content Mirror::Read(InodeNumber number) {
  if (!inodes_[number].current) return Measure(number, PlaceOf(number));
  for (const auto& [inode, content] : rendered_) {
    if (inode == number) return content;
  }
  // Reading is lazy, so it may come upon a change that has not been announced yet.
  return MeasureAgain(number, PlaceOf(number));
}

Content Mirror::MeasureAgain(InodeNumber number, const Place& place) {
  const Inode before = inodes_[number];
  Content content = Measure(number, place);
  if (inodes_[number].fingerprint != before.fingerprint) {
    Touch(number, Now());
  } else if (inodes_[number].writable != before.writable) {
    MarkStale(number);
  }
  return content;
}

const std::vector<Place>& Mirror::List(InodeNumber directory) {
  Visited& visited = Visit(directory);
  if (!visited.listing) {
    visited.listing = session_.Children(visited.place);
    Inode& inode = inodes_[directory];
    if (inode.fingerprint == 0) SetFingerprint(inode, FingerprintOf(*visited.listing));
  }
  return *visited.listing;
}

Mirror::Visited& Mirror::Visit(InodeNumber directory) {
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

Content Mirror::Render(InodeNumber number, const Place& place) {
  auto content = std::make_shared<const std::string>(session_.Read(place));
  if (IsCheap(place.type()) || place.type() == FileType::kErrorLog) return content;
  rendered_.emplace_front(number, content);
  std::size_t bytes = 0;
  for (std::size_t kept = 0; kept < rendered_.size(); ++kept) {
    bytes += rendered_[kept].second->size();
    if (kept == kMostRendered || (kept >= kFewestRendered && bytes > kRenderedBytes)) {
      rendered_.resize(kept);
    }
  }
  return content;
}

void Mirror::SetFingerprint(Inode& inode, std::uint64_t fingerprint) const {
  const std::uint64_t before = inode.fingerprint;
  inode.fingerprint = fingerprint & kFingerprintMask;
  if (before == 0 || before == fingerprint) return;
  const std::int64_t time = inode.type == FileType::kErrorLog ? Now() : last_change_;
  inode.modified = std::max(time, inode.modified + 1);
}

void Mirror::RecordDependencies(InodeNumber number, const Place& place) {
  if (dependencies_.contains(number)) return;
  if (const auto dependencies = DependenciesOf(place)) {
    dependencies_[number] = FingerprintOf(*dependencies);
  }
}

void Mirror::FollowEdit(const tree::ChangedPaths& changed) {
  if (changed.empty()) return;
  edited_since_reload_.insert(changed.begin(), changed.end());
  Refresh(changed);
}

void Mirror::Reload(tree::ChangedPaths changed) {
  if (changed.empty()) return;
  // The session numbers entries afresh, also in the files where our edits had left gaps.
  changed.insert(changed.end(), edited_since_reload_.begin(), edited_since_reload_.end());
  edited_since_reload_.clear();
  session_.Reload();
  Refresh(changed);
  last_reload_ = last_change_;
}

bool Mirror::IsRestless(InodeNumber number) const {
  return std::min(last_reload_, inodes_[number].modified) > Now() - kSecond;
}

void Mirror::StartOver() {
  trail_.clear();
  session_.Reload();
}

void Mirror::Refresh(const tree::ChangedPaths& changed) {
  last_change_ = Now();
  trail_.clear();
  rendered_.clear();
  try {
    Compare(kRootInode, session_.Root(), changed);
  } catch (const Error&) {
    Expire(kRootInode);
  }
}

bool Mirror::IsUntouched(InodeNumber number, const Place& place,
                         const tree::ChangedPaths& changed) {
  const auto recorded = dependencies_.find(number);
  if (recorded == dependencies_.end()) return false;
  const auto dependencies = DependenciesOf(place);
  const std::uint64_t fingerprint = dependencies ? FingerprintOf(*dependencies) : 0;
  return std::exchange(recorded->second, fingerprint) == fingerprint && dependencies &&
         !dependencies->AreTouchedBy(changed);
}

void Mirror::Compare(InodeNumber number, const std::optional<Place>& place,
                     const tree::ChangedPaths& changed) {
  Inode& inode = inodes_[number];
  if (!place || place->type() != inode.type) {
    Expire(number);
    return;
  }
  try {
    if (IsUntouched(number, *place, changed)) return;
    if (!IsCheap(inode.type) ||
        (dependencies_.contains(number) && Now() > last_change_ + kTimeToCompare)) {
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

void Mirror::CompareDirectory(InodeNumber number, const Place& place,
                              const tree::ChangedPaths& changed) {
  std::vector<InodeNumber> listed;
  if (Inode& inode = inodes_[number]; inode.fingerprint != 0) {
    const std::vector<Place> listing = session_.Children(place);
    const std::int64_t before = inode.modified;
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

void Mirror::Touch(InodeNumber number, std::int64_t time) {
  Inode& inode = inodes_[number];
  inode.modified = std::max({time, Now(), inode.modified + 1});
  MarkStale(number);
}

void Mirror::Expire(InodeNumber number) {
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

void Mirror::MarkStale(InodeNumber number) {
  if (inodes_[number].lookups > 0) stale_.push_back(number);
}

}  // namespace wastefs::fuse
