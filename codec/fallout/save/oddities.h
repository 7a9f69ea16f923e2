#pragma once

#include "codec/fallout/map/readings.h"
#include "codec/fallout/save/save_layout.h"

namespace wastefs::fallout {

// One reading of `file` with this layout, and how many of its values the game would not have
// written. None if it plainly takes a fight for AI packets.
Readings JudgeLayout(ByteView file, const BodyLayout& layout);

}  // namespace wastefs::fallout
