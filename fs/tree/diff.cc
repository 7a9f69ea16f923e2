#include "fs/tree/diff.h"

#include <algorithm>
#include <deque>
#include <iterator>
#include <map>
#include <set>
#include <string_view>
#include <tuple>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/entry_names.h"
#include "fs/tree/first_by_hash.h"
#include "fs/tree/patch.h"
#include "fs/tree/twin_trees.h"
#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

// An entry in two listings, or in one of them.
struct Match {
  std::optional<std::size_t> before{};
  std::optional<std::size_t> after{};
};

using MatchKey = std::tuple<std::uint64_t, std::size_t, std::string_view, std::string_view>;

// Names are left out where there are ids, since they may come from different tables.
MatchKey KeyOf(const Listing& listing, const Entry& entry) {
  const std::string_view name = entry.id.empty() ? entry.name : std::string_view();
  return {entry.identity, entry.node.index(), GroupOf(listing, entry), name};
}

std::uint64_t HashOfKey(const MatchKey& key) {
  const auto& [identity, kind, group, name] = key;
  // A name opens in any letter case, and archives spell one name in many.
  const std::uint64_t of_name = name.empty() ? 0 : Hash(AsBytes(AsciiLower(name)));
  return Hash(AsBytes(group)) + 3 * of_name + 8 * identity + kind;
}

struct Alike {
  std::vector<std::size_t> before;
  std::vector<std::size_t> after;
};

// Of several that are alike, the unchanged ones pair first; the rest pair in order.
void PairAlike(const Listing& before, const Listing& after, Alike& alike,
               std::vector<Match>& matches) {
  if (!alike.before.empty() && !alike.after.empty() &&
      alike.before.size() + alike.after.size() > 2) {
    std::multimap<std::uint64_t, std::size_t> by_content;
    for (const std::size_t i : alike.before) by_content.emplace(ContentHash(before.entries[i]), i);
    std::erase_if(alike.after, [&](std::size_t i) {
      const std::uint64_t content = ContentHash(after.entries[i]);
      const auto same = by_content.lower_bound(content);
      if (same == by_content.end() || same->first != content) return false;
      matches.push_back({same->second, i});
      by_content.erase(same);
      return true;
    });
    alike.before.clear();
    for (const auto& left_over : by_content) alike.before.push_back(left_over.second);
    std::sort(alike.before.begin(), alike.before.end());
  }
  for (std::size_t n = 0; n < std::max(alike.before.size(), alike.after.size()); ++n) {
    Match& match = matches.emplace_back();
    if (n < alike.before.size()) match.before = alike.before[n];
    if (n < alike.after.size()) match.after = alike.after[n];
  }
}

// Pairs entries by what they are, not by where they stand. The removed ones come first, then the
// others in their new order.
std::vector<Match> MatchEntries(const Listing& before, const Listing& after) {
  std::vector<Match> matches;
  matches.reserve(after.entries.size());
  if (std::equal(
          before.entries.begin(), before.entries.end(), after.entries.begin(), after.entries.end(),
          [&](const Entry& a, const Entry& b) { return KeyOf(before, a) == KeyOf(after, b); })) {
    for (std::size_t i = 0; i < after.entries.size(); ++i) matches.push_back({i, i});
    return matches;
  }
  // Entries of both sides are numbered through, and those with one key are chained.
  const std::size_t old_count = before.entries.size();
  const std::size_t count = old_count + after.entries.size();
  FirstByHash keys(count);
  std::vector<std::size_t> next(count);  // 0 ends a chain.
  std::vector<std::size_t> last(count);
  std::vector<std::size_t> firsts;
  for (std::size_t i = 0; i < count; ++i) {
    const MatchKey key = i < old_count ? KeyOf(before, before.entries[i])
                                       : KeyOf(after, after.entries[i - old_count]);
    const std::size_t first = keys.Note(HashOfKey(key), i);
    first == i ? firsts.push_back(i) : void(next[last[first]] = i);
    last[first] = i;
  }
  Alike alike;
  for (std::size_t i : firsts) {
    alike.before.clear();
    alike.after.clear();
    do {
      i < old_count ? alike.before.push_back(i) : alike.after.push_back(i - old_count);
    } while ((i = next[i]) != 0);
    PairAlike(before, after, alike, matches);
  }
  std::ranges::sort(matches, {}, [&](const Match& match) {
    return match.after ? old_count + *match.after : match.before.value_or(0);
  });
  return matches;
}

Interest InterestIn(const Place& place) {
  std::size_t index = place.index();
  for (auto* above = place.parent().get(); above != nullptr; above = above->parent().get()) {
    const Interest interest = above->entries()[index].interest;
    if (interest != Interest::kInherited) return interest;
    index = above->index_in_parent();
  }
  return Interest::kNormal;
}

bool HaveSameFingerprint(const Directory& before, const Directory& after) {
  try {
    return before.fingerprint && after.fingerprint && before.fingerprint() == after.fingerprint();
  } catch (const Error&) {
    return false;  // Listing them will name the damage.
  }
}

bool HaveSameCause(const Place& before, const Place& after) {
  const auto& old_cause = before.parent()->listing().cause;
  const auto& new_cause = after.parent()->listing().cause;
  return !old_cause || !new_cause || old_cause(before.entry()) == new_cause(after.entry());
}

// A value's save, file and offset; for an entry, those of its first value.
std::string StoredAt(Tree& tree, const Place& place) {
  if (place.type() == FileType::kDirectory) {
    std::vector<Place> children;
    DamageIn([&] { children = tree.Children(place); });
    const auto first = std::ranges::find(children, FileType::kValue, &Place::type);
    return first == children.end() ? "" : StoredAt(tree, *first);
  }
  const Origin& origin = place.value().origin;
  if (!origin.offset) return "";
  const OpenDirectory* save = place.parent().get();
  while (!save->listing().game && save->parent() != nullptr) save = save->parent().get();
  return fmt::format("{}/{}:{}:{}", save->path(), origin.file, *origin.offset, place.Name());
}

class Differ {
 public:
  // `written` is null unless the two sides are one source, before and after an edit.
  Differ(Tree& before, Tree& after, DiffFor purpose, const std::vector<std::string>* written)
      : before_(before), after_(after), purpose_(purpose), written_(written) {}

  void Compare(const Place& before, const Place& after) {
    if (after.type() != before.type()) FailAt(after.Path(), Code::kInvalid, "is of two kinds");
    if (after.type() == FileType::kValue) CompareValues(before, after);
    if (after.type() == FileType::kDirectory) CompareDirectories(before, after);
    if (after.type() == FileType::kReport && written_ == nullptr) CompareReports(before, after);
    if (after.type() == FileType::kBlock) CompareBlocks(before, after);
  }

  std::vector<Difference> Take() {
    std::vector<Difference> sorted;
    sorted.reserve(differences_.size());
    for (const Interest interest : {Interest::kHigh, Interest::kNormal, Interest::kNoise}) {
      for (Difference& each : differences_) {
        if (each.interest == interest) sorted.push_back(std::move(each));
      }
    }
    return sorted;
  }

 private:
  struct Opened {
    std::shared_ptr<const OpenDirectory> directory;
    std::string state;
  };

  bool IsForPatch() const { return purpose_ == DiffFor::kPatch; }

  Opened TryToOpen(Tree& tree, const Place& place) const {
    Opened opened{nullptr, "readable"};
    if (const auto damage = DamageIn(
            [&] { opened.directory = IsForPatch() ? tree.Open(place) : tree.Skim(place); })) {
      opened.state = "unreadable (" + Printable(damage->what()) + ")";
    }
    return opened;
  }

  Difference& Note(const Place& place) {
    differences_.push_back({.path = place.Path(), .interest = InterestIn(place)});
    return differences_.back();
  }

  void CompareValues(const Place& before, const Place& after) {
    const Value& old_value = before.value();
    const Value& new_value = after.value();
    if (IsSame(old_value.get(), new_value.get()) &&
        (!IsForPatch() || HaveSameCause(before, after))) {
      return;
    }
    Difference& difference = Note(after);
    difference.before = before_.text().Print(old_value);
    difference.after = after_.text().Print(new_value);
    if (written_ != nullptr) {
      difference.path = before.Path();
      difference.stored_at = StoredAt(before_, before);
    }
    if (IsForPatch()) difference.lines = LinesToSet(before, difference.after->text);
  }

  void CompareReports(const Place& before, const Place& after) {
    const std::string old_text = std::get<Report>(before.entry().node).read();
    const std::string new_text = std::get<Report>(after.entry().node).read();
    NoteLinesOnlyIn(old_text, new_text, after, &Difference::before);
    NoteLinesOnlyIn(new_text, old_text, after, &Difference::after);
  }

  void CompareBlocks(const Place& before, const Place& after) {
    const Bytes old_bytes = std::get<Block>(before.entry().node).read();
    const Bytes new_bytes = std::get<Block>(after.entry().node).read();
    if (old_bytes == new_bytes) return;
    Difference& difference = Note(after);
    difference.before = Printed{fmt::format("{} bytes", old_bytes.size())};
    difference.after = Printed{fmt::format("{} other bytes", new_bytes.size())};
  }

  void NoteLinesOnlyIn(std::string_view text, std::string_view other, const Place& report,
                       std::optional<Printed> Difference::*side) {
    const std::vector<std::string_view> other_lines = Split(other, '\n');
    const std::set<std::string_view> known(other_lines.begin(), other_lines.end());
    for (const std::string_view line : Split(text, '\n')) {
      if (!line.empty() && !known.contains(line)) Note(report).*side = Printed{std::string(line)};
    }
  }

  bool IsUnwritten(const Place& before, const Place& after) const {
    if (written_ == nullptr) return false;
    const std::optional<Dependencies> old_needs = before.dependencies();
    const std::optional<Dependencies> needs = after.dependencies();
    return old_needs && needs && old_needs->context == needs->context &&
           !needs->AreTouchedBy(*written_);
  }

  void CompareDirectories(const Place& before, const Place& after) {
    if (IsUnwritten(before, after)) return;
    if (HaveSameFingerprint(std::get<Directory>(before.entry().node),
                            std::get<Directory>(after.entry().node))) {
      return;
    }
    const Opened old_side = TryToOpen(before_, before);
    const Opened new_side = TryToOpen(after_, after);
    if (old_side.directory != nullptr && new_side.directory != nullptr) {
      CompareEntries(old_side.directory, new_side.directory);
    } else if (old_side.state != new_side.state) {
      Difference& difference = Note(after);
      difference.before = Printed{old_side.state};
      difference.after = Printed{new_side.state};
    }
  }

  static bool IsCompared(const Entry& entry) {
    if (!entry.IsInSheets()) return false;
    if (const auto* report = std::get_if<Report>(&entry.node)) {
      return !report->is_picture && entry.interest != Interest::kInherited;
    }
    if (std::holds_alternative<Block>(entry.node)) return entry.interest != Interest::kInherited;
    return std::holds_alternative<Value>(entry.node) ||
           std::holds_alternative<Directory>(entry.node);
  }

  using Listed = std::shared_ptr<const OpenDirectory>;

  struct Task {
    Listed before;
    Listed after;
    Match match;
  };

  void CompareEntries(const Listed& before, const Listed& after) {
    if (written_ == nullptr && (after->listing().game || after->HasLargeEntries())) {
      std::vector<Task> tasks;
      CollectTasks(before, after, tasks);
      return CompareAll(tasks);
    }
    for (const Match& match : MatchEntries(before->listing(), after->listing()))
      CompareMatch(before, after, match);
  }

  // Each of a save's maps is one, and so is each of its other parts.
  void CollectTasks(const Listed& before, const Listed& after, std::vector<Task>& tasks) {
    for (const Match& match : MatchEntries(before->listing(), after->listing())) {
      if (match.before && match.after && tree::HasLargeEntries(after->entries()[*match.after])) {
        const Listed old_side = TryToOpen(before_, Place(before, *match.before)).directory;
        const Listed new_side = TryToOpen(after_, Place(after, *match.after)).directory;
        if (old_side != nullptr && new_side != nullptr) {
          CollectTasks(old_side, new_side, tasks);
          continue;
        }
      }
      tasks.push_back({before, after, match});
    }
  }

  void CompareAll(const std::vector<Task>& tasks) {
    const auto large = static_cast<std::size_t>(std::ranges::count_if(
        tasks, [](const Task& task) { return task.after->HasLargeEntries(); }));
    if (!TwinTrees::AreWorthIt(before_, large) || !TwinTrees::AreWorthIt(after_, large)) {
      for (const Task& task : tasks) CompareMatch(task.before, task.after, task.match);
      return;
    }
    TwinTrees old_twins(before_);
    TwinTrees new_twins(after_);
    std::vector<std::deque<Difference>> parts(tasks.size());
    const auto work = [&](std::size_t i) {
      const TwinTrees::Opened before = old_twins.For(tasks[i].before);
      const TwinTrees::Opened after = new_twins.For(tasks[i].after);
      Differ differ(before.tree, after.tree, purpose_, written_);
      differ.CompareMatch(before.directory, after.directory, tasks[i].match);
      parts[i] = std::move(differ.differences_);
    };
    RunInStages(parts.size(), {.work = work});
    old_twins.RequireAgreement();
    new_twins.RequireAgreement();
    for (auto& part : parts) std::ranges::move(part, std::back_inserter(differences_));
  }

  void CompareMatch(const Listed& before, const Listed& after, const Match& match) {
    if (!(match.before && IsCompared(before->entries()[*match.before])) &&
        !(match.after && IsCompared(after->entries()[*match.after]))) {
      return;
    }
    if (match.before && match.after) {
      Compare(Place(before, *match.before), Place(after, *match.after));
    } else if (match.before) {
      NoteRemoved(Place(before, *match.before));
    } else if (match.after) {
      NoteAdded(*before, Place(after, *match.after));
    }
  }

  Difference& NoteOneSided(Tree& tree, const Place& place,
                           std::optional<Printed> Difference::*side) {
    Difference& difference = Note(place);
    const auto* value = std::get_if<Value>(&place.entry().node);
    difference.*side = value != nullptr ? tree.text().Print(*value) : Printed{};
    difference.is_entry = value == nullptr;
    if (written_ != nullptr) difference.stored_at = StoredAt(tree, place);
    if (difference.is_entry && !place.parent()->HasLargeEntries()) {
      difference.values = ValuesDirectlyIn(tree, place);
    }
    return difference;
  }

  void NoteRemoved(const Place& entry) {
    Difference& difference = NoteOneSided(before_, entry, &Difference::before);
    if (IsForPatch()) difference.lines = LinesToRemove(entry);
  }

  void NoteAdded(const OpenDirectory& before, const Place& entry) {
    Difference& difference = NoteOneSided(after_, entry, &Difference::after);
    if (IsForPatch()) difference.lines = LinesToAdd(before, after_, entry);
  }

  Tree& before_;
  Tree& after_;
  DiffFor purpose_;
  const std::vector<std::string>* written_;
  std::deque<Difference> differences_;
};

}  // namespace

std::vector<Difference> Diff(Tree& before, const Place& before_place, Tree& after,
                             const Place& after_place, DiffFor purpose) {
  Differ differ(before, after, purpose, nullptr);
  differ.Compare(before_place, after_place);
  return differ.Take();
}

std::vector<Difference> DiffOfEdit(Tree& before, Tree& after,
                                   const std::vector<std::string>& written) {
  Differ differ(before, after, DiffFor::kReading, &written);
  differ.Compare(before.Root(), after.Root());
  return differ.Take();
}

Change Difference::AsChange() const {
  const auto text_of = [&](const std::optional<Printed>& side) -> std::optional<std::string> {
    if (!side) return std::nullopt;
    return is_entry ? EntrySummary(values) : side->text;
  };
  return {path, text_of(before), text_of(after),
          (before && before->is_number) || (after && after->is_number)};
}

}  // namespace wastefs::tree
