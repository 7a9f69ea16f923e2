#pragma once

#include <cstddef>

#include "codec/fallout/save/save_layout.h"

namespace wastefs::fallout {

// How many values the game itself would not have written, if `file` has this layout.
std::size_t CountOddities(ByteView file, const BodyLayout& layout);

}  // namespace wastefs::fallout
