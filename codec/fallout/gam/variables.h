#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/gam/gam.h"
#include "codec/fallout/gam/script_header.h"
#include "codec/fallout/ini/text_edit.h"

namespace wastefs::fallout {

// The slots of a GAM, with what the scripts call each. The engine never reads a GAM's names, and
// scripts are compiled from a header that need not agree with them. So the header wins, and for the
// rest the GAM's names are corrected where they repeat a known mistake.
struct GamVariables {
  // The map is empty for the globals. The text and the macros must outlive this.
  GamVariables(std::string_view text, std::string_view map_name,
               std::span<const DefinedNumber> macros);

  std::string map;
  Gam gam;
  std::span<const DefinedNumber> header;
  std::vector<std::string_view> names;  // One for each slot; empty if the scripts have none for it.
};

// Adds "NAME" or "NAME := VALUE" as the last variable of `file`, laid out like the one before it.
// Throws kInvalid or kExists.
void AppendVariable(TextEdit& file, const GamVariables& variables, std::string_view request);

// Takes "OLD NEW" or "OLD=NEW", where OLD is a name or an index, and changes that name on its line.
// Throws kInvalid, kNotFound or kExists.
void RenameVariable(TextEdit& file, const GamVariables& variables, std::string_view request);

// Renames each of `names` for which `header` says otherwise.
void FollowHeader(std::vector<std::string_view>& names, GamScope scope,
                  std::span<const DefinedNumber> header);

}  // namespace wastefs::fallout
