#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "fs/store/poller.h"

struct inotify_event;

namespace wastefs::store {

// Reports changes to the files directly inside some directories, other than this process's commits.
// It polls where inotify may miss a change, or has reached its limits.
class Watcher {
 public:
  Watcher();
  ~Watcher();
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

  void Add(const std::string& directory);
  // One file or directory, which need not exist, and the way to it: it is reported when it is
  // written or replaced, and so is a directory above it that comes or goes.
  void AddPath(const std::string& path);
  // Polling needs to be told which files of an added directory matter, and what we wrote ourselves.
  void WillRead(const std::string& file);
  void HasCommitted(const std::string& file, Version version);

  // Polls readable when TakeChangedPaths may have something.
  int descriptor() const { return descriptor_; }

  // Absolute paths. Never waits.
  std::vector<std::string> TakeChangedPaths();

 private:
  // Links can give one directory several paths.
  struct Watch {
    std::set<std::string> whole;  // Paths under which all of it is wanted.
    std::set<std::pair<std::string, std::string>> entries;  // A wanted name, and its path.
    bool is_reliable = false;
  };

  Watch* Start(const std::string& directory, std::uint32_t events);
  std::vector<std::string> PathsOf(const inotify_event& event);
  std::set<std::string> TakeEvents();
  void PollIn(long milliseconds);

  int descriptor_;  // Readable when one of the next two is.
  int timer_;
  int inotify_;  // Negative if there was none to be had.
  bool is_polling_ = false;
  Poller poller_;
  std::mutex mutex_;
  std::map<int, Watch> watches_;
};

}  // namespace wastefs::store
