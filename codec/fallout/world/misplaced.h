#pragma once

#include <string_view>
#include <vector>

#include "codec/fallout/world/field_reader.h"

namespace wastefs::fallout::world {

// The clauses in `value` that begin with `key` ("Script:", "Dead", "If") and that the game does not
// read, unlike `read`. Each comes with one of its commas, so that it can be cut out.
std::vector<std::string_view> MisplacedClauses(std::string_view value, std::string_view key,
                                               const Clause& read);

}  // namespace wastefs::fallout::world
