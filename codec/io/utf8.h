#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wastefs {

// The first character of some text. A byte that is not UTF-8 counts as one invalid character.
struct Character {
  char32_t code = 0;
  std::string_view bytes;
  bool is_valid = false;

  // Whether it draws something, and cannot move the cursor or reorder a line.
  bool IsPrintable() const;
};

// Removes the first character from `text`, which is not empty.
Character TakeCharacter(std::string_view& text);

void AppendCharacter(std::string& text, char32_t code);

// With each letter and its accents as one character, where Unicode has one. Text that is not UTF-8
// stays as it is.
std::string Composed(std::string_view text);

// Each byte as \xNN.
void AppendHexEscapes(std::string& text, std::string_view bytes);

}  // namespace wastefs
