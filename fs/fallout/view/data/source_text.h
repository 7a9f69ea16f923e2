#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "codec/fallout/ini/findings.h"
#include "codec/fallout/ini/text_edit.h"
#include "codec/io/problem.h"
#include "fs/tree/node.h"

namespace wastefs::fallout::data {

// One text file of the game, with the changes that an edit has made to it.
struct SourceText {
  // Both throw kTooLarge for a text far larger than any game's.
  SourceText(std::string name, std::string_view text);
  std::string Edited() const;

  // Every edit refuses a new error. The narrower its subject, the lighter the faults it refuses
  // too.
  void Refuse(Weight weight) { least_refused = std::min(least_refused, weight); }

  std::string label;  // For messages: where it was read from.
  TextEdit edit;
  Weight least_refused = Weight::kError;
};

// A value that starts as `current`, and calls `store` with the text of each new one.
tree::Value StoredValue(tree::Type type, tree::Origin origin, tree::Datum current,
                        std::function<void(const std::string&)> store);

// Sorted by file and line.
Problems ToProblems(Findings findings);
std::string ProblemLines(const Problems& problems);

// Throws for the first of `after` that weighs at least `least` and was not there before.
void RefuseNewFindings(const std::function<Findings()>& find_before, const Findings& after,
                       Weight least);

}  // namespace wastefs::fallout::data
