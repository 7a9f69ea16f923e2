#include "codec/io/text.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "codec/io/bytes.h"

namespace wastefs {
namespace {

char LowerLetter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c; }
char UpperLetter(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - ('a' - 'A')) : c; }
bool IsDigit(char c) { return c >= '0' && c <= '9'; }

void AppendLower(std::string& text, const Character& character) {
  utf8proc_uint8_t bytes[4];
  const utf8proc_int32_t lower = utf8proc_tolower(static_cast<utf8proc_int32_t>(character.code));
  text.append(bytes, bytes + utf8proc_encode_char(lower, bytes));
}

// Marks count, since some scripts write their vowels so.
bool IsAlphanumeric(const Character& character) {
  const utf8proc_category_t kind = utf8proc_category(static_cast<utf8proc_int32_t>(character.code));
  return character.is_valid && kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_NL;
}

}  // namespace

std::string_view Trim(std::string_view text) {
  const auto is_blank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> Split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string AsciiLower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = LowerLetter(c);
  return lower;
}

std::string AsciiUpper(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = UpperLetter(c);
  return upper;
}

bool EqualsIgnoringCase(std::string_view left, std::string_view right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char a, char b) { return LowerLetter(a) == LowerLetter(b); });
}

bool StartsWithIgnoringCase(std::string_view text, std::string_view prefix) {
  return EqualsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

bool EndsWithIgnoringCase(std::string_view text, std::string_view suffix) {
  return text.size() >= suffix.size() &&
         EqualsIgnoringCase(text.substr(text.size() - suffix.size()), suffix);
}

bool IsAllDigits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), IsDigit);
}

bool IsAscii(std::string_view text) {
  std::uint64_t bits = 0;
  for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    bits |= word;
  }
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  return (bits & 0x8080808080808080) == 0;
}

std::optional<std::int64_t> ParseDecimal(std::string_view text) {
  std::int64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

std::string FoldCase(std::string_view utf8) {
  if (IsAscii(utf8)) return AsciiLower(utf8);
  const std::string composed = Composed(utf8);
  utf8 = composed;
  std::string folded;
  while (!utf8.empty()) {
    const Character character = TakeCharacter(utf8);
    if (character.is_valid) {
      AppendLower(folded, character);
    } else {
      folded += character.bytes;
    }
  }
  return folded;
}

std::string Slug(std::string_view utf8) {
  const std::string composed = Composed(utf8);
  utf8 = composed;
  std::string slug;
  bool in_gap = false;
  while (!utf8.empty()) {
    // A search of a game's messages comes here for millions of plain letters.
    if (const char c = LowerLetter(utf8.front()); c >= 'a' && c <= 'z' && !in_gap) {
      slug += c;
      utf8.remove_prefix(1);
      continue;
    }
    const Character character = TakeCharacter(utf8);
    if (character.code == U'\'' || character.code == U'\u2019') continue;
    const bool is_kept = IsAlphanumeric(character);
    if (is_kept && in_gap && !slug.empty()) slug += '_';
    if (is_kept) AppendLower(slug, character);
    in_gap = !is_kept;
  }
  return slug;
}

std::string Printable(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  std::string line(text.begin(), std::ranges::find_if_not(text, is_plain));
  for (text.remove_prefix(line.size()); !text.empty();) {
    const Character character = TakeCharacter(text);
    if (character.IsPrintable()) {
      line += character.bytes;
    } else {
      AppendHexEscapes(line, character.bytes);
    }
  }
  return line;
}

std::string Quoted(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return "'" + Printable(text.substr(0, kLongest)) + (text.size() > kLongest ? "...'" : "'");
}

bool Character::IsPrintable() const {
  const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool breaks_or_reorders =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool is_byte_order_mark = code == 0xFEFF;
  return is_valid && !is_control && !breaks_or_reorders && !is_byte_order_mark;
}

Character TakeCharacter(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(AsBytes(text).data(), std::ssize(text), &code);
  const bool is_valid = size > 0;
  const std::string_view bytes = text.substr(0, is_valid ? static_cast<std::size_t>(size) : 1);
  text.remove_prefix(bytes.size());
  return {is_valid ? static_cast<char32_t>(code) : AsBytes(bytes)[0], bytes, is_valid};
}

std::string_view WithoutByteOrderMark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::string PlainLines(std::string_view text) {
  std::string lines(WithoutByteOrderMark(text));
  if (lines.find('\n') == std::string::npos) std::ranges::replace(lines, '\r', '\n');
  return lines;
}

std::string Composed(std::string_view text) {
  if (IsAscii(text)) return std::string(text);
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(AsBytes(text).data(), std::ssize(text), &bytes, UTF8PROC_COMPOSE);
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

void AppendHexEscapes(std::string& text, std::string_view bytes) {
  for (const char byte : bytes) text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
}

}  // namespace wastefs
