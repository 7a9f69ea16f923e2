#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fs/store/record.h"
#include "fs/store/stamp.h"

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

  // This version of the file is our own, and no news.
  void Expect(const std::string& path, Version version);
  bool IsExpected(const std::string& path) const;

  // One round. Gives the absolute paths that changed since they were added or last given.
  std::set<std::string> TakeChangedPaths();

 private:
  struct Sight {
    std::optional<Stamp> stamp{};
    // Until then, a second write could leave the timestamps as they are.
    std::int64_t unsure_until = 0;
  };

  struct Directory {
    Sight own{};
    std::optional<std::set<std::string>> names{};  // If all of it is watched.
    std::map<std::string, Sight> files{};          // By absolute path.
    std::vector<std::string> order{};              // The same, as they were added.
    std::size_t turn = 0;
  };

  static Sight Look(const std::string& path, std::optional<std::int64_t> unsure_until = {});
  static bool Update(const std::string& path, Sight& sight);

  Directory& DirectoryAt(const std::string& path);
  void Poll(const std::string& path, Directory& directory, std::set<std::string>& changed) const;

  std::map<std::string, Directory> directories_;
  std::map<std::string, Version> expected_;  // Until the next round.
};

}  // namespace wastefs::store
