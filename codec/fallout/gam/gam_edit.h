#pragma once

#include <string_view>

#include "codec/fallout/gam/gam.h"
#include "codec/fallout/ini/text_edit.h"

namespace wastefs::fallout {

// Adds "NAME" or "NAME := VALUE" as the last variable, laid out like the one before it. `gam` is
// the reading of `file`. Throws kInvalid or kExists.
void AppendVariable(TextEdit& file, const Gam& gam, std::string_view request);

}  // namespace wastefs::fallout
