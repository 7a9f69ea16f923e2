#pragma once

#include <string>
#include <string_view>
#include <vector>

// Commands that a message suggests. People paste them in any order, and twice, so a caller names
// its target by what it is and never by its position.
namespace wastefs {

// One printable word that a shell reads back as these bytes.
std::string ShellWord(std::string_view text);

// "wastefs VERB OPTION... OPERAND...", in which no operand can be taken for an option.
std::string SuggestedCommand(std::string_view verb, const std::vector<std::string>& operands,
                             const std::vector<std::string>& options = {});

}  // namespace wastefs
