#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "fs/tree/node.h"

namespace wastefs::tree {

// An entry in two listings, or in one of them.
struct Match {
  std::optional<std::size_t> before{};
  std::optional<std::size_t> after{};
};

// Pairs entries by what they are, not by where they stand. The removed ones come first, then the
// others in their new order.
std::vector<Match> MatchEntries(const Listing& before, const Listing& after);

}  // namespace wastefs::tree
