#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "codec/fallout/world/structure_check.h"
#include "codec/fallout/world/surroundings.h"
#include "codec/fallout/world/world.h"

// Checks of names and numbers that more than one of the world's files holds.
namespace wastefs::fallout::world {

// Notes a name that `index` lacks. `effect` ends the sentence.
std::optional<std::size_t> FindName(const Notes& notes, Weight weight, const NameIndex& index,
                                    std::string_view kind, std::string_view name,
                                    std::string_view effect = {});

// Also gives nothing, without a note, where there is no maps.txt.
std::optional<std::size_t> FindMap(const Notes& notes, Weight weight, const World& world,
                                   std::string_view name, std::string_view effect = {});

// Notes a lookup_name that an earlier one of `sections` has taken.
void CheckLookupName(const LiveKey& key, const NameIndex& index,
                     const std::vector<const IniSection*>& sections);

void CheckArtIndex(const LiveKey& key, const Surroundings& around);

}  // namespace wastefs::fallout::world
