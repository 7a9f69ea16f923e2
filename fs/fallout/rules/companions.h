#pragma once

#include <cstdint>
#include <string>

#include "fs/fallout/slot/slot.h"

// A member of the party is an object on the current map whose id SAVE.DAT lists. It keeps that id
// when it is left behind.
namespace wastefs::fallout {

constexpr std::int32_t CritterPidOfMember(std::int32_t id) {
  const std::int64_t number = std::int64_t{id} - kPlayerId;
  return kPlayerPid | static_cast<std::int32_t>(number & 0xFFFFFF);
}

// For a message: its name, or else its id.
std::string NameOfMember(Slot& slot, std::int32_t id);

// Null if it is not there.
Object* FindMember(MapFile& map, std::int32_t id);

// Moves it to the player's hex from `from`, with all that it carries and its scripts.
void BringFrom(Slot& slot, const std::shared_ptr<StoredMap>& from, Object& member);

// The same from whichever map it is alive on, if any.
bool BringToPlayer(Slot& slot, std::int32_t id);

}  // namespace wastefs::fallout
