#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "fs/store/directory_index.h"
#include "fs/store/file_version.h"
#include "fs/store/poller.h"
#include "fs/system/change_events.h"

namespace wastefs::store {

// Reports changes to the files directly inside some directories, other than the commits that it is
// told of. It polls where the system may miss a change. A source and all its workspaces share one,
// on any thread.
class Watcher {
 public:
  // Adds a directory, and gives the names in it now. Where the system reports every change, it is
  // not listed again while they stay the same, so an edit costs no more beside many other files.
  std::shared_ptr<const DirectoryNames> List(const std::string& directory);
  // One file or directory, which need not exist, and the way to it: it is reported when it is
  // written or replaced, and so is a directory above it that comes or goes.
  void AddPath(const std::string& path);
  // Polling needs to be told which files of an added directory matter.
  void WillRead(const std::string& file);
  void HasCommitted(const std::string& file, Version version);

  // To wait until TakeChangedPaths may have something.
  const os::ChangeEvents& events() const { return events_; }

  // Absolute paths. Never waits.
  std::vector<std::string> TakeChangedPaths();

 private:
  struct Listed {
    std::shared_ptr<const DirectoryNames> names{};  // Null if it must be listed again.
    std::uint64_t identity = 0;                     // Another directory may have taken its place.
    std::set<std::string> touched{};                // The names that events have had since.
  };

  void TakeEvents();
  void StartPolling();
  bool IsOwnCommit(const std::string& path) const;

  std::mutex mutex_;
  os::ChangeEvents events_;
  Poller poller_;
  bool is_polling_ = false;
  std::map<std::string, Listed> directories_;
  std::set<std::string> paths_;
  // These two since the changes were last taken.
  std::set<std::string> changed_;
  std::map<std::string, Version> committed_;
};

}  // namespace wastefs::store
