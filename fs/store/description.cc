#include "fs/store/description.h"

#include <algorithm>

namespace wastefs::store {

void DescribeParts(std::vector<FolderEdit>& parts, const Changes& changes, const std::string& root,
                   const std::multimap<std::string, std::string>& names) {
  std::map<std::string_view, Description*> by_name;
  for (FolderEdit& part : parts) {
    part.description.root = root;
    if (part.folder == root) continue;
    for (auto [name, end] = names.equal_range(part.folder); name != end; ++name) {
      by_name.emplace(name->second, &part.description);
    }
  }
  const auto claim = [&](const Change& change, std::size_t begin) {
    const std::size_t slash = change.path.find('/', begin);
    const auto found = by_name.find(std::string_view(change.path).substr(begin, slash - begin));
    if (slash == std::string::npos || found == by_name.end()) return false;
    Description& description = *found->second;
    const std::string prefix = change.path.substr(0, slash + 1);
    if (!description.changes.empty() && description.prefix != prefix) return false;
    description.prefix = prefix;
    description.changes.emplace_back(change).path.erase(0, prefix.size());
    return true;
  };
  Changes others;
  for (const Change& change : changes) {
    if (!claim(change, 0) && !claim(change, change.path.find('/') + 1)) others.push_back(change);
  }
  if (others.empty() || parts.empty()) return;
  const auto unnamed = std::ranges::find_if(
      parts, [](const FolderEdit& part) { return part.description.prefix.empty(); });
  Description& description = (unnamed != parts.end() ? *unnamed : parts.front()).description;
  for (Change& change : description.changes) change.path.insert(0, description.prefix);
  description.prefix.clear();
  description.changes.insert(description.changes.end(), others.begin(), others.end());
}

}  // namespace wastefs::store
