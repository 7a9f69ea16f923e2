#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "codec/io/bytes.h"

namespace wastefs::fallout {

// The packets of ai.txt that a player can change, by their number. Only these are saved, and each
// is given as SAVE.DAT would hold it at the start of a game.
std::map<std::int32_t, Bytes> ParseCustomAiPackets(std::string_view text);

}  // namespace wastefs::fallout
