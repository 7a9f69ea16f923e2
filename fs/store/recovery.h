#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "fs/store/history_entry.h"
#include "fs/store/locks.h"
#include "fs/store/replacement.h"

namespace wastefs::store {

// One folder's part of a commit that is in the history, and may be under way. Whoever
// works on it holds the folder's lock.
struct CommitPart {
  CommitPart(std::string real_folder, HistoryEntry logged);

  // Lies in the folder itself where the commit's other files do not, so that Recover is called.
  std::string SignPath() const;
  std::string MarkerPath() const;

  void Revert(std::size_t file) const { replacements[file].Revert(entry.files[file]); }

  std::string folder;
  HistoryEntry entry;
  std::vector<Replacement> replacements;  // One for each of the entry's files.
};

// Removes the temporary files, and makes the names durable as they are.
void CleanUpAndSync(const std::vector<CommitPart>& parts);
// Ends the commit, after CleanUpAndSync.
void RemoveMarkers(const std::vector<CommitPart>& parts);

// Waits for a commit in the folder to end. One that was interrupted is kept if it had replaced
// every file, and otherwise reverted, in all its folders but those where the game has saved since.
void Recover(const std::string& folder, Locks& locks);

// The same, but it neither waits nor fails for a commit of one file, which is never half done.
void RecoverForReading(const std::string& folder);

}  // namespace wastefs::store
