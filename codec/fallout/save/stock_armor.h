#pragma once

#include <cstdint>
#include <optional>

#include "codec/fallout/data/game.h"
#include "codec/fallout/data/prototype.h"

namespace wastefs::fallout {

// What a suit of the unmodified game adds, for those whose wearers' stats were seen in real saves.
// It gives no art.
std::optional<ArmorValues> StockArmor(Game game, std::int32_t pid);

}  // namespace wastefs::fallout
