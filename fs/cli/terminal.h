#pragma once

#include <string>
#include <string_view>

#include "fs/cli/arguments.h"

namespace wastefs::cli {

// To standard output. Both throw if it cannot be written.
void Print(std::string_view text);
void FlushOutput();
bool HasPrinted();

// One line on standard error, after the program's name.
void Tell(std::string_view message);

// Once the work has taken a second, keeps a line about it on standard error if that is a terminal.
// Any other output wipes it.
void ShowProgress(const std::string& file);
void RestartProgress();

bool OutputIsTerminal();
bool WantsColour(const Arguments& arguments);

}  // namespace wastefs::cli
