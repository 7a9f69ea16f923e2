#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fs/store/file_version.h"
#include "fs/system/clock.h"

namespace wastefs::store {

// Finds changes by looking, where the kernel does not report them. To stay cheap, a round looks at
// each directory, at the first file that was read in it (a slot's SAVE.DAT), and at a share of the
// rest in turn. One change has the whole directory looked at.
class Poller {
 public:
  // Both remember how things are now, unless they already know.
  void AddDirectory(const std::string& path);
  void AddFile(const std::string& path);

  bool HasDirectory(const std::string& path) const { return directories_.contains(path); }

  // In the next round.
  void LookAtAllOf(const std::string& directory);

  // One round. Gives the absolute paths that changed since they were added or last given.
  std::set<std::string> TakeChangedPaths();

 private:
  struct Observation {
    std::optional<FileStamp> stamp{};
    // Until then, a second write could leave the timestamps as they are.
    os::Time unsure_until = 0;
  };

  struct Directory {
    Observation own{};
    std::optional<std::set<std::string>> names{};  // If all of it is watched.
    std::map<std::string, Observation> files{};    // By absolute path.
    std::vector<std::string> order{};              // The same, as they were added.
    std::size_t turn = 0;
  };

  static Observation Look(const std::string& path, std::optional<os::Time> unsure_until = {});
  static bool Update(const std::string& path, Observation& seen);

  Directory& DirectoryAt(const std::string& path);
  void Poll(const std::string& path, Directory& directory, std::set<std::string>& changed) const;

  std::map<std::string, Directory> directories_;
};

}  // namespace wastefs::store
