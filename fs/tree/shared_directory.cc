#include "fs/tree/shared_directory.h"

#include <utility>

#include "codec/io/error.h"

namespace wastefs::tree {

bool SharedDirectory::IsWorthIt(Tree& tree, const OpenDirectory& directory) {
  constexpr std::size_t kFewestEntries = 4;  // Another reading costs about as much as one.
  return directory.HasLargeEntries() && directory.entries().size() >= kFewestEntries &&
         tree.Open(tree.Root())->listing().read_again;
}

SharedDirectory::SharedDirectory(Tree& tree, std::shared_ptr<const OpenDirectory> directory)
    : first_{tree, std::move(directory)}, root_(tree.Open(tree.Root())) {}

SharedDirectory::Share SharedDirectory::For(std::size_t thread) {
  if (thread == 0) return first_;
  Twin& twin = twins_[thread - 1];
  const std::string& path = first_.directory->path();
  if (twin.directory == nullptr) {
    // The first reading could open it, so a failure now means that someone is writing.
    DamageIn([&] {
      TwinReading reading = root_->listing().read_again(thread);
      twin.require_agreement = std::move(reading.require_agreement);
      twin.tree = std::make_unique<Tree>(std::move(reading.root), first_.tree.text());
      twin.directory = twin.tree->Open(twin.tree->Resolve(path));
    });
  }
  if (twin.directory == nullptr ||
      twin.directory->entries().size() != first_.directory->entries().size()) {
    FailAt(path, Code::kChanged, "changed while it was read; try again");
  }
  return {*twin.tree, twin.directory};
}

void SharedDirectory::RequireAgreement() const {
  for (const Twin& twin : twins_) {
    if (twin.directory != nullptr) twin.require_agreement();
  }
}

}  // namespace wastefs::tree
