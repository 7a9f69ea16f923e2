#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "fs/tree/baseline.h"
#include "fs/tree/lines.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {

// The values at or below a place as nested objects, from the root down. As in a sheet, a read-only
// value has a "#" in front. With `baselines`, the last key is a stamp.
void PrintJson(Tree& tree, const Place& place, Baselines* baselines, const Sink& sink);

bool LooksLikeJson(std::string_view text);

// What PrintJson prints, or any part of it. A key may also be a whole path.
// `text` must outlive the result.
Lines ParseJson(std::string_view text);
std::optional<Stamp> FindJsonStamp(std::string_view text);

// Text that is not printable gets the \xNN of a value first.
std::string JsonString(std::string_view text);
std::string JsonValue(const Printed& value);

}  // namespace wastefs::tree
