#pragma once

#include <optional>
#include <string_view>

#include "codec/fallout/data/game.h"
#include "codec/fallout/gam/gam.h"
#include "codec/fallout/ini/findings.h"

namespace wastefs::fallout {

void CheckGam(const Notes& notes, std::string_view text, GamScope scope, std::optional<Game> game);

// For a loose file of Fallout 1, whose Community Edition keeps each CR on Linux and macOS.
void CheckEmptyLinesOnUnix(const Notes& notes, std::string_view text);

// Throws kInvalid, naming the first variable, if `after` moves or drops one of `before` or gains a
// stray slot. Variables may be renamed in place and added at the end.
void RequireStableIndexes(const Gam& before, const Gam& after);

}  // namespace wastefs::fallout
