#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// This process: its surroundings, its standard streams, and how it ends.
namespace wastefs::os {

// Called once, first thing. Gives the words of the command line, as UTF-8.
std::vector<std::string> PrepareProcess(int count, char** words);

// Whether the program was started by a double click, so that its window closes when it ends.
bool HasOwnWindow();
void AwaitEnter();

// Empty if the variable is not set.
std::string Environment(const char* name);

// Tells this process from all others. Random, since process ids repeat across containers.
std::uint32_t ProcessTag();

// Output is buffered, and a failure to write it throws. Errors are written at once, or lost.
enum class Stream : std::uint8_t { kOutput, kErrors };
void Write(Stream stream, std::string_view text);
void FlushOutput();
bool IsTerminal(Stream stream);

// Reads a file or a pipe to its end; "-" is the standard input.
void ReadInPieces(const std::string& path, const std::function<void(std::string_view)>& take);
// Nothing for a pipe.
std::optional<std::string> PathOfStandardInput();

// Opens a file in $VISUAL, $EDITOR or the system's usual editor, and waits. False if that fails.
bool RunEditor(const std::string& path);

// From now on, Ctrl-C and `kill` end the program at once, with status 0.
void ExitQuietlyOnInterrupt();
// Until `work` has ended, a request to end the program (Ctrl-C, kill, a closed terminal) waits.
void RunUninterrupted(const std::function<void()>& work);

}  // namespace wastefs::os
