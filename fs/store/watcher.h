#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

struct inotify_event;

namespace wastefs::store {

// Reports changes to the files directly inside some directories, other than this process's commits.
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

  // Polls readable when TakeChangedPaths may have something.
  int descriptor() const { return descriptor_; }

  // Absolute paths. Never waits.
  std::vector<std::string> TakeChangedPaths();

 private:
  // Links can give one directory several paths.
  struct Watch {
    std::set<std::string> whole;  // Paths under which all of it is wanted.
    std::set<std::pair<std::string, std::string>> entries;  // A wanted name, and its path.
  };

  Watch* Start(const std::string& directory, std::uint32_t events);
  std::vector<std::string> PathsOf(const inotify_event& event);

  int descriptor_;
  std::mutex mutex_;
  std::map<int, Watch> watches_;
};

}  // namespace wastefs::store
