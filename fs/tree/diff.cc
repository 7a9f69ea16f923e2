#include "fs/tree/diff.h"

#include <algorithm>
#include <set>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/matching.h"
#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

Place PlaceAt(const std::shared_ptr<const OpenDirectory>& directory, std::size_t index) {
  return {directory, index, TypeOf(directory->entries()[index])};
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

// The path with a tag wherever a name stands for a position, so that it is safe on another save.
std::string PortablePath(const OpenDirectory& directory, std::size_t index) {
  if (directory.parent() == nullptr) return "";
  std::string name = directory.NameAt(index);
  const std::uint64_t identity = directory.entries()[index].identity;
  if (directory.LabelAt(index).shares_id && identity != 0) name += fmt::format("@{:x}", identity);
  return JoinPath(PortablePath(*directory.parent(), directory.index_in_parent()), name);
}

bool HaveSameStoredBytes(const Directory& before, const Directory& after) {
  try {
    return before.stored_bytes && after.stored_bytes &&
           before.stored_bytes() == after.stored_bytes();
  } catch (const Error&) {
    return false;  // Listing them will name the damage.
  }
}

// The lines that fill a new entry.
class NewEntryLines final : public Visitor {
 public:
  NewEntryLines(const ValueText& text, std::string path, std::vector<Assignment>& lines)
      : text_(text), path_(std::move(path)), lines_(lines) {}

  void OnValue(std::string_view path, const Value& value) override {
    if (!value.set && !value.defines_entry) return;
    lines_.push_back({JoinPath(path_, path), text_.Print(value).text});
  }
  void OnUnreadable(std::string_view, const Error& error) override { throw error; }

 private:
  const ValueText& text_;
  std::string path_;
  std::vector<Assignment>& lines_;
};

class Differ {
 public:
  Differ(Tree& before, Tree& after) : before_(before), after_(after) {}

  void Compare(const Place& before, const Place& after) {
    if (after.type() != before.type()) Fail(EINVAL, "{}: is of two kinds", after.Path());
    if (after.type() == FileType::kValue) CompareValues(before, after);
    if (after.type() == FileType::kDirectory) CompareDirectories(before, after);
    if (after.type() == FileType::kReport) CompareReports(before, after);
  }

  std::vector<Difference> Take() { return std::move(differences_); }

 private:
  struct Opened {
    std::shared_ptr<const OpenDirectory> directory;
    std::string state;
  };

  static Opened TryToOpen(Tree& tree, const Place& place) {
    try {
      return {tree.Open(place), "readable"};
    } catch (const Error& error) {
      if (error.code() == ESTALE) throw;
      return {nullptr, "unreadable (" + Printable(error.what()) + ")"};
    }
  }

  Difference& Note(const Place& place) {
    differences_.push_back({.path = place.Path(), .interest = InterestIn(place)});
    return differences_.back();
  }

  void CompareValues(const Place& before, const Place& after) {
    const Value& old_value = std::get<Value>(before.entry().node);
    const Value& new_value = std::get<Value>(after.entry().node);
    if (IsSame(old_value.get(), new_value.get())) return;
    Difference& difference = Note(after);
    difference.before = before_.text().Print(old_value);
    difference.after = after_.text().Print(new_value);
    if (!old_value.set) return;
    difference.lines.push_back(
        {PortablePath(*before.parent(), before.index()), difference.after->text});
  }

  void CompareReports(const Place& before, const Place& after) {
    const std::string old_text = std::get<Report>(before.entry().node).read();
    const std::string new_text = std::get<Report>(after.entry().node).read();
    NoteLinesOnlyIn(old_text, new_text, after, &Difference::before);
    NoteLinesOnlyIn(new_text, old_text, after, &Difference::after);
  }

  void NoteLinesOnlyIn(std::string_view text, std::string_view other, const Place& report,
                       std::optional<Printed> Difference::*side) {
    const std::vector<std::string_view> other_lines = Split(other, '\n');
    const std::set<std::string_view> known(other_lines.begin(), other_lines.end());
    for (const std::string_view line : Split(text, '\n')) {
      if (!line.empty() && !known.contains(line)) Note(report).*side = Printed{std::string(line)};
    }
  }

  void CompareDirectories(const Place& before, const Place& after) {
    if (HaveSameStoredBytes(std::get<Directory>(before.entry().node),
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
    const FileType type = TypeOf(entry);
    const bool is_compared_report =
        type == FileType::kReport && entry.interest != Interest::kInherited;
    return entry.IsInSheets() &&
           (type == FileType::kValue || type == FileType::kDirectory || is_compared_report);
  }

  void CompareEntries(const std::shared_ptr<const OpenDirectory>& before,
                      const std::shared_ptr<const OpenDirectory>& after) {
    for (const Match& match : MatchEntries(before->listing(), after->listing())) {
      if (!(match.before && IsCompared(before->entries()[*match.before])) &&
          !(match.after && IsCompared(after->entries()[*match.after]))) {
        continue;
      }
      if (match.before && match.after) {
        Compare(PlaceAt(before, *match.before), PlaceAt(after, *match.after));
      } else if (match.before) {
        NoteRemoved(PlaceAt(before, *match.before));
      } else if (match.after) {
        NoteAdded(*before, PlaceAt(after, *match.after));
      }
    }
  }

  Difference& NoteOneSided(Tree& tree, const Place& place,
                           std::optional<Printed> Difference::*side) {
    Difference& difference = Note(place);
    const auto* value = std::get_if<Value>(&place.entry().node);
    difference.*side = value != nullptr ? tree.text().Print(*value) : Printed{};
    difference.is_entry = value == nullptr;
    if (const auto open = TryToOpen(tree, place).directory) {
      for (std::size_t i = 0; i < open->entries().size(); ++i) {
        const auto* inner = std::get_if<Value>(&open->entries()[i].node);
        if (inner == nullptr || !open->entries()[i].listed) continue;
        difference.values.emplace_back(open->NameAt(i), tree.text().Print(*inner));
      }
    }
    return difference;
  }

  void NoteRemoved(const Place& entry) {
    Difference& difference = NoteOneSided(before_, entry, &Difference::before);
    if (entry.entry().Remover() == nullptr) return;
    difference.lines.push_back(
        {JoinPath(PortablePath(*entry.parent(), entry.index()), kRemoveName), "1"});
  }

  void NoteAdded(const OpenDirectory& before, const Place& entry) {
    Difference& difference = NoteOneSided(after_, entry, &Difference::after);
    if (!before.listing().add) return;
    // Without its id, a name would mean nothing to a save that has no such entry yet.
    const Label& label = entry.parent()->LabelAt(entry.index());
    std::string name = entry.entry().name;
    if (!label.id.empty()) name += (name.empty() ? "" : "~") + label.id;
    if (label.shares_id || before.Find(name) || before.Find(label.id)) name += "@new";
    const std::string path =
        JoinPath(PortablePath(*before.parent(), before.index_in_parent()), name);
    if (entry.type() == FileType::kValue) {
      difference.lines.push_back({path, difference.after->text});
    } else if (entry.type() == FileType::kDirectory) {
      NewEntryLines lines(after_.text(), path, difference.lines);
      const auto open = after_.Open(entry);
      for (const Entry& inner : open->entries()) {
        const auto* value = std::get_if<Value>(&inner.node);
        if (value != nullptr && value->defines_entry && !inner.listed)
          lines.OnValue(inner.name, *value);
      }
      Walk(after_, entry, lines);
    }
  }

  Tree& before_;
  Tree& after_;
  std::vector<Difference> differences_;
};

}  // namespace

std::vector<Difference> Diff(Tree& before, const Place& before_place, Tree& after,
                             const Place& after_place) {
  Differ differ(before, after);
  differ.Compare(before_place, after_place);
  std::vector<Difference> differences = differ.Take();
  std::stable_sort(
      differences.begin(), differences.end(),
      [](const Difference& a, const Difference& b) { return a.interest < b.interest; });
  return differences;
}

}  // namespace wastefs::tree
