#pragma once

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

// The small sections of SAVE.DAT.
namespace wastefs::fallout {

void ListCombat(Listing& listing, Slot& slot);
void ListPreferences(Listing& listing, Slot& slot);
void ListInterface(Listing& listing, Slot& slot);
void ListMovies(Listing& listing, Slot& slot);

}  // namespace wastefs::fallout
