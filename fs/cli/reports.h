#pragma once

#include <string_view>
#include <vector>

#include "codec/io/change.h"
#include "codec/io/problem.h"
#include "fs/cli/arguments.h"
#include "fs/store/history.h"
#include "fs/tree/diff.h"

// The lists that the verbs print: as lines, or with --json as an array that has an item a line.
namespace wastefs::cli {

// "path: old -> new", "+ path: value" or "- path: value". Never JSON.
void PrintChanges(const Changes& changes, const Arguments& arguments, std::string_view indent = "");

// On a terminal the noise is only counted, unless --all.
void PrintDifferences(const std::vector<tree::Difference>& differences, const Arguments& arguments);

void PrintEdits(const std::vector<store::LoggedEdit>& edits, const Arguments& arguments,
                bool were_undone = false);
void PrintProblems(const Problems& problems, const Arguments& arguments);

}  // namespace wastefs::cli
