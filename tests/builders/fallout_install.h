#pragma once

#include <cstddef>
#include <string>

#include "tests/builders/fallout_archive.h"
#include "tests/builders/fallout_slot.h"

namespace wastefs::testing {

// The data of a made-up mod that a slot fits: globals MOD_GLOBAL_n, variables MAP_VAR_n, scripts
// script_n with n % 7 locals, and towns, items and critters called "Mod Town n" and so on.
GameFileMap ModDataFor(const SlotSpec& slot);

// A prototype of an item, with `words` from offset 57.
std::string BuildItemPrototype(std::int32_t pid, std::int32_t subtype, const Words& words);

// Data with as many maps, prototypes, messages and scripts as Fallout 2 has, and with art and
// sounds to make up `members` files of about `bytes` in all.
GameFileMap LargeGameData(std::size_t members, std::size_t bytes);

// Makes the folders too, and throws on failure.
void WriteGameFiles(const std::string& folder, const GameFileMap& files);

// An install whose master.dat holds ModDataFor(slot), and art to make up `members` files. Returns
// the folder of the slot, which it writes as data/SAVEGAME/SLOT01.
std::string WriteInstall(const std::string& folder, const SlotSpec& slot, std::size_t members = 0);

}  // namespace wastefs::testing
