#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "codec/fallout/world/schema.h"
#include "fs/fallout/check/data/checked_game.h"

namespace wastefs::fallout::world {

// A key that the engine reads.
struct LiveKey {
  const KeyRule& rule;
  const IniEntry& entry;
  std::size_t number;  // In its series.
  const Notes& notes;
};

// Checks one INI file for what its rules alone can tell: lines, sections, keys and their numbering,
// and each value by its syntax. The file and the game outlive it.
class IniChecker {
 public:
  using KeyVisitor = std::function<void(const LiveKey&)>;

  IniChecker(const Notes& notes, const Ini& ini, CheckedGame& game)
      : notes_(notes), ini_(ini), game_(game) {}

  Notes At(const IniSection& section, std::string_view key = {}) const;

  // `visit`, if any, gets each live key. Nothing is an error in a section that is not `in_use`.
  void CheckSection(const SectionRule& rule, const IniSection& section,
                    const KeyVisitor& visit = {}, bool in_use = true);
  // Notes why the numbered sections end after `count`, if there are more.
  void CheckSequenceEnd(const SectionRule& rule, std::size_t count, Severity severity);
  // Notes the odd lines, and the sections that nothing above has seen.
  void Finish(std::string_view expected_sections) const;

 private:
  void CheckValue(const LiveKey& key, const IniSection& section);
  // The earlier section that has the same value for this key, or null.
  const IniSection* EarlierTwin(const LiveKey& key, const IniSection& section);

  Notes notes_;
  const Ini& ini_;
  CheckedGame& game_;
  std::map<std::pair<const KeyRule*, std::string>, const IniSection*> first_with_value_;
  std::unordered_set<const IniSection*> seen_;
};

}  // namespace wastefs::fallout::world
