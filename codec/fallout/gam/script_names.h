#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "codec/fallout/gam/gam.h"
#include "codec/fallout/gam/script_header.h"

namespace wastefs::fallout {

// What the scripts call each slot of a GAM, or empty. The engine never reads a GAM's names, and
// scripts are compiled from a header that need not agree with them. So `header` wins, and for the
// rest the GAM's names are corrected where they repeat a known mistake. `map` is empty for the
// globals. The names are views of the GAM's text, of `header` or of constants.
std::vector<std::string_view> ScriptNames(const Gam& gam, std::string_view map,
                                          std::span<const DefinedNumber> header);

// The same for names that are taken to be right unless `header` says otherwise.
void FollowHeader(std::vector<std::string_view>& names, GamScope scope,
                  std::span<const DefinedNumber> header);

}  // namespace wastefs::fallout
