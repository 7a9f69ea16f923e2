#include "fs/tree/edit.h"

#include <algorithm>
#include <set>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

const Value& ValueAt(const Place& place) {
  static const Value remove{.type = {.range = Range{0, 1}},
                            .get = [] { return Datum(std::int64_t{0}); },
                            .set = [](const Datum&) {}};
  return place.type() == FileType::kRemove ? remove : place.value();
}

template <class Work>
void OnLine(std::size_t number, Work work) {
  try {
    work();
  } catch (const Error& error) {
    throw error.OnLine(number);
  }
}

// Like Within, but most values are fine and are spared working out their path.
template <class Work>
void AtPlace(const Place& place, Work work) {
  try {
    work();
  } catch (const Error& error) {
    throw error.At(place.Path());
  }
}

bool IsAtOrBelowAny(std::string path, const std::set<std::string>& directories) {
  for (; !path.empty(); path = ParentPath(path)) {
    if (directories.contains(path)) return true;
  }
  return false;
}

bool IsSamePath(std::string_view left, std::string_view right) {
  for (;;) {
    const std::string_view name = TakeName(left);
    if (!EqualsIgnoringCase(name, TakeName(right))) return false;
    if (name.empty()) return true;
  }
}

// The first values of the entry that a `remove` belongs to: its name may be a mere position.
std::string SummaryOf(Tree& tree, const Place& remove) {
  if (const auto* value = std::get_if<Value>(&remove.entry().node)) {
    return tree.text().Print(*value).text;
  }
  return EntrySummary(ValuesDirectlyIn(tree, remove.AsDirectory()));
}

bool IsEmptiedStack(const Place& place, const Datum& wanted) {
  const std::optional<Range>& range = ValueAt(place).type.range;
  return place.entry().name == "count" && wanted == Datum(std::int64_t{0}) && range &&
         !range->Contains(0) && place.parent()->AsPlace().entry().Remover() != nullptr;
}

NewEntry RequestNamed(std::string_view typed) {
  typed = SplitTag(typed).name;
  const std::size_t tilde = typed.rfind('~');
  return {.name = std::string(SplitNumber(typed.substr(tilde + 1)).id),
          .label = std::string(tilde == std::string_view::npos ? "" : typed.substr(0, tilde))};
}

}  // namespace

void Edit::Apply(const Place& base, const Lines& lines, Holding holding) {
  holding_ = holding;
  Check(base, lines);
  RemoveEntries();
  AddEntries();
  SetValues();
}

bool Edit::Check(const Place& base, const Lines& lines) {
  std::size_t order = 0;
  lines([&](const Assignment& line) {
    Resolve(base, line.path, line.text, {order++, line.line}, false);
    RequireFewChanges(targets_.size() + waiting_lines_);
  });
  return !additions_.empty();
}

void Edit::Resolve(const Place& base, std::string_view path, std::string_view text,
                   Position position, bool is_new) {
  OnLine(position.number, [&] {
    const Tree::Reached reached = tree_.Follow(base, path);
    if (reached.missing.empty()) {
      return Want(tree_.ReceiverOf(reached.place, text), text, position, is_new);
    }
    std::string_view rest;
    Addition& addition = AdditionAt(reached, rest);
    if (IsSamePath(rest, kRemoveName)) tree_.FailAsMissing(reached);
    addition.lines.push_back({std::string(rest), std::string(text), position});
    ++waiting_lines_;
  });
}

void Edit::Want(const Place& place, std::string_view text, Position position, bool is_new) {
  if (place.type() != FileType::kValue && place.type() != FileType::kRemove) {
    if (place.type() == FileType::kDirectory) {
      const char* const advice = tree_.Child(place, "count") ? "its `count`" : "one of its values";
      FailAt(place.Path(), Code::kIsDirectory, "is a directory; set {}", advice);
    }
    FailAt(place.Path(), place.IsWritable() ? Code::kInvalid : Code::kDenied, "is not a value");
  }
  const Value& value = ValueAt(place);
  if (is_new && value.defines_entry && !value.set) return;  // It went into making the entry.
  const Datum current = value.get();
  Datum wanted = current;
  // What was printed always stands, even if it is out of range or would not convert back.
  AtPlace(place, [&] {
    if (tree_.text().Print(value.type, current).text == text) return;
    wanted = tree_.Parse(*place.parent(), place.entry(), value.type, text);
    if (wanted == current) return;
    if (!value.set)
      Fail(Code::kDenied, "is read-only: it follows from other values or from the game");
    if (IsEmptiedStack(place, wanted)) {
      throw Error(Code::kOutOfRange, "a stack holds at least 1")
          .WithRepair(
              fmt::format("to take it away, set {}/{} to 1", place.parent()->path(), kRemoveName));
    }
    RequireAllowed(value.type, wanted);
    if (value.type.kind == Kind::kCells) {
      const std::size_t width = std::get<std::string>(current).size();
      const std::size_t cells = std::get<std::string>(wanted).size();
      if (cells != width)
        Fail(Code::kInvalid, "the row has {} cells, and this line has {}", width, cells);
    }
  });
  const bool holds = value.set && (!IsSame(wanted, current) || is_new ||
                                   (holding_ == Holding::kAllLines && place.entry().listed));
  if (!holds && targets_.empty()) return;
  std::string path = place.Path();
  Target target{place, std::move(wanted), position, is_new, holds};
  if (const auto earlier = target_by_path_.find(path); earlier != target_by_path_.end()) {
    targets_[earlier->second] = std::move(target);
  } else if (holds) {
    target_by_path_[std::move(path)] = targets_.size();
    targets_.push_back(std::move(target));
  }
}

Edit::Addition& Edit::AdditionAt(const Tree::Reached& reached, std::string_view& rest) {
  std::shared_ptr<const OpenDirectory> directory = tree_.Open(reached.place);
  rest = reached.missing;
  const std::string_view name = TakeName(rest);
  if (!directory->listing().add || SplitTag(name).identity ||
      !directory->FindAllNamed(name).empty()) {
    tree_.FailAsMissing(reached);
  }
  const auto [known, is_first] =
      addition_by_path_.try_emplace(JoinPath(directory->path(), FoldCase(name)), additions_.size());
  if (is_first) additions_.push_back({std::move(directory), std::string(name), {}});
  return additions_[known->second];
}

Place Edit::Add(const Addition& addition) {
  NewEntry request = RequestNamed(addition.name);
  request.is_asked_for = addition.lines.empty() || SplitTag(addition.name).is_new;
  request.given = [&](std::string_view path, const Type& type) -> std::optional<Datum> {
    const auto line = std::find_if(addition.lines.rbegin(), addition.lines.rend(),
                                   [&](const Line& each) { return IsSamePath(each.path, path); });
    if (line == addition.lines.rend()) return std::nullopt;
    return Within(path, [&] {
      Datum datum = tree_.Parse(*addition.directory, {.name = std::string(path)}, type, line->text);
      RequireAllowed(type, datum);
      return datum;
    });
  };
  const OpenDirectory& directory = *addition.directory;
  Listing listing;
  listing.Keep(addition.directory);
  try {
    listing.entries.push_back(directory.listing().add(request));
  } catch (const Error& error) {
    const std::string path = JoinPath(directory.path(), Printable(addition.name));
    if (error.code() != Code::kNotFound) throw error.At(path);
    const Place place = directory.AsPlace();
    if (const std::string guess = tree_.Guess(place, addition.name); !guess.empty()) {
      throw Error(Code::kNotFound, "no such name").At(path).WithRepair(guess);
    }
    throw error.At(path).WithRepair(tree_.Suggestion(place, addition.name));
  }
  // The entry goes by what was typed, which no other entry of this edit has.
  Entry& entry = listing.entries.front();
  const std::string id = std::exchange(entry.id, "");
  const std::string name = std::exchange(entry.name, addition.name);
  Place place = directory.PlaceOfExtra(std::move(listing));
  names_.NoteAdded(addition.directory, place, id);
  changes_.push_back({.path = JoinPath(directory.path(), name.empty() ? id : name), .after = ""});
  return place;
}

void Edit::AddEntries() {
  // New entries may draw ids from one pool, so only within a collection do the lines set the order.
  std::ranges::stable_sort(additions_, {},
                           [](const Addition& each) { return each.directory->path(); });
  // Lines below a new entry can call for more, so the list grows on the way.
  for (std::size_t next = 0; next < additions_.size();) {
    const Addition addition = std::move(additions_[next++]);
    std::optional<Place> entry;
    OnLine(addition.lines.front().position.number, [&] { entry = Add(addition); });
    for (const Line& line : addition.lines) {
      if (entry) Resolve(*entry, line.path, line.text, line.position, true);
    }
  }
}

void Edit::CheckAdditions() {
  try {
    RemoveEntries();
    AddEntries();
  } catch (const Error& error) {
    if (error.code() != Code::kIncomplete) throw;
  }
}

void Edit::RemoveEntries() {
  std::set<std::string> removed;
  for (Target& target : targets_) {
    if (target.place.type() != FileType::kRemove || !target.is_live) continue;
    target.is_live = false;
    std::string path = target.place.parent()->PathAt(target.place.index());
    if (std::get<std::int64_t>(target.wanted) == 0 || IsAtOrBelowAny(path, removed)) continue;
    const std::string summary = SummaryOf(tree_, target.place);
    OnLine(target.position.number, [&] { Within(path, *target.place.entry().Remover()); });
    names_.NoteRemoved(target.place);
    changes_.push_back({.path = path, .before = summary});
    const auto* const directory = std::get_if<Directory>(&target.place.entry().node);
    if (directory == nullptr || !directory->is_set_when_removed) removed.insert(std::move(path));
  }
  if (removed.empty()) return;
  for (Target& target : targets_) {
    if (IsAtOrBelowAny(target.place.Path(), removed)) target.is_live = false;
  }
}

void Edit::SetValues() {
  std::erase_if(targets_, [](const Target& target) {
    return !target.is_live || target.place.type() == FileType::kRemove;
  });
  // The values of new entries were resolved last, but are set in the order of their lines.
  std::stable_sort(targets_.begin(), targets_.end(), [](const Target& a, const Target& b) {
    return a.position.order < b.position.order;
  });
  for (const Target& target : targets_) NoteChange(target);
  // Setting even an unchanged value tells the rules that it is stated, and repairs a second copy.
  for (const Target& target : targets_) {
    const Value& value = target.place.value();
    OnLine(target.position.number,
           [&] { AtPlace(target.place, [&] { value.set(target.wanted); }); });
  }
}

void Edit::NoteChange(const Target& target) {
  const Value& value = target.place.value();
  const Datum before = value.get();
  // A lone line is logged anyway, as the repair that it may be.
  if (IsSame(before, target.wanted) && (target.is_new || targets_.size() > 1)) return;
  names_.NoteChanged(target.place);
  changes_.push_back({target.place.Path(), tree_.text().Print(value.type, before).text,
                      tree_.text().Print(value.type, target.wanted).text,
                      !std::holds_alternative<std::string>(before)});
  if (target.is_new) changes_.back().before.reset();
}

void Edit::MakeDirectory(std::string_view path) {
  const Tree::Reached reached = tree_.Follow(tree_.Root(), path);
  if (reached.missing.empty()) FailAt(reached.place.Path(), Code::kExists, "exists already");
  std::string_view rest;
  const Addition& addition = AdditionAt(reached, rest);
  if (!TakeName(rest).empty()) tree_.FailAsMissing(reached);
  const Place entry = Add(addition);
  if (entry.type() != FileType::kDirectory) {
    FailAt(entry.Path(), Code::kNotDirectory, "entries here are values, so write one to add it");
  }
}

void Edit::WriteBlock(const Place& block, std::string_view content) {
  const Block& node = std::get<Block>(block.entry().node);
  const Bytes before = node.read();
  if (AsText(before) == content) return;
  if (!node.write) FailAt(block.Path(), Code::kDenied, "is read-only");
  AtPlace(block, [&] { node.write(AsBytes(content)); });
  const auto summary = [](ByteView bytes) {
    return fmt::format("{} bytes, hash {:08x}", bytes.size(), Hash(bytes) >> 32);
  };
  changes_.push_back({block.Path(), summary(before), summary(AsBytes(content))});
}

}  // namespace wastefs::tree
