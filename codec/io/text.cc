#include "codec/io/text.h"

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cstring>
#include <cwctype>

#include "codec/io/utf8.h"

namespace wastefs {
namespace {

char LowerLetter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c; }
char UpperLetter(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - ('a' - 'A')) : c; }
bool IsDigit(char c) { return c >= '0' && c <= '9'; }

// Names must not depend on the user's locale. Loading this one takes time, so ASCII does without.
locale_t UnicodeLocale() {
  static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return locale;
}

char32_t LowerCharacter(char32_t code) {
  if (code < 0x80) return static_cast<char32_t>(LowerLetter(static_cast<char>(code)));
  return UnicodeLocale() != nullptr ? towlower_l(code, UnicodeLocale()) : code;
}

bool IsAlphanumeric(char32_t lower) {
  if (lower < 0x80) return (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9');
  return UnicodeLocale() == nullptr || iswalnum_l(lower, UnicodeLocale()) != 0;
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
      AppendCharacter(folded, LowerCharacter(character.code));
    } else {
      folded += character.bytes;
    }
  }
  return folded;
}

std::string Slug(std::string_view utf8) {
  const std::string composed = IsAscii(utf8) ? "" : Composed(utf8);
  if (!composed.empty()) utf8 = composed;
  std::string slug;
  bool in_gap = false;
  while (!utf8.empty()) {
    const Character character = TakeCharacter(utf8);
    if (character.code == U'\'' || character.code == U'\u2019') continue;
    const char32_t lower = LowerCharacter(character.code);
    const bool is_kept = character.IsPrintable() && IsAlphanumeric(lower);
    if (is_kept && in_gap && !slug.empty()) slug += '_';
    if (is_kept) AppendCharacter(slug, lower);
    in_gap = !is_kept;
  }
  return slug;
}

std::string Printable(std::string_view text) {
  std::string line;
  while (!text.empty()) {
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

}  // namespace wastefs
