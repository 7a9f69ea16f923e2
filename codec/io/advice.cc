#include "codec/io/advice.h"

#include <algorithm>

#include "codec/io/text.h"

namespace wastefs {

std::string ShellWord(std::string_view text) {
  const auto is_plain = [](char c) {
    return (c >= '+' && c <= ':') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_' ||
           c == '=' || c == '@';
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  // Messages show what cannot be printed as \xNN, which a shell understands only in $'...'.
  const bool has_escapes = Printable(text) != text;
  std::string word = has_escapes ? "$'" : "'";
  for (const char c : text) {
    if (has_escapes && (c == '\'' || c == '\\')) word += '\\';
    word += c == '\'' && !has_escapes ? "'\\''" : std::string(1, c);
  }
  return Printable(word) + "'";
}

std::string SuggestedCommand(std::string_view verb, const std::vector<std::string>& operands,
                             const std::vector<std::string>& options) {
  std::string command = "wastefs " + std::string(verb);
  for (const std::string& option : options) command += ' ' + ShellWord(option);
  const auto looks_like_option = [](const std::string& word) { return word.starts_with('-'); };
  if (std::any_of(operands.begin(), operands.end(), looks_like_option)) command += " --";
  for (const std::string& operand : operands) command += ' ' + ShellWord(operand);
  return command;
}

}  // namespace wastefs
