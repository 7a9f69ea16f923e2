#pragma once

#include <cstddef>
#include <string_view>

#include "codec/wasteland/block.h"
#include "codec/wasteland/packed_strings.h"

// What is known of the game as it was sold, for files that fit it. It holds no block's offset.
namespace wastefs::wasteland {

inline constexpr std::size_t kShippedShopCounts[kDiskCount] = {3, 1};

// Whether a file has as many maps as the shipped one, with the same edges and locations.
bool HasShippedMaps(const Layout& layout, std::size_t disk);

std::size_t ShippedLocation(std::size_t disk, std::size_t index);
std::size_t ShippedEdge(std::size_t location);

std::string_view ShippedPlace(std::size_t location);

// As Executable::ReadNames.
Strings ShippedNames();

}  // namespace wastefs::wasteland
