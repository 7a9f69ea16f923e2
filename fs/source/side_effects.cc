#include "fs/source/side_effects.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "codec/io/path.h"
#include "fs/tree/diff.h"

namespace wastefs {
namespace {

using StatedPaths = std::map<std::string, std::size_t>;  // Each with its place among the changes.

// A companion shows both in party/ and on the map. The path that was stated stays, or the shorter.
void DropSecondViews(std::vector<tree::Difference>& differences, const StatedPaths& stated) {
  const auto key_of = [](const tree::Difference& each) {
    return std::tuple(each.stored_at, each.is_entry, each.before.has_value(),
                      each.after.has_value());
  };
  const auto rank = [&](const std::string& path) {
    return std::pair(!stated.contains(path), path.size());
  };
  std::map<decltype(key_of({})), std::string> best;
  for (const tree::Difference& each : differences) {
    std::string& path = best.try_emplace(key_of(each), each.path).first->second;
    if (rank(each.path) < rank(path)) path = each.path;
  }
  std::erase_if(differences, [&](const tree::Difference& each) {
    return !each.stored_at.empty() && best.at(key_of(each)) != each.path;
  });
}

// A new entry may be listed otherwise than it was typed, as an event is. Where a directory has
// gained no more entries than were stated, they are those.
void DropStatedAdditions(std::vector<tree::Difference>& differences, const Changes& changes) {
  std::map<std::string, int> unstated;
  for (const Change& change : changes) {
    if (!change.before) --unstated[ParentPath(change.path)];
  }
  for (const tree::Difference& each : differences) {
    if (!each.before) ++unstated[ParentPath(each.path)];
  }
  std::erase_if(differences, [&](const tree::Difference& each) {
    return !each.before && unstated.at(ParentPath(each.path)) <= 0;
  });
}

// Many entries that one directory gains or loses, as in a journey, become "DIRECTORY/{A,B,C}".
void JoinEntries(std::vector<tree::Difference>& differences, const StatedPaths& stated) {
  constexpr std::size_t kFewestJoined = 3;
  std::map<std::pair<std::string, bool>, std::vector<tree::Difference*>> by_directory;
  for (tree::Difference& each : differences) {
    if (each.is_entry && !stated.contains(each.path))
      by_directory[{ParentPath(each.path), each.after.has_value()}].push_back(&each);
  }
  for (const auto& [directory, entries] : by_directory) {
    if (entries.size() < kFewestJoined) continue;
    std::vector<std::string> names;
    for (tree::Difference* each : entries)
      names.emplace_back(BaseName(std::exchange(each->path, "")));
    entries.front()->path = JoinPath(directory.first, fmt::format("{{{}}}", fmt::join(names, ",")));
    entries.front()->values.clear();
  }
  std::erase_if(differences, [](const tree::Difference& each) { return each.path.empty(); });
}

}  // namespace

void AppendSideEffects(const tree::Directory& before, const tree::Directory& after,
                       const CodePage& code_page, const std::vector<std::string>& written,
                       Changes& changes) {
  StatedPaths stated;
  for (std::size_t i = 0; i < changes.size(); ++i) stated.emplace(changes[i].path, i);
  tree::Tree old_tree(before, tree::ValueText(code_page));
  tree::Tree new_tree(after, tree::ValueText(code_page));
  std::vector<tree::Difference> differences = tree::DiffOfEdit(old_tree, new_tree, written);
  DropSecondViews(differences, stated);
  DropStatedAdditions(differences, changes);
  JoinEntries(differences, stated);
  for (const tree::Difference& difference : differences) {
    const Change change = difference.AsChange();
    const auto same = stated.find(change.path);
    const bool is_of_its_kind =
        same != stated.end() &&
        changes[same->second].before.has_value() == change.before.has_value() &&
        changes[same->second].after.has_value() == change.after.has_value();
    if (!is_of_its_kind) {
      changes.push_back(change);
    } else if (change.before && change.after && changes[same->second].before == change.before) {
      changes[same->second] = change;  // A value may be stored otherwise than it was typed.
    }
  }
}

}  // namespace wastefs
