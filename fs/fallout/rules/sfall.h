#pragma once

#include <cstdint>

#include "codec/fallout/save/sfall_file.h"

// What sfall itself would save and load. Nothing else in a slot follows from its file.
namespace wastefs::fallout {

SfallArray& AddSfallArray(SfallFile& file, SfallDatum key, std::uint32_t flags);
// At the end, and 0 or empty. Only a map has keys.
SfallElement& AddSfallElement(SfallArray& array, SfallDatum key, SfallType type);

// sfall changes stats as it gives a perk of the mod's list, and the save does not say which. So
// only a perk that a script gave may be changed or taken away.
bool IsGivenByScript(const SfallPerk& perk);

// Refuses bytes that sfall would not load.
void RequireSoundSfallFile(ByteView bytes);

}  // namespace wastefs::fallout
