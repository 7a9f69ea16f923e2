#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "fs/tree/baseline.h"
#include "fs/tree/lines.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// One `path = value` line for each value below a directory. With `baselines`, it is stamped.
void PrintSheet(Tree& tree, const Place& directory, Baselines* baselines, const Sink& sink);

// The content of a NAME.txt: its sheet, or the bare rows of a grid.
std::string PrintSheetFile(Tree& tree, const Place& sheet, Baselines* baselines);

// Lines are parsed as they are handed out, so `text` must outlive the result.
Lines ParseSheet(std::string_view text, std::size_t first_line = 1);

// The first stamp that has a digest, or else the first.
std::optional<Stamp> FindStamp(std::string_view sheet);

// Refuses a stamped sheet that stops in the middle of a line, before its end.
void RequireWhole(std::string_view sheet);

// Rows have no paths, so they are numbered from the top and must all be there.
Lines ParseSheetFile(Tree& tree, const Place& sheet, std::string_view text);

// Some complete lines of a NAME.txt. A grid's are checked here, and give no assignments.
Lines ParseSomeLines(Tree& tree, const Place& sheet, std::string_view lines,
                     std::size_t first_line);

}  // namespace wastefs::tree
