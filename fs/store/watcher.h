#pragma once

#include <map>
#include <string>
#include <vector>

namespace wastefs::store {

// Reports changes to the files directly inside some directories, other than this process's commits.
class Watcher {
 public:
  Watcher();
  ~Watcher();
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

  void Add(const std::string& directory);

  // Polls readable when TakeChangedPaths may have something.
  int descriptor() const { return descriptor_; }

  // Absolute paths. Never waits.
  std::vector<std::string> TakeChangedPaths();

 private:
  int descriptor_;
  std::map<int, std::string> directories_;
};

}  // namespace wastefs::store
