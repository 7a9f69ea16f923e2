#include "fs/fallout/rules/sfall.h"

#include <utility>

#include "codec/fallout/save/sfall_keys.h"
#include "codec/io/error.h"

namespace wastefs::fallout {

SfallArray& AddSfallArray(SfallFile& file, SfallDatum key, std::uint32_t flags) {
  if (!file.arrays) {
    Fail(Code::kUnsupported, "{}",
         file.is_tail_known
             ? "the version of sfall that wrote this save has no saved arrays"
             : "the arrays of this save cannot be read; they are in sfall/blocks/tail");
  }
  if (SfallKeyName(key) == "0") Fail(Code::kNotFound, "sfall saves no array under the key 0");
  file.arrays->push_back({.key = std::move(key), .flags = flags});
  return file.arrays->back();
}

SfallElement& AddSfallElement(SfallArray& array, SfallDatum key, SfallType type) {
  if (array.elements.size() >= kMaxSfallElements) {
    Fail(Code::kNoSpace, "sfall allows {} elements in an array", kMaxSfallElements);
  }
  array.elements.push_back(
      {.key = std::move(key),
       .value = type == SfallType::kString ? SfallString("") : SfallNumber(type, 0)});
  return array.elements.back();
}

bool IsGivenByScript(const SfallPerk& perk) {
  return GetNumber(perk.record, sfall_field::kPerkId) <= 0;
}

void RequireSoundSfallFile(ByteView bytes) {
  try {
    const auto broken = ParseSfallFile(bytes).broken;
    if (broken) Fail(Code::kDamaged, "{}", broken->cause);
  } catch (const Error& error) {
    throw error.As(Code::kInvalid, "the file would no longer parse");
  }
}

}  // namespace wastefs::fallout
