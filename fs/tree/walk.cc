#include "fs/tree/walk.h"

#include <utility>
#include <vector>

#include "fs/tree/twin_trees.h"

namespace wastefs::tree {
namespace {

void PrintValueTo(Printer& printer, std::string_view path, const Value& value) {
  printer.PrintValue(path, value.type, value.get(), value.set != nullptr);
}

// Lists directories in place instead of opening them: a large save has 200,000 of them.
class Walker {
 public:
  // The first `skip` characters of each path are left out.
  Walker(Tree& tree, OnValue on_value, OnDamage on_damage, std::size_t skip)
      : tree_(tree),
        on_value_(std::move(on_value)),
        on_damage_(std::move(on_damage)),
        skip_(skip) {}
  Walker(Tree& tree, Printer& printer, std::size_t skip)
      : tree_(tree),
        on_value_(std::bind_front(PrintValueTo, std::ref(printer))),
        on_damage_(std::bind_front(&Printer::PrintDamage, &printer)),
        skip_(skip),
        printer_(&printer) {}

  void Visit(const std::shared_ptr<const OpenDirectory>& open, std::size_t depth = 0) {
    if (printer_ != nullptr && open->HasLargeEntries() &&
        TwinTrees::AreWorthIt(tree_, open->entries().size())) {
      return VisitInParts(open);
    }
    for (std::size_t i = 0; i < open->entries().size(); ++i) VisitAt(*open, i, depth);
  }

 private:
  std::string_view RelativePath() const { return std::string_view(path_).substr(skip_); }

  void VisitAt(const OpenDirectory& open, std::size_t index, std::size_t depth) {
    path_ = open.path();
    if (!path_.empty()) path_ += '/';
    open.AppendNameAt(path_, index);
    VisitEntry(open.entries()[index], depth);
  }

  void VisitInParts(const std::shared_ptr<const OpenDirectory>& open) {
    TwinTrees twins(tree_);
    const std::string directory = WithSlash(open->path()).substr(skip_);
    std::vector<std::unique_ptr<Printer>> parts(open->entries().size());
    const auto begin = [&](std::size_t i) { parts[i] = printer_->NewPart(directory); };
    const auto work = [&](std::size_t i) {
      const TwinTrees::Opened own = twins.For(open);
      Walker(own.tree, *parts[i], skip_).VisitAt(*own.directory, i, 0);
    };
    const auto finish = [&](std::size_t i) { printer_->Join(*std::exchange(parts[i], nullptr)); };
    RunInStages(parts.size(), {begin, work, finish});
    twins.RequireAgreement();
  }

  void VisitEntry(const Entry& entry, std::size_t depth) {
    if (!entry.IsInSheets()) return;
    if (const auto* value = std::get_if<Value>(&entry.node)) {
      on_value_(RelativePath(), *value);
    } else if (const auto* directory = std::get_if<Directory>(&entry.node)) {
      if (printer_ != nullptr && directory->has_large_entries) return OpenAndVisit(depth);
      if (printer_ != nullptr && !directory->plain_fields.empty()) return PrintPlain(*directory);
      VisitDirectory(*directory, depth);
    }
  }

  void PrintPlain(const Directory& directory) {
    const std::size_t length = (path_ += '/').size();
    for (const Field& field : directory.plain_fields) {
      path_.erase(length).append(field.name);
      printer_->PrintValue(RelativePath(), TypeOfField(field),
                           LoadField(directory.plain_record, field), !field.read_only);
    }
  }

  void OpenAndVisit(std::size_t depth) {
    std::shared_ptr<const OpenDirectory> open;
    const auto damage = DamageIn([&] { open = tree_.Open(tree_.Resolve(path_)); });
    if (damage) return on_damage_(RelativePath(), *damage);
    Visit(open, depth);
  }

  void VisitDirectory(const Directory& directory, std::size_t depth) {
    if (spare_entries_.size() == depth) spare_entries_.emplace_back();
    Listing listing;
    listing.is_for_sheet = true;
    listing.entries.swap(spare_entries_[depth]);
    if (const auto damage = DamageIn([&] { directory.list(listing); })) {
      return on_damage_(RelativePath(), *damage);
    }
    const std::vector<Label> labels = LabelEntries(listing, tree_.SteadyNamesIn(path_));
    path_ += '/';
    const std::size_t length = path_.size();
    for (std::size_t i = 0; i < listing.entries.size(); ++i) {
      path_.erase(length);
      AppendListedName(path_, listing, labels, i);
      VisitEntry(listing.entries[i], depth + 1);
    }
    listing.entries.clear();
    listing.entries.swap(spare_entries_[depth]);
  }

  Tree& tree_;
  OnValue on_value_;
  OnDamage on_damage_;
  std::size_t skip_;
  Printer* printer_ = nullptr;  // Only a printer's walk takes short cuts.
  std::string path_;
  std::vector<std::vector<Entry>> spare_entries_;  // By depth, kept for their capacity.
};

}  // namespace

void Walk(Tree& tree, const Place& place, const OnValue& on_value, const OnDamage& on_damage) {
  if (place.type() == FileType::kValue) return on_value(place.Name(), place.value());
  const std::shared_ptr<const OpenDirectory> open = tree.Open(place);
  Walker(tree, on_value, on_damage, WithSlash(open->path()).size()).Visit(open);
}

void Walk(Tree& tree, const Place& place, Printer& printer) {
  if (place.type() == FileType::kValue) return PrintValueTo(printer, place.Name(), place.value());
  // A search of many slots' sheets would otherwise keep each listing, in memory of its own.
  const bool is_one_look = place.type() == FileType::kSheet && !HasLargeEntries(place.entry());
  const auto open = is_one_look ? tree.Skim(place) : tree.Open(place);
  Walker(tree, printer, WithSlash(open->path()).size()).Visit(open);
}

EntryValues ValuesDirectlyIn(Tree& tree, const Place& directory) {
  EntryValues values;
  if (directory.type() != FileType::kDirectory) return values;
  DamageIn([&] {
    const std::shared_ptr<const OpenDirectory> open = tree.Skim(directory);
    for (std::size_t i = 0; i < open->entries().size(); ++i) {
      const Entry& entry = open->entries()[i];
      const auto* value = std::get_if<Value>(&entry.node);
      if (value == nullptr || !entry.listed) continue;
      values.emplace_back(open->NameAt(i), tree.text().Print(*value));
    }
  });
  return values;
}

}  // namespace wastefs::tree
