#pragma once

#include "fs/views/fallout_save/nodes.h"
#include "fs/views/fallout_save/slot.h"

// The small sections of SAVE.DAT.
namespace wastefs::views::saves {

void ListCombat(Listing& listing, Slot& slot);
void ListPreferences(Listing& listing, Slot& slot);
void ListInterface(Listing& listing, Slot& slot);
void ListMovies(Listing& listing, Slot& slot);

}  // namespace wastefs::views::saves
