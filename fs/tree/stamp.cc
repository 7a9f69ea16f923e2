#include "fs/tree/stamp.h"

#include <fmt/format.h>

namespace wastefs::tree {
namespace {

constexpr std::string_view kStampLetters = "bcdfghjkmnpqrstv";
constexpr std::size_t kStampLength = 16;

}  // namespace

std::string StampCode(std::uint64_t digest) {
  std::string code;
  for (std::size_t i = kStampLength; i-- > 0;) code += kStampLetters[digest >> 4 * i & 0xF];
  return code;
}

std::uint64_t ParseStampCode(std::string_view code) {
  if (code.size() < kStampLength) return 0;
  std::uint64_t digest = 0;
  for (const char letter : code.substr(0, kStampLength)) {
    const std::size_t digit = kStampLetters.find(letter);
    if (digit == std::string_view::npos) return 0;
    digest = digest << 4 | digit;
  }
  return digest;
}

std::string StampLine(std::uint64_t digest) {
  return fmt::format("{} {}\n", kStampMark, digest == 0 ? "below" : StampCode(digest));
}

}  // namespace wastefs::tree
