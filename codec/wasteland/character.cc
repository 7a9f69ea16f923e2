#include "codec/wasteland/character.h"

#include "codec/io/error.h"

namespace wastefs::wasteland {

std::optional<std::size_t> Character::FindSkill(std::size_t skill) const {
  for (std::size_t slot = 1; slot <= kSlotCount; ++slot) {
    if (SkillIn(slot) == skill) return slot;
  }
  return std::nullopt;
}

std::optional<std::size_t> Character::FindItem(std::size_t item) const {
  for (std::size_t slot = 1; slot <= kSlotCount; ++slot) {
    if (ItemIn(slot) == item) return slot;
  }
  return std::nullopt;
}

std::uint8_t Character::SkillLevel(std::size_t skill) const {
  const std::optional<std::size_t> slot = FindSkill(skill);
  return slot ? record_[SkillOffset(*slot) + 1] : 0;
}

void Character::SetSkillLevel(std::size_t skill, std::uint8_t level) const {
  std::optional<std::size_t> slot = FindSkill(skill);
  if (!slot && level == 0) return;
  if (!slot) slot = FindSkill(0);
  if (!slot)
    Fail(Code::kNoSpace, "a character has at most {} skills; set one to 0 first", kSlotCount);
  record_[SkillOffset(*slot)] = static_cast<std::uint8_t>(level == 0 ? 0 : skill);
  record_[SkillOffset(*slot) + 1] = level;
}

}  // namespace wastefs::wasteland
