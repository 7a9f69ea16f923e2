#pragma once

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

// A character as the game shows it, as opposed to what a save stores.
namespace wastefs::fallout {

inline constexpr std::string_view kEffectiveName = "effective";

// That directory, with each stat and skill. The record in `who` must last as long as the listing.
void AddEffective(Listing& listing, Slot& slot, const StatsOwner& who);

// `character`. A companion's record or object is empty if the slot does not hold it.
void AddPlayersPage(Listing& listing, Slot& slot);
void AddCompanionsPage(Listing& listing, Slot& slot, const StatsOwner& who, ByteView perks);

}  // namespace wastefs::fallout
