#pragma once

#include <map>
#include <string>

#include "fs/system/file.h"

namespace wastefs::store {

// Exclusive locks on folders, by their real paths. Only writers take them.
class Locks {
 public:
  // Waits for the lock. To rule out deadlock it may let go of others meanwhile, so what was read
  // under them must be checked again before it is written.
  void Take(const std::string& folder);
  bool TryTake(const std::string& folder);

  void ReleaseAll() { held_.clear(); }

 private:
  // Deepest first: a slot's lock is then kept while waiting for the install around it.
  struct Order {
    bool operator()(const std::string& left, const std::string& right) const;
  };

  std::map<std::string, os::FolderLock, Order> held_;
};

}  // namespace wastefs::store
