#pragma once

#include <string>

#include "tests/builders/wasteland_game.h"

namespace wastefs::testing {

void WriteWastelandGame(const std::string& folder, const WastelandSpec& spec = {});

// SAVEGAME/SLOT01, the same playthrough a little later as SAVEGAME/SLOT02, and WASTELAND.
void WriteSamples(const std::string& folder);

}  // namespace wastefs::testing
