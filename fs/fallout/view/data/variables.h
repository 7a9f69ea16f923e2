#pragma once

#include <functional>
#include <optional>
#include <string>

#include "codec/fallout/data/game.h"
#include "codec/fallout/gam/gam.h"
#include "codec/io/code_page.h"
#include "fs/fallout/names/script_headers.h"
#include "fs/fallout/view/data/source_text.h"

namespace wastefs::fallout::data {

// A GAM, with what tells the scripts' names for its variables.
struct VariablesFile {
  SourceText& source;
  std::string map;  // Without an extension; empty for the globals.
  ScriptHeaders& headers;
  const CodePage& code_page;
};

// The initial values under the scripts' names, as in a save, and the unlisted `append`.
void ListVariables(tree::Listing& listing, const VariablesFile& file);

// A line for each index, with the scripts' name and the GAM's where that differs. `diff` matches
// values by index, and sees a renamed or moved line through this.
void AddVariableNames(tree::Listing& listing, std::string_view name,
                      std::function<std::optional<VariablesFile>()> open);

// Throws if `edited` shifts a variable of `source` or has a new error.
void RequireSafeGam(const SourceText& source, std::string_view edited, GamScope scope,
                    std::optional<Game> game);

}  // namespace wastefs::fallout::data
