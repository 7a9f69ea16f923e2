#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>

#include "codec/io/parallel.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// Lets several threads read one tree. A reading is for one thread, so each of the others gets a
// reading of its own, and opens the directories again there.
class TwinTrees {
 public:
  // Whether the source allows twins, and they gain anything for this many large entries.
  static bool AreWorthIt(Tree& tree, std::size_t large_entries);

  // The tree outlives this.
  explicit TwinTrees(Tree& tree) : first_(tree), root_(tree.Open(tree.Root())) {}

  struct Opened {
    Tree& tree;
    std::shared_ptr<const OpenDirectory> directory;
  };
  // A directory of the first tree, with the same entries in the same order, for this thread alone.
  Opened For(const std::shared_ptr<const OpenDirectory>& directory);

  // After the work: throws kChanged if the files changed between the readings.
  void RequireAgreement() const;

 private:
  struct Twin {
    std::function<void()> require_agreement{};
    std::unique_ptr<Tree> tree{};
    std::shared_ptr<const OpenDirectory> directory{};  // The last that it has opened.
  };

  Tree& first_;
  std::shared_ptr<const OpenDirectory> root_;
  std::array<Twin, kMostThreads - 1> twins_;
};

}  // namespace wastefs::tree
