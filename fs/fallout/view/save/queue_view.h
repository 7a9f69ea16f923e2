#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

void ListQueue(Listing& listing, Slot& slot);

// Events of one type whose owner or script is gone.
struct StaleEvents {
  std::string missing{};  // Such as "object 999".
  std::vector<std::size_t> positions{};
};

// By their name in queue/stale/, which stays the same when other events come and go.
std::map<std::string, StaleEvents> FindStaleEvents(Slot& slot, MapFile& current_map);

}  // namespace wastefs::fallout
