#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wastefs::tree {

// The comment by which a sheet names the reading that it came from. It depends on the lines alone,
// so sheets with the same values are the same text.
struct Stamp {
  // 0 if it is mangled, and atop a long dump, which has a second stamp at its end.
  std::uint64_t digest = 0;
  std::string shown{};  // In JSON, whose paths start at the root: what was dumped.
};

inline constexpr std::string_view kStampMark = "# stamp:";
inline constexpr std::string_view kStampKey = "#stamp";  // In JSON.
// The last line of a stamped sheet, without which one that was cut short would look whole.
inline constexpr std::string_view kEndMark = "# end";

// Always of one length, and in consonants, so that grep and sed find no word or number in it.
std::string StampCode(std::uint64_t digest);
// From the beginning of `code`; 0 if it is none.
std::uint64_t ParseStampCode(std::string_view code);

std::string StampLine(std::uint64_t digest);

}  // namespace wastefs::tree
