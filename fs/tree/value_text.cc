#include "fs/tree/value_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::tree {
namespace {

void AppendDigits(std::string& out, std::int64_t number) {
  char digits[32];
  const char* const end = std::to_chars(digits, std::end(digits), number).ptr;
  out.append(digits, static_cast<std::size_t>(end - digits));
}

// Whether the whole text is a number; `error` then says if it overflowed.
template <class Number>
bool ReadsAs(std::string_view text, Number& number, std::errc& error, int base) {
  const auto result = std::from_chars(text.data(), text.data() + text.size(), number, base);
  error = result.ec;
  return error != std::errc::invalid_argument && result.ptr == text.data() + text.size();
}

const Word* WordFor(const Type& type, std::int64_t number) {
  const auto word = std::find_if(type.words.begin(), type.words.end(),
                                 [&](const Word& each) { return each.number == number; });
  return word == type.words.end() ? nullptr : &*word;
}

[[noreturn]] void RefuseNumber(Code code, const Type& type, std::string_view got) {
  std::string expected = type.kind == Kind::kReal ? "a number" : "a whole number";
  if (type.range) expected += fmt::format(" from {} to {}", type.range->min, type.range->max);
  if (!type.words.empty()) {
    expected = (type.range ? expected + " or " : "") + "one of " + WordsText(type);
  }
  Fail(code, "expected {}, got {}", expected, Quoted(got));
}

std::int64_t ParseInteger(const Type& type, std::string_view text) {
  if (const auto named = FindWord(type.words, text)) return *named;
  std::string_view digits = text;
  if (type.takes_percent && digits.ends_with('%'))
    digits = Trim(digits.substr(0, digits.size() - 1));
  const bool is_negative = digits.starts_with('-');
  if (is_negative || digits.starts_with('+')) digits.remove_prefix(1);
  const bool is_hex = digits.starts_with("0x") || digits.starts_with("0X");
  if (is_hex) digits.remove_prefix(2);
  std::uint64_t size = 0;
  std::errc error{};
  if (!ReadsAs(digits, size, error, is_hex ? 16 : 10)) RefuseNumber(Code::kInvalid, type, text);
  const auto number = static_cast<std::int64_t>(is_negative ? 0 - size : size);
  if (error != std::errc{} || (number != 0 && (number < 0) != is_negative)) {
    RefuseNumber(Code::kOutOfRange, type, text);
  }
  // A shell computes in 64 bits: it sets bit 31 as 2^31, and clears that of -1 as -2^31 - 1.
  constexpr std::int64_t kBit32 = std::int64_t{1} << 32;
  const bool is_int32 = type.range && type.range->min == INT32_MIN && type.range->max == INT32_MAX;
  const bool means_bits = is_int32 && (type.holds_bits || (is_hex && !is_negative));
  return means_bits && -kBit32 <= number && number < kBit32 ? static_cast<std::int32_t>(number)
                                                            : number;
}

// For a float, from_chars and to_chars need the maths library, which slows every command's start.
float ParseReal(const Type& type, std::string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  const float number = std::strtof(terminated.c_str(), &end);
  if (text.empty() || end != terminated.c_str() + text.size())
    RefuseNumber(Code::kInvalid, type, text);
  const bool has_overflowed = std::isinf(number) && text.find_first_of("iI") == text.npos;
  const bool has_vanished =
      number == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
  if (has_overflowed || has_vanished) RefuseNumber(Code::kOutOfRange, type, text);
  return number;
}

void AppendCells(std::string& out, const Type& type, std::string_view cells) {
  constexpr std::string_view kHex = "0123456789abcdef";
  const bool is_wide = !type.range || type.range->max > 0xF;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto cell = static_cast<unsigned char>(cells[i]);
    if (i != 0) out += ' ';
    if (is_wide || cell > 0xF) out += kHex[cell >> 4];
    out += kHex[cell & 0xFU];
  }
}

std::string ParseCells(std::string_view text) {
  std::string cells;
  while (!(text = Trim(text)).empty()) {
    const std::string_view typed = text.substr(0, text.find_first_of(" \t"));
    text.remove_prefix(typed.size());
    unsigned char cell = 0;
    std::errc error{};
    const bool is_hex = ReadsAs(typed.substr(typed.starts_with("0x") ? 2 : 0), cell, error, 16);
    if (!is_hex || error != std::errc{}) {
      Fail(is_hex ? Code::kOutOfRange : Code::kInvalid,
           "cell {}: expected hex from 00 to ff, got {}", cells.size() + 1, Quoted(typed));
    }
    cells += static_cast<char>(cell);
  }
  return cells;
}

void RequireAllowedBytes(const Type& type, const std::string& bytes) {
  if (!type.range) return;
  const Range range = *type.range;
  if (type.kind != Kind::kCells) {
    if (range.Contains(std::ssize(bytes))) return;
    Fail(Code::kOutOfRange, "the text takes {} bytes, and must take {} to {}", bytes.size(),
         range.min, range.max);
  }
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const auto cell = static_cast<unsigned char>(bytes[i]);
    if (range.Contains(cell)) continue;
    Fail(Code::kOutOfRange, "cell {}: expected hex from {:x} to {:x}, got {:x}", i + 1, range.min,
         range.max, cell);
  }
}

}  // namespace

std::string EntrySummary(const EntryValues& values) {
  std::string summary;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i == kMostValuesOfEntry) return summary + ", ...";
    summary += (i == 0 ? "" : ", ") + values[i].first + " = " + values[i].second.text;
  }
  return summary;
}

const CodePage& ValueText::CodePageOf(const Type& type) const {
  return type.kind == Kind::kAsciiText ? ascii_ : code_page_;
}

bool ValueText::Append(std::string& out, const Type& type, const Datum& datum) const {
  if (const auto* number = std::get_if<std::int64_t>(&datum)) {
    const Word* const word = WordFor(type, *number);
    if (word != nullptr) {
      out += word->text;
    } else {
      AppendDigits(out, *number);
    }
    return word == nullptr;
  }
  if (const auto* real = std::get_if<float>(&datum)) {
    out += fmt::format("{}", *real);
    return std::isfinite(*real);
  }
  if (type.kind == Kind::kCells) {
    AppendCells(out, type, std::get<std::string>(datum));
  } else {
    out += CodePageOf(type).Escape(std::get<std::string>(datum));
  }
  return false;
}

Printed ValueText::Print(const Type& type, const Datum& datum) const {
  Printed printed;
  printed.is_number = Append(printed.text, type, datum);
  return printed;
}

Datum ValueText::Parse(const Type& type, std::string_view text) const {
  text = Trim(TypedText(text));
  if (text.find_first_of("\r\n") != std::string_view::npos) {
    Fail(Code::kInvalid, "a value is one line, and this has several: {}", Quoted(text));
  }
  if (type.kind == Kind::kInteger) return ParseInteger(type, text);
  if (type.kind == Kind::kReal) return ParseReal(type, text);
  if (type.kind == Kind::kCells) return ParseCells(text);
  return CodePageOf(type).Unescape(text);
}

void ValueText::CheckBeginning(const Value& value, std::string_view text) const {
  const Type& type = value.type;
  if (type.kind != Kind::kInteger || kByteOrderMark.starts_with(text)) return;
  const std::string typed = AsciiLower(Trim(TypedText(text)));
  const auto begins = [&](std::string_view whole) { return StartsWithIgnoringCase(whole, typed); };
  if (begins("+0x") || begins("-0x") || begins("0x") || begins(Print(value).text)) return;
  if (std::any_of(type.words.begin(), type.words.end(),
                  [&](const Word& word) { return begins(word.text); })) {
    return;
  }
  // More digits can only move a number away from zero.
  const std::int64_t number = ParseInteger(type, typed);
  const auto can_reach = [&](std::int64_t end) {
    return number == 0 || (number < 0 ? end <= number : end >= number);
  };
  if (type.range && (can_reach(type.range->min) || can_reach(type.range->max))) return;
  if (std::none_of(type.words.begin(), type.words.end(),
                   [&](const Word& word) { return can_reach(word.number); })) {
    RefuseNumber(Code::kOutOfRange, type, typed);
  }
}

void RequireAllowed(const Type& type, const Datum& datum) {
  if (const auto* number = std::get_if<std::int64_t>(&datum)) {
    const bool is_in_range = type.range ? type.range->Contains(*number) : type.words.empty();
    if (is_in_range || WordFor(type, *number) != nullptr) return;
    RefuseNumber(Code::kOutOfRange, type, std::to_string(*number));
  } else if (const auto* real = std::get_if<float>(&datum)) {
    const bool is_in_range = !type.range || (static_cast<float>(type.range->min) <= *real &&
                                             *real <= static_cast<float>(type.range->max));
    if (!std::isfinite(*real) || !is_in_range)
      RefuseNumber(Code::kOutOfRange, type, fmt::format("{}", *real));
  } else {
    RequireAllowedBytes(type, std::get<std::string>(datum));
  }
}

std::string_view TypedText(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
      text.substr(0, 2).find('\0') != std::string_view::npos) {
    Fail(Code::kInvalid, "the text is UTF-16 or binary; save it as UTF-8");
  }
  return WithoutByteOrderMark(text);
}

std::string WordsText(const Type& type) {
  std::string text;
  for (const Word& word : type.words) text.append(text.empty() ? "" : ", ").append(word.text);
  return text;
}

}  // namespace wastefs::tree
