#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "codec/fallout/ini/text_edit.h"
#include "codec/io/problem.h"

namespace wastefs::fallout {

// Finds names whatever the case of their ASCII letters.
struct AnyCase {
  std::size_t operator()(std::string_view name) const;
  bool operator()(std::string_view left, std::string_view right) const;
};
using NameIndex = std::unordered_map<std::string_view, std::size_t, AnyCase, AnyCase>;

struct IniEntry {
  std::string_view key{};
  std::string_view value{};
  std::size_t line = 0;          // From 1.
  bool is_cut = false;           // The line is too long, and the value has lost its end.
  std::size_t earlier_line = 0;  // Of the same key, which this one replaces.
};

struct IniSection {
  std::string_view name{};
  std::size_t line = 0;             // Of its first header; 0 for the keys above every header.
  std::vector<IniEntry> entries{};  // Each key once, as it was last given.
  NameIndex index{};
  std::size_t repeated_line = 0;  // Of a later header with this name.

  const IniEntry* Find(std::string_view key) const;
};

// maps.txt, city.txt, worldmap.txt, party.txt and the .cfg and .ini files, as Fallout 2 Community
// Edition reads them. Any text is accepted, and it must outlive this.
class Ini {
 public:
  static constexpr std::size_t kMaxLineSize = 255;

  Ini() = default;
  explicit Ini(std::string_view text);

  const IniSection* Find(std::string_view section) const;
  std::optional<std::string_view> Get(std::string_view section, std::string_view key) const;

  // In the order of their first headers.
  const std::vector<IniSection>& sections() const { return sections_; }
  // What the engine passes over without a word. They name no file.
  const Problems& problems() const { return problems_; }

 private:
  class Parser;

  std::vector<IniSection> sections_;
  NameIndex index_;
  Problems problems_;
};

// A line behind one of these marks was meant to be ignored, and is.
bool IsCommentedOut(std::string_view line);

// Throws kInvalid for a text that the game would not read back, since the dialect has no quoting.
void RequireIniValue(std::string_view text);

// `file` holds the text that was parsed. Both throw kInvalid if a repetition would take the place
// of what is removed.
void RemoveIniKey(TextEdit& file, const IniEntry& entry);
void RemoveIniSection(TextEdit& file, const IniSection& section);

}  // namespace wastefs::fallout
