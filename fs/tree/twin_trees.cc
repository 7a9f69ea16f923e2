#include "fs/tree/twin_trees.h"

#include <utility>

#include "codec/io/error.h"

namespace wastefs::tree {

bool TwinTrees::AreWorthIt(Tree& tree, std::size_t large_entries) {
  constexpr std::size_t kFewestEntries = 4;  // Another reading costs about as much as one.
  return large_entries >= kFewestEntries && tree.Open(tree.Root())->listing().read_again;
}

TwinTrees::Opened TwinTrees::For(const std::shared_ptr<const OpenDirectory>& directory) {
  const std::size_t thread = ThreadNumber();
  if (thread == 0) return {first_, directory};
  Twin& twin = twins_[thread - 1];
  const auto failure = DamageIn([&] {
    if (twin.tree == nullptr) {
      TwinReading reading = root_->listing().read_again();
      twin.require_agreement = std::move(reading.require_agreement);
      twin.tree = std::make_unique<Tree>(std::move(reading.root), first_.text());
    }
    twin.directory = twin.tree->Open(twin.tree->Resolve(directory->path()));
  });
  // The first reading could open it, so someone is writing now.
  if (failure || twin.directory->entries().size() != directory->entries().size()) {
    FailAt(directory->path(), Code::kChanged, "changed while it was read; try again");
  }
  return {*twin.tree, twin.directory};
}

void TwinTrees::RequireAgreement() const {
  for (const Twin& twin : twins_) {
    if (twin.tree != nullptr) twin.require_agreement();
  }
}

}  // namespace wastefs::tree
