#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wastefs {

// Without blanks, tabs and line ends at either end.
std::string_view Trim(std::string_view text);

// The pieces between separators; empty text has one empty piece.
std::vector<std::string_view> Split(std::string_view text, char separator);

// ASCII only, as the engines compare names.
std::string AsciiLower(std::string_view text);
std::string AsciiUpper(std::string_view text);
bool EqualsIgnoringCase(std::string_view left, std::string_view right);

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

}  // namespace wastefs
