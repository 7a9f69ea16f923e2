#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wastefs::tree {

// The few names that someone who typed `typed` may have meant, as "did you mean a, b or c?". May be
// empty.
std::string DidYouMean(std::string_view typed, const std::vector<std::string>& names);

}  // namespace wastefs::tree
