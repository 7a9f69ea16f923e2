#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/bytes.h"
#include "fs/store/file_version.h"
#include "fs/store/history_entry.h"
#include "fs/system/file.h"

namespace wastefs::store {

// One folder's part of an edit that took place and has not been undone.
struct Step {
  std::string folder{};
  HistoryEntry entry{};
  // A file that someone else has written since, so that undoing the edit would harm a newer save.
  std::string overwritten{};

  bool CanUndo() const { return overwritten.empty() && !entry.IsGap(); }
};

// The histories of some folders held against their files, oldest first. The files decide: an entry
// is written before its commit, and counts only if the commit left its mark.
std::vector<Step> ReadTimeline(const std::vector<std::string>& folders);

// Takes steps back in memory, newest first.
class Rewinder {
 public:
  struct Past {
    std::string folder{};
    std::string name{};
    std::optional<Bytes> now{};
    std::optional<Bytes> bytes{};
    Version version{};
    os::Permissions permissions{};
  };

  void TakeBack(const Step& step);

  // By absolute path. Throws unless each has the bytes that the history promised.
  const std::map<std::string, Past>& VerifiedFiles() const;

 private:
  std::map<std::string, Past> files_;
};

}  // namespace wastefs::store
