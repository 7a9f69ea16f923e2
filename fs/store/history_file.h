#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "fs/store/history_entry.h"
#include "fs/store/history_format.h"
#include "fs/system/file.h"

namespace wastefs::store {

// A history is compacted when it has grown by this much.
inline constexpr std::size_t kHistoryGrowth = std::size_t{12} << 20;
// Past this, the histories of the folders that were edited longest ago are deleted.
inline constexpr std::size_t kAllHistoriesSize = std::size_t{1} << 30;

// Where the histories lie; nothing if the user has no place for them.
std::optional<std::string> StateDirectory();

// Of a folder's history in the state directory. The second throws if there is none.
std::string HistoryName(const std::string& folder);
std::string HistoryPathOf(const std::string& folder);

// Oldest first; empty if the folder has no history. Creates nothing.
std::vector<HistoryEntry> ReadEntries(const std::string& folder);

// Keeps all the histories together within kAllHistoriesSize.
void DeleteOldestHistories();

// Adds to a folder's history, of which it reads only the two ends. The folder must be locked. It
// holds no descriptor, since one edit may have a thousand folders.
class HistoryWriter {
 public:
  explicit HistoryWriter(const std::string& folder);

  const std::optional<HistoryEntry>& last() const { return last_; }
  bool IsNew() const { return end_ == 0; }

  void Append(const HistoryEntry& entry);
  // Makes the appended entry durable.
  void Sync();
  // Takes it out again.
  void Retract() const { Open().Truncate(end_); }

  bool NeedsCompaction() const;
  // Replaces the whole history, atomically.
  void Rewrite(const std::vector<HistoryEntry>& entries) const;

 private:
  os::File Open() const { return os::File::Open(path_, os::File::Mode::kAppend); }
  void FindEnd(const os::File& file, std::size_t size);

  Header header_;
  std::string path_;
  std::size_t end_ = 0;  // Before the appended entry.
  std::size_t appended_ = 0;
  std::optional<HistoryEntry> last_;
  bool is_synced_ = false;
};

}  // namespace wastefs::store
