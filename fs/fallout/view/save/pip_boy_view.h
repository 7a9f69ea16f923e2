#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "fs/fallout/names/names.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// Adds quests.txt, holodisks.txt, reputation.txt and initial_values.txt to a slot's root. Both
// functions run only when one of these is read.
void AddPipBoyReports(tree::Listing& slot, const std::function<const Names&()>& names,
                      const std::function<std::vector<std::int32_t>()>& globals);

}  // namespace wastefs::fallout
