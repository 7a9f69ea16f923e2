#include "codec/fallout/ini/scan.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <limits>

#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

Number ReadNumber(std::string_view text, bool any_base) {
  text = Trim(text);
  const bool negative = text.starts_with('-');
  std::string_view digits = text.substr(negative || text.starts_with('+') ? 1 : 0);
  int base = any_base && digits.starts_with('0') ? 8 : 10;
  if (any_base && StartsWithIgnoringCase(digits, "0x")) {
    base = 16;
    digits.remove_prefix(2);
  }
  std::uint32_t magnitude = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), magnitude, base);
  if (error == std::errc::invalid_argument) return {.text = text.substr(0, 0)};
  const std::uint32_t limit = std::numeric_limits<std::int32_t>::max() + (negative ? 1U : 0U);
  return {.value = static_cast<std::int32_t>(negative ? 0U - magnitude : magnitude),
          .text = {text.data(), end},
          .overflows = error != std::errc{} || magnitude > limit};
}

}  // namespace

std::optional<Piece> PieceReader::Next() {
  const bool is_remainder = !rest_of_line_.empty();
  if (!is_remainder) {
    if (rest_.empty()) return std::nullopt;
    rest_of_line_ = Before(rest_, '\n');
    const bool is_ended = rest_of_line_.size() < rest_.size();
    rest_.remove_prefix(rest_of_line_.size() + (is_ended ? 1 : 0));
    if (is_ended && rest_of_line_.ends_with('\r')) rest_of_line_.remove_suffix(1);
    ++line_;
  }
  const std::string_view text = rest_of_line_.substr(0, max_size_);
  rest_of_line_.remove_prefix(text.size());
  return Piece{text, line_, is_remainder, !rest_of_line_.empty()};
}

std::string_view LeadingIdentifier(std::string_view text) {
  const auto is_part = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  return {text.begin(), std::find_if_not(text.begin(), text.end(), is_part)};
}

bool IsIdentifier(std::string_view text) {
  return !text.empty() && LeadingIdentifier(text) == text;
}

bool IsUtf16(std::string_view text) {
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
         text.substr(0, 2).find('\0') != std::string_view::npos;
}

Number LeadingNumber(std::string_view text) { return ReadNumber(text, false); }

Number LeadingNumberInAnyBase(std::string_view text) { return ReadNumber(text, true); }

}  // namespace wastefs::fallout
