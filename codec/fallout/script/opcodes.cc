#include "codec/fallout/script/opcodes.h"

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

namespace wastefs::fallout {
namespace {

constexpr std::size_t kFirstOpcode = 0x8000;

// A cell for each opcode: the number of arguments, and "r" if there is a result. The language's own
// instructions end at 0x04B, its library at 0x0A0 and Fallout 2's at 0x155. The rest are sfall's.
constexpr std::size_t kEffectCellSize = 3;
constexpr std::string_view kStackEffects =
    "0- .. 0- 0- .. .. 2- 2- 1- 1- 1- 1- .. .. 0- 0- "   // 0x000
    "0- 1- 1r 2- 1r 2- 1- 2- .. 0- 1- .. .. .. 0- .. "   // 0x010
    ".. .. .. .. .. .. .. 2- 1r 0- 0- 0- 0- 1r .. .. "   // 0x020
    ".. 2- 1r 2r 2r 2r 2r 2r 2r 2r 2r 2r 2r 2r 2r 2r "   // 0x030
    "2r 2r 2r 1r 1r 1r 1r 1- 1- 0- 0- 0- 0- 0- 0- 1- "   // 0x040
    "1- 1- 2- 2- 2- 5- 5- 2- 6- 6- 1- 3- 3- 0- 0r 1- "   // 0x050
    "1- 1- 5- 1- 1- 5- 5- 0- 3- 7- 1- 1- 5- 1- 1- 1- "   // 0x060
    "1- 2- 1- 6- 3- 1- 1- 3- 3- 0- 1- 1- 5- .. .. .. "   // 0x070
    "2- 5- 3- 1- 2- 1r 5- 2- 2- 4- 5- 3- 1- 0- 0- 3- "   // 0x080
    "1- 0- 2- 2- 1- 1- 2- 1- 2r 1- 1- 1- 1- 1- 1- 2r "   // 0x090
    "3r 1- 1- 1- 1r 2r 1r 3r 4- 4- 2r 2r 3r 3r 3r 1r "   // 0x0A0
    "1r 1r 3- 3r 2r 2r 3r 4r 1- 0- 2r 3r 0r 0r 0r 0r "   // 0x0B0
    "0r 1r 2- 1r 2- 1r 2- 0r 1r 1r 2r 3r 1- 1- 3- 5r "   // 0x0C0
    "8- 0- 2r 2r 1r 3r 1- 1- 2- 2- 2- 1- 2r 8- 5- 0- "   // 0x0D0
    "1- 4r 2- 2- 2- 3- 5- 1r 2r 1- 0r 0r 1r 2- 2- 3- "   // 0x0E0
    "3- 1- 1r 3r 1- 2r 0r 0r 1r 0- 0r 1r 1- 2- 2- 3r "   // 0x0F0
    "1r 0r 4r 4r 2r 2r 2r 3- 0- 3r 3- 2r 3- 2r 2- 3- "   // 0x100
    "3- 3- 3- 3- 3- 1- 3- 3r 0r 0r 3- 0r 0- 0- 2- 4- "   // 0x110
    "3- 5- 2- 1r 1- 1- 2- 2- 0r 1- 0r 0r 0- 1r 1- 1- "   // 0x120
    "1r 1- 1- 0- 0- 0r 1- 1- 1r 2r 2r 3- 3r 3r 1r 1r "   // 0x130
    "1r 4r 3r 2- 2r 2- 0- 2- 0- 1r 1r 1r 2r 1- 1- 0r "   // 0x140
    "1r 1r 2- 0- 1- 1- 1r 1r 1r 1r 2- 2- 1r 1r 3- 3- "   // 0x150
    "2r 2r 1- 0r 0r 0r 1r 1- 1- 1- 1- 0r 1r 3- 3- 6- "   // 0x160
    "0r 1- 2- 0r 0r 1- 1- 2- 2- 2- 2- 2- 2- 2- 2- 2- "   // 0x170
    "2- 2- 2- 2- 2- 2- 2- 2- 2- 2- 2- 1- 1r 2- 0r 1- "   // 0x180
    "1r 1r 2- 0r 0- 3- 3- 3- 1- 1- 1- 1- 0r 2- 1r 1r "   // 0x190
    "1- 1- 1- 0r 1- 1- 0r 0r 1- 1- 1- 1- 1r 0r 1- 0r "   // 0x1A0
    "1- 2r 3- 0r 2- 2- 1- 2- 2- 2- 2- 4- 4- 4- 1- 0- "   // 0x1B0
    "0- 1r 1r 1- 0- 3- 2- 2- 1- 3- 2- 1- 0- 1- 1- 2- "   // 0x1C0
    "2- 2- 1- 2- 3- 4- 5- 1r 2r 3r 4r 5r 1- 1- 1r 1r "   // 0x1D0
    "2- 5- 4r 4- 0r 1- 1- 0r 1- 0r 0r 1r 1r 1r 1r 1r "   // 0x1E0
    "1r 2r 1- 1- 2- 1r 0r 2r 2r 1r 2- 2- 2- 2- 2- 1- "   // 0x1F0
    "1r 1r 2- 2- 2r 3- 1- 1- 2- 1r 1r 1r 1r 1r 1r 1- "   // 0x200
    "0r 0r 0r 1- 1- 1- 2- 1r 2- 1r 2- 2- 0r 0r 0r 0r "   // 0x210
    "0r 0r 0- 0- 1- 1- 0r 0- 0r 2- 1- 2r 1- 2r 3- 2r "   // 0x220
    "1- 1r 2- 2r 1- 2r 1r 1r 1r 2r 1r 0r 0r 2- 1- 1- "   // 0x230
    "1- 1r 3- 2r 1- 0r 1- 1- 1r 1r 1- 0r 0r 1- 3r 1r "   // 0x240
    "2r 1r .. 1r 2- 1r 2r 2r .. .. 1- 3- 1- 3- 3- 3- "   // 0x250
    "3- 3r 2- 2r 1r 1r 1r 1r .. .. .. 2r 0r 2r 3r 3r "   // 0x260
    "2r 1r 3r 4r 1r 2r 1r 2r 3r 4r 5r 6r 7r 2- 1- 2r "   // 0x270
    "8r 9r .. .. .. .. .. .. .. .. .. .. .. .. .. .. ";  // 0x280

constexpr std::array<std::pair<std::size_t, StackEffect>, 6> kFallout1Differences{{
    {0x0B2, {3, true}},
    {0x0CF, {0, false}},
    {0x0E1, {4, false}},
    {0x0E2, {4, false}},
    {0x0E6, {3, false}},
    {0x109, {0, false}},
}};

}  // namespace

bool MayTakeProcedure(Opcode opcode) {
  const std::size_t number = static_cast<std::size_t>(opcode) - kFirstOpcode;
  return number == 0x006 || number == 0x007 || (0x04C <= number && number <= 0x0A0) ||
         number == 0x262 || number >= 0x276;
}

std::optional<StackEffect> EffectOf(Opcode opcode, Game game) {
  const std::size_t number = static_cast<std::size_t>(opcode) - kFirstOpcode;
  if (number >= kStackEffects.size() / kEffectCellSize) return std::nullopt;
  if (game == Game::kFallout1) {
    for (const auto& [other, effect] : kFallout1Differences) {
      if (other == number) return effect;
    }
  }
  const char* cell = &kStackEffects[number * kEffectCellSize];
  if (cell[0] == '.') return std::nullopt;
  return StackEffect{static_cast<std::uint8_t>(cell[0] - '0'), cell[1] == 'r'};
}

}  // namespace wastefs::fallout
