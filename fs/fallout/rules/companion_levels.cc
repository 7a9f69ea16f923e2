#include <algorithm>

#include "codec/fallout/save/companion_file.h"
#include "fs/fallout/rules/bonuses.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// The stats and skills of a companion at a level above 0, as in character_field.
ByteView CharacterAtLevel(Slot& slot, std::int32_t pid, std::int32_t level) {
  const std::string& name = slot.Known(pid).name;
  const std::optional<std::vector<std::int32_t>> stages = slot.names().LevelPids(pid);
  if (!stages) Fail(Code::kInvalid, "the levels of {} are not known; {}", name, HowToLearn(slot));
  if (stages->empty()) Fail(Code::kOutOfRange, "{} gains no levels in this game", name);
  if (level < 1 || level > std::ssize(*stages)) {
    Fail(Code::kOutOfRange, "{} can be given a level from 1 to {}, not {}", name, stages->size(),
         level);
  }
  const ByteView prototype =
      slot.Known((*stages)[static_cast<std::size_t>(level - 1)]).facts.critter;
  if (prototype.empty()) {
    Fail(Code::kInvalid, "the stats of {} at level {} are not known; {}", name, level,
         HowToLearn(slot));
  }
  return prototype.subspan(proto_field::kCharacterOffset);
}

// Null for one who is on no map that the player has seen.
Object* FindCompanion(Slot& slot, std::int32_t pid) {
  const auto find = [pid](MapFile& map) -> Object* {
    for (Object* object : map.objects().top()) {
      if (object->pid() == pid && !object->is_removed) return object;
    }
    return nullptr;
  };
  StoredMap* const current = slot.CurrentMap();
  if (Object* const here = current != nullptr ? find(current->content()) : nullptr) return here;
  const std::optional<std::string> name =
      slot.LatestMap([&](const std::string&, MapFile& map) { return find(map) != nullptr; });
  return name ? find(slot.ReadableMap(*name)->content()) : nullptr;
}

// Drugs stay in force, since their events will take their effect back.
Stats BonusOfGearAndDrugs(Slot& slot, const Object& companion) {
  Stats bonus{};
  if (const Object* const worn = companion.Equipped(object_field::kWorn)) {
    const std::optional<ArmorValues>& armor = slot.Known(worn->pid()).facts.armor;
    if (!armor) {
      Fail(Code::kInvalid, "what armour {} adds is not known; {}", worn->pid(), HowToLearn(slot));
    }
    AddArmorBonus(bonus, *armor, Game::kFallout2);
  }
  if (!slot.body().IsMember(companion.id())) return bonus;
  for (const Event& event : slot.body().queue.events()) {
    if (event.is_removed || event.owner() != companion.id()) continue;
    AddEventBonus(bonus, event, Game::kFallout2);
  }
  return bonus;
}

// The game takes the gear off, copies all but age and sex, heals, and puts the gear back on.
void GiveLevel(SlotEdit& edit, std::int32_t pid, std::int32_t level) {
  using namespace character_field;
  Slot& slot = edit.slot;
  const ByteView stage = CharacterAtLevel(slot, pid, level);
  const std::optional<std::string> file = slot.CompanionFileOf(pid);
  if (!file) Fail(Code::kInvalid, "the slot lacks the prototype of {}", slot.Known(pid).name);
  const ByteSpan character = slot.Load<CompanionFile>(*file)->content().character();
  Object* const companion = FindCompanion(slot, pid);
  const Stats more = companion != nullptr ? BonusOfGearAndDrugs(slot, *companion) : Stats{};
  for (std::size_t stat = 0; stat < kAge; ++stat) {
    edit.bytes.Follow(character, kBase[stat], IntAt(stage, kBase[stat]));
    edit.bytes.Follow(character, kBonus[stat],
                      static_cast<std::int32_t>(IntAt(stage, kBonus[stat]) + more[stat]));
  }
  for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
    edit.bytes.Follow(character, kSkills[skill], IntAt(stage, kSkills[skill]));
  }
  const auto differs = [&](Stat stat) {
    return IntAt(character, kBase[stat]) != IntAt(stage, kBase[stat]) ||
           IntAt(character, kBonus[stat]) != IntAt(stage, kBonus[stat]);
  };
  if (std::ranges::any_of(kSourcesOfDerivedStats, differs))
    SetDerivedStats(slot, {pid, character, companion});
  if (companion == nullptr || companion->Has(object_field::kDead)) return;
  edit.bytes.Follow(companion->record, object_field::kHitPoints,
                    std::clamp<std::int64_t>(BaseWithBonus(character, kMaxHitPoints), 1, 999));
}

}  // namespace

// Whoever also states how many level-ups were counted, as a sheet from `diff` does, is telling what
// the game has already done.
void FollowCompanionsLevels(SlotEdit& edit) {
  using namespace party_field;
  const std::size_t rows = edit.slot.save().layout().party_size;
  if (!edit.bytes.HasChanged(edit.slot.save().Section(section::kParty))) return;
  const std::vector<std::int32_t> pids = edit.slot.names().PartyPids();
  for (std::size_t row = 1; row < rows && pids.size() == rows; ++row) {
    const ByteView record = edit.slot.save().LevelInRow(row);
    if (!edit.bytes.HasChanged(record, kStage) || edit.bytes.IsStated(record, kLevelUps)) continue;
    GiveLevel(edit, pids[row], IntAt(record, kStage));
  }
}

}  // namespace wastefs::fallout
