#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "fs/fallout/names/names.h"
#include "fs/fallout/slot/slot.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// Lets the values at and below a slot or map take a name for a pid, town, map or script and a date
// for a time, and leads those who guess at a path, such as `karma`, to the real one.
void TakeTypedNames(tree::Listing& listing, Slot& slot);
void AnswerGuesses(tree::Listing& listing, Slot& slot);
// The same for one critter, so that a companion's `hp` does not lead to the player's.
void AnswerGuessesAboutCritter(tree::Listing& listing, Slot& slot);

// The same for the fields of a prototype with this pid, and for the world map's encounters.
void TakeNamesInPrototype(tree::Listing& listing, std::int32_t pid,
                          std::function<const Names&()> names);
void TakeNamesInEncounters(tree::Listing& listing, std::function<const Names&()> names);

// The file of the visited map that has this file name or title. Refuses any other text.
std::string VisitedMapNamed(Slot& slot, const std::string& typed);

// The prototype that someone means who names a new object. Throws unless there is just one.
std::int32_t PidToAdd(Slot& slot, ObjectType type, const std::string& typed);

}  // namespace wastefs::fallout
