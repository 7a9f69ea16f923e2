#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fs/store/folder.h"
#include "fs/system/disk.h"

namespace wastefs::store {

// The names in one directory at one moment. It remembers what it was asked, so that a change to
// other names does not count as one.
class DirectoryIndex {
 public:
  explicit DirectoryIndex(std::string path);
  DirectoryIndex(const DirectoryIndex&) = delete;
  DirectoryIndex& operator=(const DirectoryIndex&) = delete;

  // The entry with exactly this name, or else the first in byte order that differs only in case.
  const os::DirectoryEntry* Find(std::string_view name);
  // Sorted by name.
  const std::vector<FolderEntry>& All();

  // Files of a commit that is running or was interrupted. They are not among the entries.
  bool has_commit_files() const { return has_commit_files_; }

  // Whether the directory would give the same answers now.
  bool IsCurrent() const;

 private:
  std::string path_;
  std::vector<os::DirectoryEntry> entries_;  // Sorted without regard to case, then by bytes.
  std::map<std::string, const os::DirectoryEntry*, std::less<>> answers_;
  std::optional<std::vector<FolderEntry>> all_;
  bool has_commit_files_ = false;
  bool has_marker_ = false;
};

}  // namespace wastefs::store
