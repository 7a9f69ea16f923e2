#pragma once

#include <string_view>

#include "codec/fallout/data/game.h"
#include "codec/fallout/world/surroundings.h"

// Checks of the smaller files that refer to globals, pids and messages.
namespace wastefs::fallout::world {

using TextCheck = void(const Notes& notes, std::string_view text, const Surroundings& around);

TextCheck CheckPartyFile;
TextCheck CheckQuestsFile;
TextCheck CheckHolodisksFile;
TextCheck CheckKarmaFile;
TextCheck CheckReputationFile;

void CheckScriptList(const Notes& notes, std::string_view text, Game game);

}  // namespace wastefs::fallout::world
