#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fs/tree/diff.h"
#include "fs/tree/sink.h"

// A patch is a sheet that turns one save into another. Its first line names the game that it fits.
namespace wastefs::tree {

void PrintPatch(std::string_view game, const std::vector<Difference>& differences,
                const Sink& sink);

// Nothing if the sheet is no patch.
std::optional<std::string> GameOfPatch(std::string_view sheet);

// Refuses lines that would land in a save of another game.
void RequireGame(Tree& tree, const Place& base, const Lines& lines, std::string_view game);

}  // namespace wastefs::tree
