#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "fs/store/file_version.h"
#include "fs/store/poller.h"
#include "fs/system/change_events.h"

namespace wastefs::store {

// Reports changes to the files directly inside some directories, other than the commits that it is
// told of. It polls where the system may miss a change. A source and all its workspaces share one,
// on any thread.
class Watcher {
 public:
  void Add(const std::string& directory);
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
  void StartPolling();
  bool IsOwnCommit(const std::string& path) const;

  std::mutex mutex_;
  os::ChangeEvents events_;
  Poller poller_;
  bool is_polling_ = false;
  std::set<std::string> directories_;
  std::set<std::string> paths_;
  std::map<std::string, Version> committed_;  // Since the changes were last taken.
};

}  // namespace wastefs::store
