#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "codec/io/change.h"
#include "fs/tree/entry_names.h"
#include "fs/tree/lines.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// Which lines of an edit hold against side effects.
enum class Holding {
  kChangedLines,  // A sheet is mostly lines that its writer never looked at.
  kAllLines,
};

// One edit of a private reading.
class Edit {
 public:
  explicit Edit(Tree& tree) : tree_(tree) {}

  // Resolves and parses all the lines, then removes entries, adds entries and sets values.
  void Apply(const Place& base, const Lines& lines, Holding holding);
  // Only resolves and parses; says whether any line needs a new entry. Changes nothing.
  bool Check(const Place& base, const Lines& lines);
  // Tries the new entries after Check, and lets pass those that later lines may yet define.
  void CheckAdditions();

  void MakeDirectory(std::string_view path);
  void WriteBlock(const Place& block, std::string_view content);

  const Changes& changes() const { return changes_; }
  const NameKeeper& names() const { return names_; }

 private:
  // Where a line stood.
  struct Position {
    std::size_t order = 0;
    std::size_t number = 0;  // For messages; 0 if it came from no sheet.
  };
  // A line below an entry that does not exist yet.
  struct Line {
    std::string path;  // From that entry.
    std::string text;
    Position position;
  };
  struct Target {
    Place place;
    Datum wanted;
    Position position;
    bool is_new;  // Part of an entry that this edit adds.
    bool is_live = true;
  };
  struct Addition {
    std::shared_ptr<const OpenDirectory> directory;
    std::string name;
    std::vector<Line> lines;
  };

  void Resolve(const Place& base, std::string_view path, std::string_view text, Position position,
               bool is_new);
  void Want(const Place& place, std::string_view text, Position position, bool is_new);
  Addition& AdditionAt(const Tree::Reached& reached, std::string_view& rest);
  Place Add(const Addition& addition);
  void AddEntries();
  void RemoveEntries();
  void SetValues();
  void NoteChange(const Target& target);

  Tree& tree_;
  Holding holding_ = Holding::kChangedLines;
  std::vector<Target> targets_;
  std::unordered_map<std::string, std::size_t> target_by_path_;
  std::vector<Addition> additions_;
  std::unordered_map<std::string, std::size_t> addition_by_path_;
  std::size_t waiting_lines_ = 0;  // In all additions.
  Changes changes_;
  NameKeeper names_;
};

}  // namespace wastefs::tree
