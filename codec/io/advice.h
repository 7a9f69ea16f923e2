#pragma once

#include <string>
#include <string_view>
#include <vector>

// Commands that a message suggests. People paste them in any order, and twice, so a caller names
// its target by what it is and never by its position.
namespace wastefs {

#ifdef _WIN32
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

// One printable word that this system's shells read back as these bytes.
std::string ShellWord(std::string_view text);

// One that is safe both in cmd and in PowerShell. No quoting protects $ or % in both, so a word
// with such a letter begins with "?:" and has it as ?NN, which wastefs.exe itself turns back.
std::string WindowsShellWord(std::string_view text);
std::string FromWindowsShellWord(std::string_view word);

// "wastefs VERB OPTION... OPERAND...", in which no operand can be taken for an option.
std::string SuggestedCommand(std::string_view verb, const std::vector<std::string>& operands,
                             const std::vector<std::string>& options = {});

}  // namespace wastefs
