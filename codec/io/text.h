#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wastefs {

// Without what isspace() accepts at either end. Blank text gives an empty view at its end.
std::string_view Trim(std::string_view text);

// The pieces between separators; empty text has one empty piece.
std::vector<std::string_view> Split(std::string_view text, char separator);

// ASCII only, as the engines compare names.
std::string AsciiLower(std::string_view text);
std::string AsciiUpper(std::string_view text);
bool EqualsIgnoringCase(std::string_view left, std::string_view right);
bool StartsWithIgnoringCase(std::string_view text, std::string_view prefix);
bool EndsWithIgnoringCase(std::string_view text, std::string_view suffix);

bool IsAllDigits(std::string_view text);
bool IsAscii(std::string_view text);

// The whole text as a decimal number, with an optional minus.
std::optional<std::int64_t> ParseDecimal(std::string_view text);

// UTF-8 in lower case, for matching the names that users type.
std::string FoldCase(std::string_view utf8);

// A display name as a file name: "Cat's Paw Issue #5" gives "cats_paw_issue_5".
std::string Slug(std::string_view utf8);

// One line that is safe on a terminal: control characters and bytes that are not UTF-8 become
// \xNN. For names and messages; a value goes through CodePage.
std::string Printable(std::string_view text);

// What a user typed, for a message: printable, in quotes, and cut short if it is long.
std::string Quoted(std::string_view text);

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

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
std::string_view WithoutByteOrderMark(std::string_view text);

// Without a byte-order mark, and with LF for CR if the lines end in CR alone.
std::string PlainLines(std::string_view text);

// With each letter and its accents as one character, where Unicode has one. Text that is not UTF-8
// stays as it is.
std::string Composed(std::string_view text);

// Each byte as \xNN.
void AppendHexEscapes(std::string& text, std::string_view bytes);

}  // namespace wastefs
