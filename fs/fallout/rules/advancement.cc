#include <algorithm>

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/rules/bonuses.h"
#include "fs/fallout/rules/effective.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

constexpr std::int64_t kOldestInFallout1 = 35;

// A digit for each perk. A dash is one that scripts, drugs and gear give, with no limit.
constexpr std::string_view kLastRanks1 = "11332133333333213133111111313211111311111112111333311";
constexpr std::string_view kLastRanks2 =
    "11322133313233111132111111212121111311111112111113311--------------------------"
    "1111111111111111111111111111";

std::int64_t LastLevel(Game game) { return game == Game::kFallout1 ? 21 : 99; }

std::int64_t ExperienceFor(std::int64_t level) { return 500 * level * (level - 1); }

std::int64_t LevelFor(std::int64_t experience, Game game) {
  std::int64_t level = 1;
  while (level < LastLevel(game) && ExperienceFor(level + 1) <= experience) ++level;
  return level;
}

// By how much the edit changes the player's rank.
std::int64_t RanksGained(SlotEdit& edit, std::size_t perk) {
  const ByteView ranks = edit.slot.save().Section(section::kPerks);
  if (perk >= PerkCount(edit.slot.save().game()) || !edit.slot.HasStockLists()) return 0;
  return IntAt(ranks, kIntSize * perk) - IntAt(edit.bytes.Before(ranks), kIntSize * perk);
}

// Makes the level and the experience agree, as far as the edit states neither.
void MatchLevelAndExperience(SlotEdit& edit, ByteSpan progress) {
  using player_field::kExperience;
  using player_field::kLevel;
  const Game game = edit.slot.save().game();
  const std::int64_t old_level = edit.bytes.Before(progress, kLevel);
  const std::int64_t gained =
      GetNumber(progress, kExperience) - edit.bytes.Before(progress, kExperience);
  if (gained != 0) {
    const std::int64_t earned = LevelFor(GetNumber(progress, kExperience), game);
    edit.bytes.Follow(progress, kLevel,
                      gained > 0 ? std::max(earned, old_level) : std::min(earned, old_level));
  }
  if (RanksGained(edit, kHereAndNowPerk) > 0 && !edit.bytes.IsStated(progress, kExperience)) {
    edit.bytes.Follow(progress, kLevel, std::min(GetNumber(progress, kLevel) + 1, LastLevel(game)));
  }
  const std::int64_t level = GetNumber(progress, kLevel);
  if (level != old_level && level != LevelFor(GetNumber(progress, kExperience), game)) {
    edit.bytes.Follow(progress, kExperience, ExperienceFor(level));
  }
}

// The character screen stops at the first empty place, and counts a repeated choice twice.
void CheckChoices(Inspection& inspection, std::string_view directory, std::string_view section,
                  EngineList list) {
  const ByteView places = inspection.slot.save().Section(section);
  std::vector<std::int32_t> stored;
  std::vector<std::int32_t> tidy;
  for (std::size_t at = 0; at < places.size(); at += kIntSize) {
    const std::int32_t choice = stored.emplace_back(IntAt(places, at));
    if (choice != -1 && std::ranges::count(tidy, choice) == 0) tidy.push_back(choice);
  }
  tidy.resize(stored.size(), -1);
  if (tidy == stored) return;
  std::vector<std::string> lines;
  for (std::size_t place = 0; place < tidy.size(); ++place) {
    lines.push_back(fmt::format("player/{}/{}={}", directory, place,
                                inspection.slot.names().WordFor(list, tidy[place])));
  }
  inspection
      .Warn(
          "player/{} must name each choice once, from the first place on, or the character screen "
          "doubles or hides one",
          directory)
      .ToRepair("have each once, from the first place", lines);
}

}  // namespace

// sfall raises the stat itself when Gain Strength or its like is picked; the game adds it each
// time.
void FollowGainedStats(SlotEdit& edit) {
  for (std::size_t stat = 0; stat < kPrimaryStatCount; ++stat) {
    const std::int64_t gained = RanksGained(edit, kFirstGainPerk + stat);
    if (gained == 0 || !WasSavedBySfall(edit.slot)) continue;
    const ByteSpan character = edit.slot.save().PlayersCharacter();
    const Field base = character_field::kBase[stat];
    edit.bytes.Follow(character, base,
                      std::clamp<std::int64_t>(IntAt(character, base) + gained, 1, 10));
  }
}

// As these two are picked, the character screen gives at once what they add to each later level.
// Lifegiver's share of the maximum is among the perks' bonuses.
void FollowChosenPerks(SlotEdit& edit) {
  const auto add = [&edit](ByteSpan record, const Field& field, std::int64_t amount, int least) {
    if (amount == 0) return;
    edit.bytes.Follow(
        record, field,
        std::clamp<std::int64_t>(GetNumber(record, field) + amount, least, INT32_MAX));
  };
  add(edit.slot.save().Section(section::kProgress), player_field::kSkillPoints,
      2 * RanksGained(edit, kEducatedPerk), 0);
  add(edit.slot.player().record, object_field::kHitPoints, 4 * RanksGained(edit, kLifegiverPerk),
      1);
}

// Each level brings hit points. Skill points and perks come with the character screen.
void FollowLevel(SlotEdit& edit) {
  SaveDat& save = edit.slot.save();
  const ByteSpan progress = save.Section(section::kProgress);
  MatchLevelAndExperience(edit, progress);
  const std::int64_t level = GetNumber(progress, player_field::kLevel);
  const std::int64_t levels = level - edit.bytes.Before(progress, player_field::kLevel);
  if (levels == 0) return;

  const Effective effective(edit.slot);
  const std::int64_t each =
      effective.Natural(kEndurance) / 2 + 2 + 4 * RankOfPerk(save, kLifegiverPerk);
  Object& player = edit.slot.player();
  std::int64_t hit_points = player.Get(object_field::kHitPoints) + levels * each;
  // Fallout 1 heals before it raises the maximum, so the last level's share is cut off.
  if (save.game() == Game::kFallout1 && levels > 0) {
    hit_points = std::min(hit_points, effective.Stat(kMaxHitPoints) + (levels - 1) * each);
  }
  edit.bytes.Follow(player.record, object_field::kHitPoints, std::max<std::int64_t>(hit_points, 1));

  // The levels were perhaps earned with less Endurance, so they take back no more than is there.
  const ByteSpan character = edit.slot.save().PlayersCharacter();
  const Field bonus = character_field::kBonus[kMaxHitPoints];
  const std::int64_t had = IntAt(character, bonus);
  edit.bytes.Follow(character, bonus,
                    std::max(had + levels * each, std::min<std::int64_t>(had, 0)));

  const ByteSpan editor = save.Section(section::kEditor);
  const std::int64_t handled = std::min(GetNumber(editor, player_field::kLastLevelHandled), level);
  edit.bytes.Follow(editor, player_field::kLastLevelHandled, handled);
  edit.bytes.Follow(save.Section(section::kCritter), player_field::kLevelUpWaiting,
                    levels > 0 || handled < level ? 1 : 0);
}

void CheckLevel(Inspection& inspection) {
  SaveDat& save = inspection.slot.save();
  const std::int64_t level = GetNumber(save.Section(section::kProgress), player_field::kLevel);
  if (const std::int64_t last = LastLevel(save.game()); level > last) {
    inspection.Warn("the player is of level {}, and this game has none above {}", level, last)
        .ToRepair("take the last level", {fmt::format("player/level={}", last)});
  }
  if (GetNumber(save.Section(section::kEditor), player_field::kLastLevelHandled) > level) {
    inspection
        .Warn("last_level_handled is above the level, so the next levels may bring no skill points")
        .ToRepair("lower it", {fmt::format("player/last_level_handled={}", level)});
  }
  if (save.game() == Game::kFallout1 && IntAt(inspection.slot.save().PlayersCharacter(),
                                              character_field::kBase[kAge]) > kOldestInFallout1) {
    inspection.Warn("Fallout 1 shows no age above {}", kOldestInFallout1)
        .ToRepair("take that age", {fmt::format("player/stats/age={}", kOldestInFallout1)});
  }
}

void CheckPerksAndTraits(Inspection& inspection) {
  CheckChoices(inspection, "traits", section::kTraits, EngineList::kTraits);
  CheckChoices(inspection, "tagged_skills", section::kTaggedSkills, EngineList::kSkills);
  if (!inspection.slot.HasStockLists()) return;
  SaveDat& save = inspection.slot.save();
  const std::string_view last_ranks = save.game() == Game::kFallout1 ? kLastRanks1 : kLastRanks2;
  for (std::size_t perk = 0; perk < last_ranks.size(); ++perk) {
    const int last = last_ranks[perk] - '0';
    if (last_ranks[perk] == '-' || RankOfPerk(save, perk) <= last) continue;
    const std::string name =
        inspection.slot.names().WordFor(EngineList::kPerks, static_cast<std::int64_t>(perk));
    inspection
        .Warn("the perk {} has rank {}, and its last is {}", name, RankOfPerk(save, perk), last)
        .ToRepair("take the last rank", {fmt::format("player/perks/{}={}", name, last)});
  }
}

}  // namespace wastefs::fallout
