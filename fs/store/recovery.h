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
  std::string folder{};
  HistoryEntry entry{};

  Replacement ReplacementOf(std::size_t file) const;
  // Lies in the folder itself where the commit's other files do not, so that Recover is called.
  std::string SignPath() const;
  std::string MarkerPath() const;
};

// Puts a file back if it has the commit's bytes, or has lost its name.
void RevertFile(const CommitPart& part, std::size_t index);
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
