#include "codec/io/advice.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "codec/io/text.h"

namespace wastefs {
namespace {

constexpr std::string_view kEncodedWord = "?:";

bool IsPlain(char c) {
  return (c >= '+' && c <= ':') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_' ||
         c == '=' || c == '@';
}

}  // namespace

std::string WindowsShellWord(std::string_view text) {
  std::string encoded;
  bool needs_encoding = text.empty() || text.starts_with(kEncodedWord);
  for (std::string_view rest = text; !rest.empty();) {
    const Character character = TakeCharacter(rest);
    const bool is_curly_quote = character.code >= 0x201C && character.code <= 0x201E;
    const bool is_unsafe = !character.IsPrintable() || is_curly_quote ||
                           character.bytes.find_first_of("\"$%!`\\") != std::string_view::npos;
    needs_encoding |= is_unsafe;
    for (const char byte : character.bytes) {
      encoded += is_unsafe || byte == '?' ? fmt::format("?{:02x}", static_cast<unsigned char>(byte))
                                          : std::string{byte};
    }
  }
  if (needs_encoding) return fmt::format("\"{}{}\"", kEncodedWord, encoded);
  const bool is_bare =
      std::ranges::all_of(text, IsPlain) && text.find_first_of(",@") == std::string_view::npos;
  return is_bare ? std::string(text) : fmt::format("\"{}\"", text);
}

std::string FromWindowsShellWord(std::string_view word) {
  if (!word.starts_with(kEncodedWord)) return std::string(word);
  std::string text;
  for (std::size_t i = kEncodedWord.size(); i < word.size(); ++i) {
    auto byte = static_cast<unsigned char>(word[i]);
    if (byte == '?' && i + 2 < word.size()) {
      std::from_chars(&word[i + 1], &word[i + 2] + 1, byte, 16);
      i += 2;
    }
    text += static_cast<char>(byte);
  }
  return text;
}

std::string ShellWord(std::string_view text) {
  if (kIsWindows) return WindowsShellWord(text);
  if (!text.empty() && std::all_of(text.begin(), text.end(), IsPlain)) return std::string(text);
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
