#include "fs/tree/saves.h"

#include "codec/io/error.h"

namespace wastefs::tree {
namespace {

constexpr int kDeepestSave = 2;  // saves/SLOT01

void CollectSaves(Tree& tree, const Place& directory, int depth, std::vector<SaveRoot>& saves) {
  try {
    const std::shared_ptr<const OpenDirectory> open = tree.Open(directory);
    const Listing& listing = open->listing();
    if (listing.game) {
      saves.push_back({directory, listing.game(), listing.modified.value_or(directory.Modified())});
      return;
    }
  } catch (const Error&) {
    if (depth == 0) throw;
    return;
  }
  if (depth == kDeepestSave) return;
  for (const Place& child : tree.Children(directory)) {
    if (child.type() == FileType::kDirectory) CollectSaves(tree, child, depth + 1, saves);
  }
}

}  // namespace

std::vector<SaveRoot> FindSaves(Tree& tree) {
  std::vector<SaveRoot> saves;
  CollectSaves(tree, tree.Root(), 0, saves);
  return saves;
}

std::string GameAt(Tree& tree, const Place& place) {
  auto above = place.type() == FileType::kDirectory ? tree.Open(place) : place.parent();
  while (above != nullptr && !above->listing().game) above = above->parent();
  return above != nullptr ? above->listing().game() : "";
}

}  // namespace wastefs::tree
