#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fs/store/folder.h"
#include "fs/system/disk.h"

namespace wastefs::store {

// The names in one directory at one moment. They never change, so readings can share them.
class DirectoryNames {
 public:
  explicit DirectoryNames(std::string path);

  const std::string& path() const { return path_; }
  // In no order.
  const std::vector<os::DirectoryEntry>& entries() const { return entries_; }
  // Files of a commit that is running or was interrupted. They are not among the entries.
  bool has_commit_files() const { return has_commit_files_; }
  bool has_marker() const { return has_marker_; }

  // The entry with exactly this name, or else the first in byte order that differs only in case.
  const os::DirectoryEntry* Find(std::string_view name) const;
  // Whether a new listing is sure to say the same of this name.
  bool IsRightAbout(const std::string& name) const;

 private:
  struct Keyed {
    std::uint64_t key;
    std::size_t index;
  };

  std::string path_;
  std::vector<os::DirectoryEntry> entries_;
  std::vector<Keyed> by_key_;  // Numbers sort several times faster than names.
  bool has_commit_files_ = false;
  bool has_marker_ = false;
};

// One reading's use of a directory's names. It remembers what it was asked, so that a change to
// other names does not count as one.
class DirectoryIndex {
 public:
  explicit DirectoryIndex(std::shared_ptr<const DirectoryNames> names) : names_(std::move(names)) {}

  const DirectoryNames& names() const { return *names_; }

  const os::DirectoryEntry* Find(std::string_view name);
  // Sorted by name.
  const std::vector<FolderEntry>& All();

  bool WasAsked() const { return all_ || !answers_.empty(); }
  // Whether a later listing would have given the same answers.
  bool AgreesWith(const DirectoryNames& now) const;

 private:
  std::shared_ptr<const DirectoryNames> names_;
  std::map<std::string, const os::DirectoryEntry*, std::less<>> answers_;
  std::optional<std::vector<FolderEntry>> all_;
};

}  // namespace wastefs::store
