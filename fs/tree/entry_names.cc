#include "fs/tree/entry_names.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/first_by_hash.h"
#include "fs/tree/open_directory.h"

namespace wastefs::tree {
namespace {

std::uint64_t HashOf(const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum)) return Hash(AsBytes(*text));
  if (const auto* real = std::get_if<float>(&datum)) return std::bit_cast<std::uint32_t>(*real);
  return static_cast<std::uint64_t>(std::get<std::int64_t>(datum));
}

// Leaves room for "~ID" and ".txt" in the 255 bytes of a file name.
constexpr std::size_t kLongestName = 200;

constexpr std::array<bool, 256> kIsPlainInName = [] {
  std::array<bool, 256> plain{};
  for (std::size_t c = '!'; c <= '~'; ++c) plain[c] = true;
  for (const char c : std::string_view("/\\=#")) plain[static_cast<unsigned char>(c)] = false;
  return plain;
}();

// Makes a name fit for a path, and for the left side of a line in a sheet.
void EscapeName(std::string& name) {
  const bool is_dots = !name.empty() && std::string_view("..").starts_with(name);
  bool is_plain = !is_dots && name.size() <= kLongestName;
  for (const char c : name) is_plain &= kIsPlainInName[static_cast<unsigned char>(c)];
  if (is_plain) return;
  std::string escaped;
  for (std::string_view rest = name; !rest.empty() && escaped.size() < kLongestName;) {
    const Character c = TakeCharacter(rest);
    const bool is_at_an_end = escaped.empty() || rest.empty() || escaped.size() + 1 == kLongestName;
    if (is_dots || !c.IsPrintable() || c.code == '/' || c.code == '\\' || c.code == '=' ||
        (c.code == '#' && escaped.empty()) || (c.code == ' ' && is_at_an_end)) {
      AppendHexEscapes(escaped, c.bytes);
    } else {
      escaped += c.bytes;
    }
  }
  name = std::move(escaped);
}

void NumberRepeatedIds(const Listing& listing, std::vector<Label>& labels) {
  FirstByHash ids(labels.size());
  std::vector<std::int64_t> counts(labels.size());  // By the first entry with each id.
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const std::string& id = listing.entries[i].id;
    if (id.empty()) continue;
    const std::size_t first = ids.Note(Hash(AsBytes(id)), i);
    labels[i].id = IdWithNumber(id, ++counts[first]);
    labels[i].shares_id = labels[first].shares_id = listing.positional || first != i;
  }
}

void RestoreIds(const Listing& listing, std::string_view name, const SteadyGroup& group,
                std::vector<Label>& labels) {
  std::multimap<std::uint64_t, std::size_t> by_content;
  for (std::size_t m = 0; m < group.members.size(); ++m) {
    by_content.emplace(group.members[m].content, m);
  }
  std::vector<bool> is_taken(group.members.size());
  std::vector<std::size_t> changed;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (labels[i].id.empty() || GroupOf(listing, listing.entries[i]) != name) continue;
    labels[i].shares_id = true;
    const std::uint64_t content = ContentHash(listing.entries[i]);
    const auto member = by_content.lower_bound(content);
    if (member == by_content.end() || member->first != content) {
      changed.push_back(i);
      continue;
    }
    labels[i].id = group.members[member->second].id;
    is_taken[member->second] = true;
    by_content.erase(member);
  }
  std::size_t m = 0;
  std::int64_t next_number = group.next_number;
  for (const std::size_t i : changed) {
    while (m < is_taken.size() && is_taken[m]) ++m;
    labels[i].id = m < is_taken.size() ? group.members[m++].id : IdWithNumber(name, next_number++);
  }
}

bool CouldBeMistaken(std::string_view folded) {
  return folded.find_first_not_of("-.0123456789") == std::string_view::npos ||
         folded.find('~') != std::string_view::npos || folded == kRemoveName;
}

void QualifyNames(const Listing& listing, const SteadyDirectory* steady,
                  std::vector<Label>& labels) {
  FirstByHash names(labels.size());
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (listing.entries[i].name.empty()) continue;
    const std::string folded = FoldCase(listing.entries[i].name);
    const std::size_t first = names.Note(Hash(AsBytes(folded)), i);
    if (first != i || CouldBeMistaken(folded) ||
        (steady != nullptr && steady->qualified_names.contains(folded))) {
      labels[i].is_qualified = !labels[i].id.empty();
      labels[first].is_qualified = !labels[first].id.empty();
    }
  }
}

std::int64_t NumberIn(std::string_view id, bool is_position) {
  constexpr std::int64_t kLargest = 1'000'000'000;
  return std::min(kLargest, is_position ? ParseDecimal(id).value_or(0) : SplitNumber(id).number);
}

}  // namespace

std::string_view GroupOf(const Listing& listing, const Entry& entry) {
  return listing.positional ? std::string_view() : entry.id;
}

std::uint64_t ContentHash(const Entry& entry) {
  if (const auto* value = std::get_if<Value>(&entry.node)) return HashOf(value->get());
  const auto* directory = std::get_if<Directory>(&entry.node);
  if (directory == nullptr) return 0;
  Listing listing;
  listing.is_for_sheet = true;
  try {
    directory->list(listing);
  } catch (const Error&) {
    return 0;  // Damage is reported where the entry is read.
  }
  std::vector<std::uint64_t> hashes;
  hashes.reserve(listing.entries.size());
  for (const Entry& child : listing.entries) {
    if (child.IsInSheets()) hashes.push_back(ContentHash(child));
  }
  return Hash({reinterpret_cast<const std::uint8_t*>(hashes.data()), 8 * hashes.size()});
}

std::vector<Label> LabelEntries(Listing& listing, const SteadyDirectory* steady) {
  bool has_ids = false;
  for (Entry& entry : listing.entries) {
    EscapeName(entry.name);
    if (entry.id.empty()) continue;
    EscapeName(entry.id);
    has_ids = true;
  }
  if (!has_ids) return {};
  std::vector<Label> labels(listing.entries.size());
  NumberRepeatedIds(listing, labels);
  if (steady != nullptr) {
    for (const auto& [name, group] : steady->groups) RestoreIds(listing, name, group, labels);
  }
  QualifyNames(listing, steady, labels);
  return labels;
}

void AppendListedName(std::string& out, const Listing& listing, const std::vector<Label>& labels,
                      std::size_t index) {
  const std::string& name = listing.entries[index].name;
  out += name;
  if (labels.empty()) return;
  if (labels[index].is_qualified) out += '~';
  if (labels[index].is_qualified || name.empty()) out += labels[index].id;
}

std::string IdWithNumber(std::string_view group, std::int64_t number) {
  if (group.empty()) return std::to_string(number);
  std::string id(group);
  if (number != 1) (id += '.') += std::to_string(number);
  return id;
}

NumberedId SplitNumber(std::string_view id) {
  const std::size_t dot = id.rfind('.');
  if (dot == 0 || dot == std::string_view::npos) return {id};
  const std::optional<std::int64_t> number = ParseDecimal(id.substr(dot + 1));
  return number && *number > 1 ? NumberedId{id.substr(0, dot), *number} : NumberedId{id};
}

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
