#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "codec/fallout/ini/scan.h"

namespace wastefs::fallout {

// vault13.gam, or the GAM of a map. Each has its own header.
enum class GamScope : std::uint8_t { kGame, kMap };

// `map` is a map's name, or empty for the globals.
inline GamScope ScopeOfMap(std::string_view map) {
  return map.empty() ? GamScope::kGame : GamScope::kMap;
}

std::string_view GamHeader(GamScope scope);

// One variable, as the engine counts them.
struct GamSlot {
  std::string_view name{};  // Empty for a stray slot.
  Number initial{};         // 0 where the line has no number.
  bool has_equals = false;
  Piece piece{};

  // Not meant as a variable: an indented comment, a title, blanks, the end of an overlong line.
  bool IsStray() const { return name.empty(); }
  // The 12 of "// (12) ...".
  std::optional<std::int64_t> NumberInComment() const;
};

// It holds views of the text.
struct Gam {
  static constexpr std::size_t kMaxLineSize = 257;

  std::size_t header_line = 0;  // 0 if there is no header, and so no variable.
  std::vector<GamSlot> slots{};

  // The file's name for each slot. Scripts are compiled with numbers that leave stray slots out, so
  // the n-th real name labels slot n, unless its comment gives the index that it really has.
  std::vector<std::string_view> Labels() const;
};

// Any text is accepted, as in the engine.
Gam ParseGam(std::string_view text, GamScope scope);

}  // namespace wastefs::fallout
