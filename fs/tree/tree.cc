#include "fs/tree/tree.h"

#include <charconv>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/nearest_names.h"
#include "fs/tree/side_files.h"

namespace wastefs::tree {
namespace {

std::shared_ptr<const OpenDirectory> DirectoryAbove(Directory root) {
  Listing listing;
  listing.Add("", std::move(root));
  return std::make_shared<OpenDirectory>(nullptr, 0, "", std::move(listing), nullptr);
}

bool CanBeEntered(const Place& place) {
  return place.type() == FileType::kDirectory || place.type() == FileType::kLink;
}

// The named entry if it has that identity, or else the only one of its group that has.
std::optional<std::size_t> FindByIdentity(const OpenDirectory& open, const TaggedName& wanted) {
  const std::optional<std::size_t> named = open.Find(wanted.name);
  if (named && open.entries()[*named].identity == wanted.identity) return named;
  const std::string_view id = SplitNumber(wanted.name.substr(wanted.name.rfind('~') + 1)).id;
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < open.entries().size(); ++i) {
    const Entry& entry = open.entries()[i];
    if (entry.identity != wanted.identity || (!open.listing().positional && entry.id != id))
      continue;
    if (found) return std::nullopt;
    found = i;
  }
  return found;
}

constexpr int kDeepestSave = 2;  // saves/SLOT01

void CollectSaves(Tree& tree, const Place& directory, int depth, std::vector<SaveRoot>& saves) {
  try {
    const std::shared_ptr<const OpenDirectory> open = tree.Open(directory);
    const Listing& listing = open->listing();
    if (listing.game) {
      saves.push_back({directory, listing.game(), listing.modified.value_or(directory.Modified())});
      return;
    }
  } catch (const Error&) {
    if (depth == 0) throw;
    return;
  }
  if (depth == kDeepestSave) return;
  for (const Place& child : tree.Children(directory)) {
    if (child.type() == FileType::kDirectory) CollectSaves(tree, child, depth + 1, saves);
  }
}

// One cell of a row, as an unlisted X,Y of the grid.
Place CellOf(const Place& row, std::string_view typed) {
  const Value& cells = row.value();
  const std::size_t width = std::get<std::string>(cells.get()).size();
  const auto column = static_cast<std::size_t>(ParseDecimal(typed).value_or(-1));
  if (column >= width) {
    FailAt(row.Path(), Code::kNotFound, "has no cell {}; its cells are 0 to {}", Quoted(typed),
           width - 1);
  }
  Value cell{.type = cells.type, .origin = {cells.origin.file}};
  cell.get = [&cells, column] {
    return Datum(std::get<std::string>(cells.get()).substr(column, 1));
  };
  if (cells.set) {
    cell.set = [&cells, column](const Datum& to) {
      cells.set(std::get<std::string>(cells.get()).replace(column, 1, std::get<std::string>(to)));
    };
  }
  Listing listing;
  listing.Keep(row.parent());
  listing.Add(fmt::format("{},{}", column, row.Name()), std::move(cell));
  return row.parent()->PlaceOfExtra(std::move(listing));
}

}  // namespace

Tree::Tree(Directory root, ValueText text, std::shared_ptr<const SteadyNames> steady)
    : top_(DirectoryAbove(std::move(root))), text_(std::move(text)), steady_(std::move(steady)) {}

const SteadyDirectory* Tree::SteadyNamesIn(std::string_view path) const {
  if (steady_ == nullptr) return nullptr;
  const auto found = steady_->find(path);
  return found == steady_->end() ? nullptr : &found->second;
}

Place Tree::Target(const Place& link) {
  const Reached reached =
      Follow(link.parent()->AsPlace(), std::get<Link>(link.entry().node).target);
  if (!reached.missing.empty()) FailAsMissing(reached);
  return reached.place;
}

std::shared_ptr<const OpenDirectory> Tree::Open(const Place& directory) {
  return OpenFor(directory, {});
}

std::shared_ptr<const OpenDirectory> Tree::Skim(const Place& directory) const {
  Listing listing;
  listing.is_for_sheet = true;
  return List(directory, std::move(listing));
}

std::shared_ptr<const OpenDirectory> Tree::List(const Place& directory, Listing listing) const {
  std::get<Directory>(directory.entry().node).list(listing);
  listing.sought = {};
  std::string path = directory.parent()->PathAt(directory.index());
  const SteadyDirectory* const steady = SteadyNamesIn(path);
  return std::make_shared<const OpenDirectory>(directory.parent(), directory.index(),
                                               std::move(path), std::move(listing), steady);
}

std::shared_ptr<const OpenDirectory> Tree::OpenFor(const Place& directory,
                                                   std::string_view sought) {
  if (directory.type() == FileType::kLink) return Open(Target(directory));
  if (!std::holds_alternative<Directory>(directory.entry().node))
    FailAt(directory.Path(), Code::kNotDirectory, "not a directory");
  std::weak_ptr<const OpenDirectory>& known = directory.parent()->OpenChild(directory.index());
  if (auto open = known.lock()) return open;
  Listing listing;
  listing.sought = sought;
  listing.sought_id = ParseDecimal(sought);
  auto open = List(directory, std::move(listing));
  if (open->listing().is_partial) return open;
  known = open;
  return recent_[opened_++ % recent_.size()] = open;
}

// Most commands want one value, for which a partial listing will do. Who wants two wants many.
std::shared_ptr<const OpenDirectory> Tree::OpenToFind(const Place& directory,
                                                      std::string_view name) {
  if (partial_ == nullptr) {
    auto open = OpenFor(directory, name);
    if (!open->listing().is_partial) return open;
    // After a search by id, another entry may yet have the same name.
    const std::string own_name = open->entries().empty() ? "" : open->entries().front().name;
    if (open->entries().size() == 1 && !own_name.empty() && !EqualsIgnoringCase(own_name, name)) {
      open = OpenFor(directory, own_name);
    }
    partial_ = std::move(open);
  }
  const bool will_do = partial_->parent() == directory.parent() &&
                       partial_->index_in_parent() == directory.index() &&
                       partial_->entries().size() == 1 &&
                       IsAscii(partial_->entries().front().name) &&
                       partial_->NameAt(0).find('~') == std::string::npos && partial_->Find(name);
  return will_do ? partial_ : Open(directory);
}

std::optional<Place> Tree::Child(const Place& directory, std::string_view name) {
  // This comes first, so that an entry too damaged to list can still be removed.
  if (directory.entry().Remover() != nullptr && EqualsIgnoringCase(name, kRemoveName)) {
    return Place(directory.parent(), directory.index(), FileType::kRemove);
  }
  if (directory.type() == FileType::kValue && directory.parent()->AsPlace().IsGrid()) {
    return CellOf(directory, name);
  }
  if (!CanBeEntered(directory)) FailAt(directory.Path(), Code::kNotDirectory, "not a directory");
  const std::shared_ptr<const OpenDirectory> open = OpenToFind(directory, name);
  std::optional<std::size_t> index = open->Find(name);
  if (const TaggedName tagged = SplitTag(name); !index && tagged.identity) {
    index = FindByIdentity(*open, tagged);
  }
  if (index) return Place(open, *index);
  if (const auto subject_name = StemOfSideFile(name);
      subject_name && !StemOfSideFile(*subject_name)) {
    const std::optional<Place> subject = Child(directory, *subject_name);
    return subject ? OpenSideFile(*subject, name, text_) : std::nullopt;
  }
  if (const std::size_t comma = name.find(',');
      comma != std::string_view::npos && open->AsPlace().IsGrid()) {
    index = open->Find(Trim(name.substr(comma + 1)));
    return index ? std::optional(CellOf(Place(open, *index), Trim(name.substr(0, comma))))
                 : std::nullopt;
  }

  if (!EndsWithIgnoringCase(name, kSheetSuffix)) return std::nullopt;
  if (!(index = open->Find(name.substr(0, name.size() - kSheetSuffix.size())))) return std::nullopt;
  Place place(open, *index);
  if (place.type() == FileType::kLink) place = Target(place);
  if (place.type() != FileType::kDirectory) return std::nullopt;
  return Place(place.parent(), place.index(), FileType::kSheet);
}

std::vector<Place> Tree::Children(const Place& directory) {
  const std::shared_ptr<const OpenDirectory> open = Open(directory);
  std::vector<Place> children;
  children.reserve(open->entries().size());
  for (std::size_t i = 0; i < open->entries().size(); ++i) {
    const Entry& entry = open->entries()[i];
    if (!entry.listed) continue;
    const auto* node = std::get_if<Directory>(&entry.node);
    const Form form = node != nullptr ? node->form : Form::kFolder;
    if (form == Form::kFolder || form == Form::kFolderAndSheet) {
      children.emplace_back(open, i);
    }
    if (form != Form::kFolder) children.emplace_back(open, i, FileType::kSheet);
  }
  return children;
}

Place Tree::ReceiverOf(const Place& place, std::string_view text) {
  const OpenDirectory& directory = *place.parent();
  const std::string_view twin = directory.listing().in_percent;
  if (twin.empty() || !Trim(text).ends_with('%')) return place;
  return Follow(directory.parent()->AsPlace(), JoinPath(twin, place.entry().id)).place;
}

Tree::Reached Tree::Follow(Place from, std::string_view path) {
  for (;;) {
    const std::string_view missing = path;
    const std::string_view name = TakeName(path);
    if (name.empty()) return {std::move(from), {}};
    std::optional<Place> child = Child(from, name);
    if (!child) return {std::move(from), missing};
    from = *std::move(child);
  }
}

Place Tree::Resolve(std::string_view path) {
  const Reached reached = Follow(Root(), path);
  if (!reached.missing.empty()) FailAsMissing(reached);
  return reached.place;
}

Place Tree::ResolveToEntry(std::string_view path) {
  Place place = Resolve(path);
  if (place.type() == FileType::kLink) return Target(place);
  return place.type() == FileType::kSheet ? place.AsDirectory() : place;
}

void Tree::FailAsMissing(const Reached& reached) {
  const std::shared_ptr<const OpenDirectory> open = Open(reached.place);
  std::string_view rest = reached.missing;
  const std::string_view name = TakeName(rest);
  const std::string path = JoinPath(open->path(), Printable(name.substr(0, 256)));
  if (SplitTag(name).identity)
    FailAt(path, Code::kNotFound, "this save has no such entry, or several");
  const char* const cause =
      open->FindAllNamed(name).empty() ? "no such name" : "several entries have this name";
  throw Error(Code::kNotFound, cause).At(path).WithRepair(Suggestion(reached.place, name));
}

std::optional<std::int64_t> Tree::NumberOfName(const OpenDirectory& directory, const Entry& entry,
                                               std::string_view text) {
  const OpenDirectory* above = &directory;
  while (above != nullptr && !above->listing().number_named) above = above->parent().get();
  const std::string_view name = Trim(TypedText(text));
  if (above == nullptr || name.empty()) return std::nullopt;
  return above->listing().number_named(entry, name);
}

Datum Tree::Parse(const OpenDirectory& directory, const Entry& entry, const Type& type,
                  std::string_view text) const {
  try {
    return text_.Parse(type, text);
  } catch (const Error& error) {
    if (type.kind != Kind::kInteger || error.code() != Code::kInvalid) throw;
    if (const auto number = NumberOfName(directory, entry, text)) return *number;
    throw;
  }
}

std::string Tree::Guess(const Place& directory, std::string_view typed) {
  for (auto above = Open(directory); above != nullptr; above = above->parent()) {
    const auto& path_meant_by = above->listing().path_meant_by;
    const std::string path = path_meant_by ? path_meant_by(typed) : "";
    if (!path.empty()) return fmt::format("did you mean {}?", JoinPath(above->path(), path));
  }
  return "";
}

// Such as stats/strength, for player/strength. Collections are too costly to search, and of other
// files, such as the slots of a folder, the first stands for all.
std::string Tree::NameBelow(const Place& directory, std::string_view typed) {
  std::string found;
  bool has_seen_file = false;
  for (const Place& child : Children(directory)) {
    if (child.type() != FileType::kDirectory || !child.entry().id.empty()) continue;
    if (has_seen_file && child.dependencies()) continue;
    DamageIn([&] {
      const auto open = Open(child);
      has_seen_file |= child.dependencies().has_value();
      if (!open->FindAllNamed(typed).empty()) found = JoinPath(open->path(), typed);
    });
    if (!found.empty()) return fmt::format("did you mean {}?", found);
  }
  return "";
}

std::string Tree::Suggestion(const Place& directory, std::string_view typed) {
  if (std::string guess = Guess(directory, typed); !guess.empty()) return guess;
  if (std::string below = NameBelow(directory, typed); !below.empty()) return below;
  std::vector<std::string> names;
  for (const Place& child : Children(directory)) names.push_back(child.Name());
  return DidYouMean(typed, names);
}

std::string_view TakeName(std::string_view& path) {
  while (!path.empty()) {
    const std::size_t end = std::min(path.find('/'), path.size());
    const std::string_view name = Trim(path.substr(0, end));
    path.remove_prefix(std::min(end + 1, path.size()));
    if (!name.empty() && name != ".") return name;
  }
  return {};
}

TaggedName SplitTag(std::string_view typed) {
  const std::size_t at = typed.rfind('@');
  if (at == std::string_view::npos) return {typed};
  if (EqualsIgnoringCase(typed.substr(at + 1), "new")) {
    return {.name = typed.substr(0, at), .is_new = true};
  }
  std::uint64_t identity = 0;
  const char* const end = typed.data() + typed.size();
  const auto [stop, error] = std::from_chars(&typed[at] + 1, end, identity, 16);
  if (error != std::errc{} || stop != end) return {typed};
  return {typed.substr(0, at), identity};
}

std::vector<SaveRoot> FindSaves(Tree& tree) {
  std::vector<SaveRoot> saves;
  CollectSaves(tree, tree.Root(), 0, saves);
  return saves;
}

std::string GameAt(Tree& tree, const Place& place) {
  auto above = place.type() == FileType::kDirectory ? tree.Open(place) : place.parent();
  while (above != nullptr && !above->listing().game) above = above->parent();
  return above != nullptr ? above->listing().game() : "";
}

}  // namespace wastefs::tree
