#pragma once

#include <cstddef>
#include <vector>

#include "codec/wasteland/action_record.h"
#include "codec/wasteland/map.h"

namespace wastefs::wasteland {

struct Action {
  std::size_t number = 0;
  std::size_t offset = 0;  // In the map's body.
  ActionRecord record{};
};

struct ActionTable {
  ActionClass action_class{};
  std::vector<Action> actions{};  // Without the empty slots.
};

// By class. The stale offsets of classes that the map does not use give no table.
std::vector<ActionTable> ReadActionTables(Map& map);

// Those that squares have, and whose table is absent or cannot be read.
std::vector<ActionClass> ClassesLackingTable(Map& map);

}  // namespace wastefs::wasteland
