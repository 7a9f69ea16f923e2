#pragma once

#include <cstdint>

namespace wastefs::fallout {

enum class Game : std::uint8_t { kFallout1 = 1, kFallout2 = 2 };

}  // namespace wastefs::fallout
