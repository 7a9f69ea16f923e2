#pragma once

#include <map>
#include <string>
#include <vector>

#include "fs/store/timeline.h"

namespace wastefs::store {

// The histories that bear on a file or folder: its own, those of the folders above it, and those of
// the folders below it, as deep as the slots of an install and through links.
class Scope {
 public:
  explicit Scope(const std::string& path);

  const std::string& path() const { return path_; }
  // Real paths.
  std::vector<std::string> Folders() const;

  // Oldest first.
  std::vector<Step> ReadSteps() const;

  // What goes before the paths of a step's changes, as seen from here.
  std::string PrefixOf(const Step& step) const;

 private:
  bool HasHistory(const std::string& folder) const;
  void SearchBelow(const std::string& real, const std::string& relative, int depth);
  bool Contains(const Step& step) const;

  std::string path_;
  std::vector<std::string> history_names_;  // Sorted.
  std::vector<std::string> above_;
  std::map<std::string, std::string> below_;  // The relative name of each real path.
};

}  // namespace wastefs::store
