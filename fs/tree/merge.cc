#include "fs/tree/merge.h"

#include <algorithm>
#include <chrono>
#include <unordered_map>
#include <unordered_set>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

constexpr std::string_view kHowToGoOn =
    "read the sheet again and redo the change, or delete its stamp to apply every line as it is";

[[noreturn]] void RefuseLine(const Assignment& line, std::string_view what_happened) {
  throw Error(Code::kBusy, fmt::format("{} since the sheet was read", what_happened))
      .WithRepair(std::string(kHowToGoOn))
      .At(Printable(line.path))
      .OnLine(line.line);
}

std::string PathFrom(const Place& base, const Place& place) {
  const std::string path = place.Path();
  const std::size_t skipped = base.Path().size();
  return skipped == 0 ? path : path.substr(std::min(skipped + 1, path.size()));
}

// What a sheet whose paths start at `base` would say of `shown` now.
BaselineRecorder ReadAgain(Tree& tree, const Place& base, const Place& shown) {
  const bool is_value = shown.type() == FileType::kValue;
  const std::string prefix = PathFrom(base, is_value ? shown.parent()->AsPlace() : shown);
  BaselineRecorder baseline;
  const auto record = [&](std::string_view path, const Value& value) {
    baseline.Add(JoinPath(prefix, path), tree.text().Print(value).text);
  };
  Walk(tree, shown, record, SkipDamage);
  return baseline;
}

// The nearest entry above whose number depends on its place in the file.
std::optional<Place> NumberedEntryAbove(const Place& place, const Place& base) {
  for (Place above = place.parent()->AsPlace(); above.Path().size() > base.Path().size();
       above = above.parent()->AsPlace()) {
    if (above.parent()->LabelAt(above.index()).shares_id) return above;
  }
  return std::nullopt;
}

std::int64_t LastWritten(Tree& tree, const Place& place) {
  const timespec time = place.type() == FileType::kDirectory
                            ? tree.Open(place)->listing().modified.value_or(place.Modified())
                            : place.Modified();
  return (std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec)).count();
}

struct TouchedLine {
  Assignment assignment;
  LineHash typed = 0;
  std::size_t order = 0;
};

// The last line for each path that this text, or one that was saved before it, has changed.
std::vector<TouchedLine> TouchedLines(const Baseline& baseline, const Lines& lines) {
  std::unordered_map<std::string, TouchedLine> by_path;
  std::size_t order = 0;
  lines([&](const Assignment& line) {
    const LineHash typed = HashLine(line.path, line.text);
    const auto changed_it = [&](const Baseline::Saved& saved) {
      return saved.lines.HasPathOf(typed);
    };
    if (baseline.lines.Has(typed) &&
        std::none_of(baseline.saved.begin(), baseline.saved.end(), changed_it)) {
      by_path.erase(line.path);
      return;
    }
    by_path[line.path] = {line, typed, order++};
    RequireFewChanges(by_path.size());
  });
  std::vector<TouchedLine> touched;
  touched.reserve(by_path.size());
  for (auto& [path, line] : by_path) touched.push_back(std::move(line));
  std::sort(touched.begin(), touched.end(),
            [](const TouchedLine& a, const TouchedLine& b) { return a.order < b.order; });
  return touched;
}

// A text goes on from its writer's last. Of unknown writers, that is one who changed the same
// value.
LineSet EarlierSave(const Baseline& baseline, const std::vector<TouchedLine>& lines,
                    Writer writer) {
  for (const Baseline::Saved& saved : baseline.saved) {
    const auto both_change = [&](const TouchedLine& line) {
      return !baseline.lines.Has(line.typed) && saved.lines.HasPathOf(line.typed);
    };
    if (saved.writer == writer &&
        (writer != kUnknownWriter || std::any_of(lines.begin(), lines.end(), both_change))) {
      return saved.lines;
    }
  }
  return {};
}

// Judges the touched lines of one text against the save as it is now.
class LineJudge {
 public:
  LineJudge(Tree& tree, const Place& base, const Baseline& baseline, LineSet earlier)
      : tree_(tree), base_(base), baseline_(baseline), earlier_(std::move(earlier)) {}

  bool IsToBeApplied(const TouchedLine& line) {
    if (!baseline_.lines.Has(line.typed)) {
      differing_.push_back(line.typed);
    } else if (!earlier_.HasPathOf(line.typed)) {
      return false;
    }
    std::optional<Tree::Reached> reached;
    try {
      reached = tree_.Follow(base_, line.assignment.path);
    } catch (const Error&) {
      return true;  // The edit says what is wrong with it.
    }
    const Place& place = reached->place;
    const bool exists = reached->missing.empty();
    if (exists && place.type() == FileType::kValue) return IsValueToBeSet(line, place);
    const bool was_read = baseline_.lines.HasPathOf(line.typed);
    // An entry is added or removed once, however often the text is saved.
    if (was_read ? earlier_.Has(line.typed) : !baseline_.IsNew(line.typed)) return false;
    if (!exists && was_read) RefuseLine(line.assignment, "was removed");
    if (exists && place.type() == FileType::kRemove) {
      RequireSameEntry(line, Place(place.parent(), place.index()));
    }
    return true;
  }

  // The lines so far that are not as they were read, both as typed and as they would be printed.
  std::vector<LineHash> TakeDiffering() { return std::move(differing_); }

 private:
  bool IsValueToBeSet(const TouchedLine& line, const Place& place) {
    const Value& value = place.value();
    // An entry's listed name changes when a namesake comes or goes.
    const std::string path =
        baseline_.lines.HasPathOf(line.typed) ? line.assignment.path : PathFrom(base_, place);
    const std::string text_now = tree_.text().Print(value).text;
    std::string text = line.assignment.text;
    try {
      text = tree_.text()
                 .Print(value.type, tree_.Parse(*place.parent(), place.entry(), value.type, text))
                 .text;
    } catch (const Error&) {
      return true;
    }
    const LineHash wanted = HashLine(path, text);
    const LineHash now = HashLine(path, text_now);
    if (!baseline_.lines.Has(wanted)) {
      differing_.push_back(wanted);
    } else if (!earlier_.HasPathOf(wanted)) {
      return wanted == now;  // Only spelt differently. It still overrides a line above it.
    }
    if (wanted == now) return true;
    // What was saved before is saved again only where the old value is back, as after a game's
    // save.
    if (earlier_.Has(wanted) && !baseline_.lines.Has(now)) return false;
    if (!baseline_.lines.HasPathOf(now) || earlier_.Has(now)) return true;
    if (!baseline_.lines.Has(now)) {
      RefuseLine(line.assignment, fmt::format("has changed to {}", Quoted(text_now)));
    }
    if (const auto entry = NumberedEntryAbove(place, base_)) RequireSameEntry(line, *entry);
    return true;
  }

  // The name may have passed to another entry, or the entry may have become worth keeping.
  void RequireSameEntry(const TouchedLine& line, const Place& entry) {
    if (!same_entries_.insert(entry.Path()).second) return;
    const BaselineRecorder again = ReadAgain(tree_, base_, entry);
    for (const LineHash now : again.lines()) {
      if (baseline_.lines.HasPathOf(now) && !baseline_.lines.Has(now) && !earlier_.Has(now)) {
        RefuseLine(line.assignment, fmt::format("{} has changed", entry.Name()));
      }
    }
  }

  Tree& tree_;
  const Place& base_;
  const Baseline& baseline_;
  LineSet earlier_;  // What this text had changed when it was last saved.
  std::vector<LineHash> differing_;
  std::unordered_set<std::string> same_entries_;
};

}  // namespace

std::optional<Merged> Merge(Tree& tree, Baselines& baselines, const Place& base, const Stamp& stamp,
                            const Lines& lines, Writer writer) {
  if (stamp.digest == 0) Fail(Code::kInvalid, "the sheet's stamp is incomplete; {}", kHowToGoOn);
  const Tree::Reached shown = tree.Follow(base, stamp.shown);
  Merged merged{.location = baselines.LocationOf(shown.place, shown.missing)};
  std::optional<Baseline> baseline = baselines.Find(merged.location, stamp.digest);

  // A save that reads as the sheet did needs no memory of it, and has no earlier saves in it.
  const auto read_if_unchanged = [&]() -> std::optional<BaselineRecorder> {
    if (!shown.missing.empty()) return std::nullopt;
    BaselineRecorder now = ReadAgain(tree, base, shown.place);
    return now.digest() == stamp.digest ? std::optional(std::move(now)) : std::nullopt;
  };
  const bool is_plain = baseline && baseline->was_read_here && baseline->saved.empty();
  const std::optional<BaselineRecorder> unchanged = is_plain ? std::nullopt : read_if_unchanged();
  if (unchanged) baseline = Baseline{.lines = LineSet(unchanged->lines()), .was_read_here = true};
  if (!baseline) {
    Fail(Code::kBusy,
         "the sheet is of another save or an older one, and that reading is forgotten; {}",
         kHowToGoOn);
  }
  if (!baseline->was_read_here) return std::nullopt;

  const std::vector<TouchedLine> touched = TouchedLines(*baseline, lines);
  LineJudge judge(tree, base, *baseline, EarlierSave(*baseline, touched, writer));
  for (const TouchedLine& line : touched) {
    if (judge.IsToBeApplied(line)) merged.lines.push_back(line.assignment);
  }
  merged.differing = judge.TakeDiffering();
  if (merged.lines.empty() && merged.differing.empty()) {
    // This is how a backup is put back: it reads as this save once did, and was dumped just now.
    if (baseline->last_read_elsewhere > LastWritten(tree, shown.place)) return std::nullopt;
    merged.is_outdated_copy = is_plain ? !read_if_unchanged() : !unchanged;
  } else if (unchanged) {
    baselines.NoteRead(merged.location, *unchanged);
  }
  return merged;
}

}  // namespace wastefs::tree
