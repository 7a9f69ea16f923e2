#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "fs/store/file.h"
#include "fs/store/history_format.h"

namespace wastefs::store {

// A history is compacted when it has grown by this much.
inline constexpr std::size_t kHistoryGrowth = std::size_t{12} << 20;
// Past this, the histories of the folders that were edited longest ago are deleted.
inline constexpr std::size_t kAllHistoriesSize = std::size_t{1} << 30;

// By XDG_STATE_HOME, HOME or the user's line of /etc/passwd; nothing if none of them says.
std::optional<std::string> StateDirectory();
// Throws instead.
std::string RequireStateDirectory();

// Of a folder's history in the state directory.
std::string HistoryName(const std::string& folder);

// Oldest first; empty if the folder has no history. Creates nothing.
std::vector<Record> ReadRecords(const std::string& folder);

// Keeps all the histories together within kAllHistoriesSize.
void DeleteOldestHistories();

// Adds to a folder's history, of which it reads only the two ends. The folder must be locked. It
// holds no descriptor, since one edit may have a thousand folders.
class HistoryWriter {
 public:
  explicit HistoryWriter(const std::string& folder);

  const std::optional<Record>& last() const { return last_; }
  bool IsNew() const { return end_ == 0; }

  void Append(const Record& record);
  // Makes the appended record durable.
  void Sync();
  // Takes it out again.
  void Retract() const { Open().Truncate(end_); }

  bool NeedsCompaction() const;
  // Replaces the whole history, atomically.
  void Rewrite(const std::vector<Record>& records) const;

 private:
  File Open() const;
  void FindEnd(const File& file, std::size_t size);

  Header header_;
  std::string path_;
  std::size_t end_ = 0;  // Before the appended record.
  std::size_t appended_ = 0;
  std::optional<Record> last_;
  bool is_synced_ = false;
};

}  // namespace wastefs::store
