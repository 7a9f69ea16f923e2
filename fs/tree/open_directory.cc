#include "fs/tree/open_directory.h"

#include <algorithm>

#include "codec/io/text.h"

namespace wastefs::tree {
namespace {

// A scan costs far less than an index, which pays only in a large directory that is searched often.
constexpr std::size_t kScansBeforeIndex = 32;

bool IsSameName(std::string_view known, std::string_view typed) {
  return EqualsIgnoringCase(known, typed) ||
         (!IsAscii(typed) && FoldCase(known) == FoldCase(typed));
}

}  // namespace

OpenDirectory::OpenDirectory(std::shared_ptr<const OpenDirectory> parent,
                             std::size_t index_in_parent, std::string path, Listing listing,
                             const SteadyDirectory* steady)
    : parent_(std::move(parent)),
      index_in_parent_(index_in_parent),
      path_(std::move(path)),
      listing_(std::move(listing)),
      labels_(LabelEntries(listing_, steady)) {
  if (steady != nullptr) ids_of_typed_names_ = steady->ids_of_typed_names;
}

Place OpenDirectory::PlaceOfExtra(Listing listing) const {
  return {std::make_shared<OpenDirectory>(parent_, index_in_parent_, path_, std::move(listing),
                                          nullptr),
          0};
}

const Label& OpenDirectory::LabelAt(std::size_t index) const {
  static const Label none;
  return labels_.empty() ? none : labels_[index];
}

std::string OpenDirectory::NameAt(std::size_t index) const {
  std::string name;
  AppendNameAt(name, index);
  return name;
}

std::string OpenDirectory::PathAt(std::size_t index) const {
  return JoinPath(path_, NameAt(index));
}

std::vector<std::size_t> OpenDirectory::Candidates(std::string_view name_or_id) const {
  std::vector<std::size_t> found;
  const std::size_t count = entries().size();
  if (name_or_id.empty()) return found;
  if (count < kScansBeforeIndex || ++searches_ < kScansBeforeIndex) {
    for (std::size_t i = 0; i < count; ++i) {
      if (IsSameName(entries()[i].name, name_or_id) ||
          (!labels_.empty() && IsSameName(labels_[i].id, name_or_id))) {
        found.push_back(i);
      }
    }
    return found;
  }
  if (index_.empty()) {
    for (std::size_t i = 0; i < count; ++i) {
      for (const std::string* key : {&entries()[i].name, &LabelAt(i).id}) {
        if (!key->empty()) index_.emplace(FoldCase(*key), i);
      }
    }
  }
  const auto [first, last] = index_.equal_range(FoldCase(name_or_id));
  for (auto each = first; each != last; ++each) found.push_back(each->second);
  std::sort(found.begin(), found.end());
  return found;
}

std::vector<std::size_t> OpenDirectory::FindAllNamed(std::string_view name) const {
  std::vector<std::size_t> found = Candidates(name);
  std::erase_if(found, [&](std::size_t i) { return !IsSameName(entries()[i].name, name); });
  return found;
}

std::optional<std::size_t> OpenDirectory::FindId(std::string_view id) const {
  std::optional<std::size_t> found;
  for (const std::size_t i : Candidates(id)) {
    if (LabelAt(i).id == id) return i;
    if (!found && IsSameName(LabelAt(i).id, id)) found = i;
  }
  return found;
}

// Stacks of one item share a name and an id, so "stimpak" and "stimpak.2" are not ambiguous.
std::optional<std::size_t> OpenDirectory::FindStack(std::string_view typed) const {
  const NumberedId wanted = SplitNumber(typed);
  const auto [known, is_new] = stacks_.try_emplace(std::string(wanted.id));
  Stacks& stacks = known->second;
  if (is_new) {
    const std::vector<std::size_t> named = FindAllNamed(wanted.id);
    const auto differs = [&](std::size_t i) { return entries()[i].id != entries()[named[0]].id; };
    if (std::any_of(named.begin(), named.end(), differs)) return std::nullopt;
    for (const std::size_t i : named) {
      if (!LabelAt(i).id.empty()) stacks[SplitNumber(LabelAt(i).id).number] = i;
    }
  }
  const auto found = stacks.find(wanted.number);
  return found == stacks.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> OpenDirectory::Find(std::string_view typed) const {
  std::optional<std::size_t> found;
  for (const std::size_t i : FindAllNamed(typed)) {
    if (LabelAt(i).is_qualified) continue;
    if (!found || entries()[i].name == typed) found = i;
  }
  if (found || labels_.empty()) return found;
  if ((found = FindId(typed))) return found;
  if (const std::size_t tilde = typed.rfind('~'); tilde != std::string_view::npos) {
    found = FindId(typed.substr(tilde + 1));
    if (found && IsSameName(entries()[*found].name, typed.substr(0, tilde))) return found;
  }
  if ((found = FindStack(typed))) return found;
  if (const auto number = ParseDecimal(typed);
      number && (found = FindId(std::to_string(*number)))) {
    return found;
  }
  const auto made = ids_of_typed_names_.find(FoldCase(typed));
  return made == ids_of_typed_names_.end() ? std::nullopt : FindId(made->second);
}

std::weak_ptr<const OpenDirectory>& OpenDirectory::OpenChild(std::size_t index) const {
  open_children_.resize(entries().size());
  return open_children_[index];
}

}  // namespace wastefs::tree
