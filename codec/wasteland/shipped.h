#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "codec/wasteland/cipher.h"
#include "codec/wasteland/layout.h"
#include "codec/wasteland/packed_strings.h"

// What is known of the game as it was sold, for files that fit it. It holds no block's offset.
namespace wastefs::wasteland {

inline constexpr std::size_t kShippedShopCounts[kDiskCount] = {3, 1};

// Whether a file has as many maps as the shipped one, with the same edges and locations.
bool HasShippedMaps(const Layout& layout, std::size_t disk);

std::size_t ShippedLocation(std::size_t disk, std::size_t index);
std::size_t ShippedEdge(std::size_t location);

// Does nothing to a layout that does not fit.
void AddShippedLocations(Layout& layout, std::size_t disk);

// By location; empty for an unused one.
std::vector<std::string_view> ShippedPlaces();

// As Executable::ReadNames.
Strings ShippedNames();

}  // namespace wastefs::wasteland
