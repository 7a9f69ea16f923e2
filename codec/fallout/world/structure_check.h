#pragma once

#include <functional>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "codec/fallout/ini/findings.h"
#include "codec/fallout/world/schema.h"

namespace wastefs::fallout::world {

// A key that the engine reads.
struct LiveKey {
  const KeyRule& rule;
  const IniEntry& entry;
  std::size_t number;  // In its series.
  const Notes& notes;
};

// Checks one INI file for what its rules alone can tell: lines, sections, keys and their numbering,
// and the values that refer to nothing else.
class StructureChecker {
 public:
  using KeyVisitor = std::function<void(const LiveKey&)>;

  StructureChecker(const Notes& notes, const Ini& ini) : notes_(notes), ini_(ini) {}

  Notes At(const IniSection& section, std::string_view key = {}) const;

  // `visit` gets each live key. Nothing is an error in a section that is not `in_use`.
  void CheckSection(const SectionRule& rule, const IniSection& section, const KeyVisitor& visit,
                    bool in_use = true);
  // Notes why the numbered sections end after `count`, if there are more.
  void CheckSequenceEnd(const SectionRule& rule, std::size_t count, Weight weight);
  // Notes the odd lines, and the sections that nothing above has seen.
  void Finish(std::string_view expected_sections) const;

 private:
  Notes notes_;
  const Ini& ini_;
  std::unordered_set<const IniSection*> seen_;
};

// The items of a comma-separated list, as the engine takes them.
std::vector<std::string_view> ListItems(std::string_view value);

}  // namespace wastefs::fallout::world
