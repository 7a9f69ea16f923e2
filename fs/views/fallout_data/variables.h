#pragma once

#include <optional>

#include "codec/fallout/gam/gam.h"
#include "codec/fallout/lists/game.h"
#include "codec/io/code_page.h"
#include "fs/views/fallout_data/source_text.h"

namespace wastefs::views::data {

// The initial values in a GAM, and its unlisted `append`.
void ListVariables(tree::Listing& listing, SourceText& source, fallout::GamScope scope,
                   const CodePage& code_page);

// Throws if `edited` shifts a variable of `source` or has a new error.
void RequireSafeGam(const SourceText& source, std::string_view edited, fallout::GamScope scope,
                    std::optional<fallout::Game> game);

}  // namespace wastefs::views::data
