#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "codec/fallout/ini/scan.h"

namespace wastefs::fallout {

// vault13.gam, or the GAM of a map. Each has its own header.
enum class GamScope : std::uint8_t { kGame, kMap };

std::string_view GamHeader(GamScope scope);

// One variable, as the engine counts them.
struct GamSlot {
  std::string_view name{};  // Empty for a stray slot.
  Number initial{};         // 0 where the line has no number.
  bool has_equals = false;
  Piece piece{};

  // Not meant as a variable: an indented comment, a title, blanks, the end of an overlong line.
  bool IsStray() const { return name.empty(); }
};

// It holds views of the text.
struct Gam {
  static constexpr std::size_t kMaxLineSize = 257;

  std::size_t header_line = 0;  // 0 if there is no header, and so no variable.
  std::vector<GamSlot> slots{};

  // The name of each slot. Scripts are compiled with numbers that leave stray slots out, so the
  // n-th real name labels slot n, and as many slots at the end have no name.
  std::vector<std::string_view> Labels() const;
};

// Any text is accepted, as in the engine.
Gam ParseGam(std::string_view text, GamScope scope);

}  // namespace wastefs::fallout
