#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// How the engine takes text apart. Every result is a view of the text that was given.
namespace wastefs::fallout {

// What one read into a fixed buffer gives: a line, or a part of one that is too long.
struct Piece {
  std::string_view text{};    // Without the line end.
  std::size_t line = 0;       // From 1.
  bool is_remainder = false;  // It goes on where the piece before it was cut.
  bool is_cut = false;
};

class PieceReader {
 public:
  PieceReader(std::string_view text, std::size_t max_size) : rest_(text), max_size_(max_size) {}

  std::optional<Piece> Next();

 private:
  std::string_view rest_;
  std::string_view rest_of_line_;
  std::size_t max_size_;
  std::size_t line_ = 0;
};

// Up to the first `stop`, or all of it.
inline std::string_view Before(std::string_view text, char stop) {
  return text.substr(0, text.find(stop));
}

// The letters, digits and underscores that `text` begins with.
std::string_view LeadingIdentifier(std::string_view text);
bool IsIdentifier(std::string_view text);

bool IsUtf16(std::string_view text);

// A number as atoi() reads it: after any blanks, and up to the first byte that is no digit.
struct Number {
  std::int32_t value = 0;
  std::string_view text{};  // The sign and digits; empty, at their place, if there are none.
  bool overflows = false;
};

Number LeadingNumber(std::string_view text);

// As strtol() with base 0 reads it: 010 is eight and 0x10 is sixteen.
Number LeadingNumberInAnyBase(std::string_view text);

}  // namespace wastefs::fallout
