#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "fs/tree/node.h"
#include "fs/tree/place.h"
#include "fs/tree/value_text.h"

namespace wastefs::tree {

inline constexpr std::size_t kExplanationWidth = 100;

// What a file is, what it takes, what an edit of it also changes, and all that its view adds.
std::string Explain(const Place& place, const ValueText& text, Notation notation);

// One paragraph of an explanation: "Label:  text", in as many lines as it needs.
std::string Paragraph(std::string_view label, std::string_view text);

}  // namespace wastefs::tree
