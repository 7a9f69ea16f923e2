#include "fs/tree/name_keeper.h"

#include <algorithm>

#include "codec/io/text.h"

namespace wastefs::tree {
namespace {

std::int64_t NumberIn(std::string_view id, bool is_position) {
  constexpr std::int64_t kLargest = 1'000'000'000;
  return std::min(kLargest, is_position ? ParseDecimal(id).value_or(0) : SplitNumber(id).number);
}

}  // namespace

NameKeeper::Touched& NameKeeper::Touch(const std::shared_ptr<const OpenDirectory>& directory) {
  Touched& touched = touched_[directory->path()];
  if (touched.directory == nullptr) touched.directory = directory;
  return touched;
}

void NameKeeper::NoteChanged(const Place& place) {
  std::size_t index = place.index();
  for (auto above = place.parent(); above != nullptr; above = above->parent()) {
    if (above->LabelAt(index).shares_id) {
      Touch(above).groups.emplace(GroupOf(above->listing(), above->entries()[index]));
    }
    index = above->index_in_parent();
  }
}

void NameKeeper::NoteRemoved(const Place& entry) {
  NoteChanged(entry);
  Touch(entry.parent()).removed.insert(entry.index());
}

void NameKeeper::NoteAdded(const std::shared_ptr<const OpenDirectory>& directory,
                           const Place& entry, const std::string& id) {
  NoteChanged(directory->AsPlace());
  if (id.empty()) return;
  Touched& touched = Touch(directory);
  touched.added.push_back({entry, id});
  touched.groups.insert(directory->listing().positional ? "" : id);
}

void NameKeeper::UpdateGroup(const Touched& touched, const std::string& name,
                             SteadyDirectory& steady) {
  const OpenDirectory& directory = *touched.directory;
  const bool is_positional = directory.listing().positional;
  SteadyGroup& group = steady.groups[name];
  group.members.clear();
  std::set<std::int64_t> numbers;
  for (std::size_t i = 0; i < directory.entries().size(); ++i) {
    const Entry& entry = directory.entries()[i];
    if (entry.id.empty() || GroupOf(directory.listing(), entry) != name) continue;
    const std::string& id = directory.LabelAt(i).id;
    group.next_number = std::max(group.next_number, NumberIn(id, is_positional) + 1);
    if (touched.removed.contains(i)) continue;
    numbers.insert(NumberIn(id, is_positional));
    group.members.push_back({ContentHash(entry), id});
  }
  for (const Added& added : touched.added) {
    if (!is_positional && added.id != name) continue;
    const std::string typed = added.entry.Name();
    std::int64_t number =
        NumberIn(is_positional && !IsAllDigits(typed) ? added.id : typed, is_positional);
    if (numbers.contains(number)) number = group.next_number;
    numbers.insert(number);
    group.next_number = std::max(group.next_number, number + 1);
    group.members.push_back({ContentHash(added.entry.entry()), IdWithNumber(name, number)});
    steady.ids_of_typed_names[FoldCase(typed)] = group.members.back().id;
  }
}

void NameKeeper::Update(SteadyNames& names) const {
  for (const auto& [path, touched] : touched_) {
    SteadyDirectory& steady = names[path];
    for (const std::size_t i : touched.removed) {
      if (!touched.directory->LabelAt(i).is_qualified) continue;
      steady.qualified_names.insert(FoldCase(touched.directory->entries()[i].name));
    }
    for (const std::string& group : touched.groups) UpdateGroup(touched, group, steady);
  }
}

}  // namespace wastefs::tree
