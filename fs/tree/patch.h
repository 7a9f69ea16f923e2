#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fs/tree/diff.h"
#include "fs/tree/lines.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// A patch is a sheet that turns one save into another. Its first line names the game that it fits.

void PrintPatch(std::string_view game, const std::vector<Difference>& differences,
                const Sink& sink);

// Nothing if the sheet is no patch.
std::optional<std::string> GameOfPatch(std::string_view sheet);

// Refuses lines that would land in a save of another game.
void RequireGame(Tree& tree, const Place& base, const Lines& lines, std::string_view game);

// The lines of a sheet that make one change, in this save or another of the same game. There are
// none for a read-only value, or for an entry that cannot be added or removed.

std::vector<Assignment> LinesToSet(const Place& value, const std::string& text);
std::vector<Assignment> LinesToRemove(const Place& entry);
// `entry` is in `tree`, and `directory` in the save that lacks it.
std::vector<Assignment> LinesToAdd(const OpenDirectory& directory, Tree& tree, const Place& entry);

}  // namespace wastefs::tree
