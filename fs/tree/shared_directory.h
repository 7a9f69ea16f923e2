#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>

#include "codec/io/parallel.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// A directory whose entries are read by several threads. A reading is for one thread, so each of
// the others opens the directory again, in a reading of its own.
class SharedDirectory {
 public:
  // Whether the source allows it, and the directory has enough in it to gain.
  static bool IsWorthIt(Tree& tree, const OpenDirectory& directory);

  // The tree outlives this.
  SharedDirectory(Tree& tree, std::shared_ptr<const OpenDirectory> directory);

  // The same entries in the same order, for one thread alone.
  struct Share {
    Tree& tree;
    std::shared_ptr<const OpenDirectory> directory;
  };
  Share For(std::size_t thread);

  // After the work: throws kChanged if the files changed between the readings.
  void RequireAgreement() const;

 private:
  struct Twin {
    std::function<void()> require_agreement{};
    std::unique_ptr<Tree> tree{};
    std::shared_ptr<const OpenDirectory> directory{};
  };

  Share first_;
  std::shared_ptr<const OpenDirectory> root_;
  std::array<Twin, kMostThreads - 1> twins_;
};

}  // namespace wastefs::tree
