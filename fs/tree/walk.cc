#include "fs/tree/walk.h"

#include <deque>

namespace wastefs::tree {
namespace {

// Lists directories in place instead of opening them: a large save has 200,000 of them.
class Walker {
 public:
  Walker(const Tree& tree, const OnValue& on_value, const OnDamage& on_damage,
         const std::string& path)
      : tree_(tree),
        on_value_(on_value),
        on_damage_(on_damage),
        path_(path.empty() ? "" : path + '/'),
        skip_(path_.size()) {}

  void Visit(const OpenDirectory& open) {
    for (std::size_t i = 0; i < open.entries().size(); ++i) {
      path_.resize(skip_);
      path_ += open.NameAt(i);
      VisitEntry(open.entries()[i], 0);
    }
  }

 private:
  std::string_view RelativePath() const { return std::string_view(path_).substr(skip_); }

  void VisitEntry(const Entry& entry, std::size_t depth) {
    if (!entry.IsInSheets()) return;
    if (const auto* value = std::get_if<Value>(&entry.node)) {
      on_value_(RelativePath(), *value);
    } else if (const auto* directory = std::get_if<Directory>(&entry.node)) {
      VisitDirectory(*directory, depth);
    }
  }

  void VisitDirectory(const Directory& directory, std::size_t depth) {
    if (spare_entries_.size() == depth) spare_entries_.emplace_back();
    Listing listing;
    listing.entries.swap(spare_entries_[depth]);
    if (const auto damage = DamageIn([&] { directory.list(listing); })) {
      return on_damage_(RelativePath(), *damage);
    }
    const std::vector<Label> labels = LabelEntries(listing, tree_.SteadyNamesIn(path_));
    path_ += '/';
    const std::size_t length = path_.size();
    for (std::size_t i = 0; i < listing.entries.size(); ++i) {
      path_.resize(length);
      AppendListedName(path_, listing, labels, i);
      VisitEntry(listing.entries[i], depth + 1);
    }
    listing.entries.clear();
    listing.entries.swap(spare_entries_[depth]);
  }

  const Tree& tree_;
  const OnValue& on_value_;
  const OnDamage& on_damage_;
  std::string path_;
  std::size_t skip_;
  std::deque<std::vector<Entry>> spare_entries_;  // By depth, kept for their capacity.
};

}  // namespace

void Walk(Tree& tree, const Place& place, const OnValue& on_value, const OnDamage& on_damage) {
  if (place.type() == FileType::kValue) return on_value(place.Name(), place.value());
  const std::shared_ptr<const OpenDirectory> open = tree.Open(place);
  Walker(tree, on_value, on_damage, open->path()).Visit(*open);
}

EntryValues ValuesDirectlyIn(Tree& tree, const Place& directory) {
  EntryValues values;
  DamageIn([&] {
    for (const Place& child : tree.Children(directory)) {
      if (child.type() != FileType::kValue) continue;
      values.emplace_back(child.Name(), tree.text().Print(child.value()));
    }
  });
  return values;
}

}  // namespace wastefs::tree
