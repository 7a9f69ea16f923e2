#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "fs/tree/open_directory.h"
#include "fs/tree/place.h"
#include "fs/tree/steady_names.h"

namespace wastefs::tree {

// Notes which entries an edit touches, and works out what a mount must remember to keep the names
// around them as they were.
class NameKeeper {
 public:
  void NoteChanged(const Place& place);
  void NoteRemoved(const Place& entry);
  // `entry` bears the name that was typed; `id` is the one that the view gave it.
  void NoteAdded(const std::shared_ptr<const OpenDirectory>& directory, const Place& entry,
                 const std::string& id);

  // After the last change, while the edited documents are still there.
  void Update(SteadyNames& names) const;

 private:
  struct Added {
    Place entry;
    std::string id;
  };
  struct Touched {
    std::shared_ptr<const OpenDirectory> directory;
    std::set<std::string> groups;
    std::set<std::size_t> removed;
    std::vector<Added> added;
  };

  Touched& Touch(const std::shared_ptr<const OpenDirectory>& directory);
  static void UpdateGroup(const Touched& touched, const std::string& name, SteadyDirectory& steady);

  std::map<std::string, Touched> touched_;  // By path.
};

}  // namespace wastefs::tree
