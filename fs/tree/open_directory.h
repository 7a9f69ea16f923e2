#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "codec/io/path.h"
#include "fs/tree/entry_names.h"
#include "fs/tree/node.h"
#include "fs/tree/place.h"

namespace wastefs::tree {

inline bool HasLargeEntries(const Entry& entry) {
  const auto* directory = std::get_if<Directory>(&entry.node);
  return directory != nullptr && directory->has_large_entries;
}

// A directory's entries under the names that users see and type. Places and open subdirectories
// share it. Its entries and their names are fixed once it is made; what is mutable only speeds up
// searches.
class OpenDirectory {
 public:
  // `steady` may be null.
  OpenDirectory(std::shared_ptr<const OpenDirectory> parent, std::size_t index_in_parent,
                std::string path, Listing listing, const SteadyDirectory* steady);

  const std::shared_ptr<const OpenDirectory>& parent() const { return parent_; }
  std::size_t index_in_parent() const { return index_in_parent_; }
  Place AsPlace() const { return {parent_, index_in_parent_, FileType::kDirectory}; }
  bool HasLargeEntries() const { return tree::HasLargeEntries(AsPlace().entry()); }
  const std::string& path() const { return path_; }
  const Listing& listing() const { return listing_; }
  const std::vector<Entry>& entries() const { return listing_.entries; }

  // The one entry of `listing`, as if it lay in this directory, which does not list it.
  Place PlaceOfExtra(Listing listing) const;

  const Label& LabelAt(std::size_t index) const;
  std::string NameAt(std::size_t index) const;
  void AppendNameAt(std::string& out, std::size_t index) const {
    AppendListedName(out, listing_, labels_, index);
  }
  std::string PathAt(std::size_t index) const;

  // By listed name, id, NAME~ID or NAME.2, in any letter case. A name that entries with different
  // ids share finds nothing.
  std::optional<std::size_t> Find(std::string_view typed) const;
  // The entries with this name, whatever their ids.
  std::vector<std::size_t> FindAllNamed(std::string_view name) const;

  // Where the tree notes a subdirectory that is open already.
  std::weak_ptr<const OpenDirectory>& OpenChild(std::size_t index) const;

 private:
  using Stacks = std::map<std::int64_t, std::size_t>;  // Indexes, by the N of NAME.N.

  std::vector<std::size_t> Candidates(std::string_view name_or_id) const;
  std::optional<std::size_t> FindId(std::string_view id) const;
  std::optional<std::size_t> FindStack(std::string_view typed) const;

  std::shared_ptr<const OpenDirectory> parent_;
  std::size_t index_in_parent_;
  std::string path_;
  Listing listing_;
  std::vector<Label> labels_;
  std::map<std::string, std::string, std::less<>> ids_of_typed_names_;
  mutable std::size_t searches_ = 0;
  mutable std::unordered_multimap<std::string, std::size_t> index_;  // Folded names and ids.
  mutable std::map<std::string, Stacks> stacks_;  // Of each name that was sought.
  mutable std::vector<std::weak_ptr<const OpenDirectory>> open_children_;
};

}  // namespace wastefs::tree
