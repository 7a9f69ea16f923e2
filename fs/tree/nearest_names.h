#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wastefs::tree {

// The few names that someone who typed `typed` may have meant, as "did you mean a, b or c?". May be
// empty.
std::string DidYouMean(std::string_view typed, const std::vector<std::string>& names);

// The number whose name is `typed`, in any letter case and with any blanks or punctuation. Empty
// names are skipped. Refuses a name that no `thing` has, or that several have.
using NamedNumbers = std::vector<std::pair<std::string, std::int64_t>>;
std::int64_t NumberNamed(std::string_view typed, const NamedNumbers& known, std::string_view thing);

}  // namespace wastefs::tree
