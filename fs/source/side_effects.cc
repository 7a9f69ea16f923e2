#include "fs/source/side_effects.h"

#include <map>
#include <set>
#include <tuple>

#include "codec/io/path.h"
#include "fs/tree/diff.h"

namespace wastefs {
namespace {

// A companion's values show under two paths, which end alike.
auto AsSeenAnywhere(const Change& change) {
  return std::tuple(JoinPath(BaseName(ParentPath(change.path)), BaseName(change.path)),
                    change.before, change.after);
}

}  // namespace

void AppendSideEffects(const tree::Directory& before, const tree::Directory& after,
                       const CodePage& code_page, const std::vector<std::string>& written,
                       Changes& changes) {
  std::map<std::string, std::size_t> stated;
  std::set<decltype(AsSeenAnywhere({}))> values;
  for (std::size_t i = 0; i < changes.size(); ++i) {
    stated.emplace(changes[i].path, i);
    values.insert(AsSeenAnywhere(changes[i]));
  }
  tree::Tree old_tree(before, tree::ValueText(code_page));
  tree::Tree new_tree(after, tree::ValueText(code_page));
  for (const tree::Difference& difference : tree::DiffOfEdit(old_tree, new_tree, written)) {
    Change change = difference.AsChange();
    if (const auto same = stated.find(change.path); same != stated.end()) {
      // A value may be stored otherwise than it was typed.
      if (change.before && change.after && changes[same->second].before == change.before) {
        changes[same->second] = std::move(change);
      }
    } else if (!values.contains(AsSeenAnywhere(change))) {
      changes.push_back(std::move(change));
    }
  }
}

}  // namespace wastefs
