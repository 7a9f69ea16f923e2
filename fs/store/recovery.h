#pragma once

#include <string>
#include <vector>

#include "fs/store/locks.h"
#include "fs/store/record.h"
#include "fs/store/replacement.h"

namespace wastefs::store {

// One folder's part of a commit that is in the history, and may be under way.
struct Pending {
  std::string folder{};
  Record record{};

  Replacement ReplacementOf(std::size_t file) const;
  // Lies in the folder itself where the commit's other files do not, so that Recover is called.
  std::string SignPath() const;
  std::string MarkerPath() const;
};

// Puts a file back if it has the commit's bytes, or has lost its name.
void RevertFile(const Pending& part, std::size_t index);
// Removes the temporary files, and makes the names durable as they are.
void Settle(const std::vector<Pending>& parts);
// Ends the commit, after Settle.
void RemoveMarkers(const std::vector<Pending>& parts);

// Waits for a commit in the folder to end. One that was interrupted is kept if it had replaced
// every file, and otherwise reverted, in all its folders but those where the game has saved since.
void Recover(const std::string& folder, Locks& locks);

// The same, but it neither waits nor fails for a commit of one file, which is never half done.
void RecoverForReading(const std::string& folder);

}  // namespace wastefs::store
