#pragma once

#include <cstddef>

#include "tests/builders/fallout_archive.h"
#include "tests/builders/fallout_slot.h"

namespace wastefs::testing {

// The Fallout 2 sample after trouble in Klamath: the quest of the still has failed, and Maida holds
// a grudge.
SlotSpec StuckFallout2Slot();

// The scripts and texts of that quest, as a mod's folder. The numbers are the game's, and the words
// are made up.
GameFileMap StuckQuestData();

// Scripts named script_n, of about the real ones' size and mix of instructions. Each uses global 0,
// and one in fifty uses global 198.
GameFileMap ManyScripts(std::size_t count);

}  // namespace wastefs::testing
