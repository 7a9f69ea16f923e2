#pragma once

#include <optional>
#include <string_view>

#include "fs/tree/place.h"
#include "fs/tree/value_text.h"

// The unlisted files that stand beside an entry: NAME.about, and for a script's variable
// NAME.bits/.
namespace wastefs::tree {

// NAME, or nothing for a name that has neither ending.
std::optional<std::string_view> StemOfSideFile(std::string_view name);

// `name` is the side file's, and `subject` is what its stem leads to.
std::optional<Place> OpenSideFile(const Place& subject, std::string_view name,
                                  const ValueText& text);

}  // namespace wastefs::tree
