#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "codec/io/error.h"
#include "fs/fuse/inode_table.h"
#include "fs/fuse/recent_contents.h"
#include "fs/tree/session.h"

namespace wastefs::fuse {

// A path that the kernel still knows is gone. No refusal, so it is not logged.
struct Vanished : Error {
  // On ESTALE the kernel looks the name up again. A directory is spared that, so that a shell
  // inside it can carry on when it comes back, as it does each time the game saves.
  explicit Vanished(bool is_directory)
      : Error(is_directory ? Code::kNotFound : Code::kChanged, "no longer exists") {}
};

// Whether a file is so cheap to read that it is measured as soon as it is listed, and compared
// after every change. The others are rendered only when somebody asks.
bool IsCheap(tree::FileType type);

// Keeps the inodes in step with the tree, and works out what a change has made stale.
class InodeCache {
 public:
  InodeCache(tree::Session& session, InodeTable& inodes) : session_(session), inodes_(inodes) {}

  // A measured inode, or kNoInode if the tree has no such name.
  InodeNumber Lookup(InodeNumber parent, std::string_view name);
  // The inode of a listed place, not yet measured.
  InodeNumber Adopt(InodeNumber parent, std::string_view name, const tree::Place& place);

  // Both make an inode current. Measure returns the content, unless it had no need to read it.
  Content Measure(InodeNumber number, const tree::Place& place);
  void Verify(InodeNumber number);
  void RequireWritable(InodeNumber number);

  // These throw Vanished if the path is gone.
  tree::Place PlaceOf(InodeNumber number);
  Content Read(InodeNumber number);
  const std::vector<tree::Place>& List(InodeNumber directory);

  // After an edit through the session, and after changes by another program.
  void FollowEdit(const tree::ChangedPaths& changed);
  void Reload(tree::ChangedPaths changed);
  // When one of those last had anything to do.
  os::Time last_change() const { return last_change_; }
  // Whether another program has just changed this file, and so may be doing it again unannounced.
  bool WasJustChangedOutside(InodeNumber number) const;
  // For a reading that a change has spoilt before the Reload for that change has come.
  void StartOver();

  // Moves the modification time on, to `time` at least.
  void Touch(InodeNumber number, os::Time time);
  // Has the kernel drop an inode, which will be measured again when it is next asked for.
  void Expire(InodeNumber number);

  // The inodes whose attributes and pages the kernel must drop.
  const std::vector<InodeNumber>& stale() const { return stale_; }
  // Once it has dropped the first so many.
  void ForgetStale(std::ptrdiff_t count) { stale_.erase(stale_.begin(), stale_.begin() + count); }

 private:
  struct Visited {
    InodeNumber inode;
    tree::Place place;
    std::optional<std::vector<tree::Place>> listing{};
  };

  Visited& Visit(InodeNumber directory);
  Content MeasureAgain(InodeNumber number, const tree::Place& place);
  Content Render(InodeNumber number, const tree::Place& place);
  void SetFingerprint(Inode& inode, std::uint64_t fingerprint) const;
  void Refresh(const tree::ChangedPaths& changed);
  void RecordDependencies(InodeNumber number, const tree::Place& place);
  bool IsUntouched(InodeNumber number, const tree::Place& place, const tree::ChangedPaths& changed);
  void Compare(InodeNumber number, const std::optional<tree::Place>& place,
               const tree::ChangedPaths& changed);
  void CompareDirectory(InodeNumber number, const tree::Place& place,
                        const tree::ChangedPaths& changed);
  void MarkStale(InodeNumber number);

  tree::Session& session_;
  InodeTable& inodes_;
  std::vector<Visited> trail_;  // From the root to the directory that was last used.
  RecentContents rendered_;
  std::unordered_map<InodeNumber, std::uint64_t> dependencies_;  // Their fingerprints.
  std::vector<InodeNumber> stale_;
  std::set<std::string> edited_since_reload_;
  os::Time last_change_ = 0;
  os::Time last_reload_ = 0;
};

}  // namespace wastefs::fuse
