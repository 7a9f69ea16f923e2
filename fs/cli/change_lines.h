#pragma once

#include <string>
#include <vector>

#include "codec/io/change.h"
#include "fs/cli/arguments.h"
#include "fs/tree/diff.h"

// How changes are shown, for diff, watch and the history alike.
namespace wastefs::cli {

// "path: old -> new", "+ path: value" or "- path: value", with its newline.
std::string ChangeLine(const Change& change, bool in_colour);

// With --json a list. Otherwise lines, and on a terminal the noise is only counted, unless --all.
void PrintDifferences(const std::vector<tree::Difference>& differences, const Arguments& arguments);

std::string ChangeAsJson(const Change& change);

}  // namespace wastefs::cli
