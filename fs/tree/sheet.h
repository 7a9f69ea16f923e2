#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "fs/tree/assignment.h"
#include "fs/tree/sink.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// One `path = value` line for each value below a directory.
void PrintSheet(Tree& tree, const Place& directory, const Sink& sink);

// The content of a NAME.txt: its sheet, or the bare rows of a grid.
std::string PrintSheetFile(Tree& tree, const Place& sheet);

std::vector<Assignment> ParseSheet(std::string_view text, std::size_t first_line = 1);

// Rows have no paths, so they are numbered from the top and must all be there.
std::vector<Assignment> ParseSheetFile(Tree& tree, const Place& sheet, std::string_view text);

// Some complete lines of a NAME.txt. A grid's are checked here, and give no assignments.
std::vector<Assignment> ParseSomeLines(Tree& tree, const Place& sheet, std::string_view lines,
                                       std::size_t first_line);

}  // namespace wastefs::tree
