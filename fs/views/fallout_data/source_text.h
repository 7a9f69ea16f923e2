#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "codec/fallout/ini/findings.h"
#include "codec/fallout/ini/text_edit.h"
#include "codec/io/problem.h"
#include "fs/tree/node.h"

namespace wastefs::views::data {

// One text file of the game, with the changes that an edit has made to it.
struct SourceText {
  // Both throw EFBIG for a text far larger than any game's.
  SourceText(std::string name, std::string_view text);
  std::string Edited() const;

  // Every edit refuses a new error. The narrower its subject, the lighter the faults it refuses
  // too.
  void Refuse(fallout::Weight weight) { least_refused = std::min(least_refused, weight); }

  std::string label;  // For messages: where it was read from.
  fallout::TextEdit edit;
  fallout::Weight least_refused = fallout::Weight::kError;
};

// A value that starts as `current`, and calls `store` with the text of each new one.
tree::Value StoredValue(tree::Type type, tree::Origin origin, tree::Datum current,
                        std::function<void(const std::string&)> store);

// Sorted by file and line.
Problems ToProblems(fallout::Findings findings);
std::string ProblemLines(const Problems& problems);

// Throws for the first of `after` that weighs at least `least` and was not there before.
void RefuseNewFindings(const std::function<fallout::Findings()>& find_before,
                       const fallout::Findings& after, fallout::Weight least);

}  // namespace wastefs::views::data
