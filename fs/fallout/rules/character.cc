#include <algorithm>
#include <set>

#include "codec/fallout/save/companion_file.h"
#include "fs/fallout/rules/bonuses.h"
#include "fs/fallout/rules/effective.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// The player or a companion, as the edit leaves them.
struct Character {
  std::int32_t pid;
  std::optional<std::int32_t> id;  // Nothing for one who is not in the party.
  const Object* object;            // Null if it is not on the current map.
  ByteSpan record;                 // As in character_field.
  ByteView perks{};
  ByteView traits{};
};

Character PlayerOf(SaveDat& save) {
  return {kPlayerPid,
          kPlayerId,
          &save.body().player(),
          save.PlayersCharacter(),
          save.PerksInRow(0),
          save.Section(section::kTraits)};
}

Character CompanionOf(Slot& slot, std::int32_t pid, StoredMap* map, ByteSpan record) {
  Character who{pid, std::nullopt, nullptr, record};
  const std::int32_t id = MemberIdOfPid(pid);
  if (slot.body().IsMember(id)) {
    who.id = id;
    who.object = map != nullptr ? FindMember(map->content(), id) : nullptr;
  }
  if (const auto row = RowOfCompanion(slot, pid)) who.perks = slot.save().PerksInRow(*row);
  return who;
}

Stats BonusOfPerks(ByteView ranks, Game game) {
  Stats bonus{};
  for (std::size_t perk = 0; perk < ranks.size() / kIntSize; ++perk) {
    AddPerkBonus(bonus, perk, IntAt(ranks, kIntSize * perk), game);
  }
  return bonus;
}

Stats BonusOfPerksAndEvents(Slot& slot, const Character& who) {
  SaveDat& save = slot.save();
  Stats bonus = BonusOfPerks(who.perks, save.game());
  for (const Event& event : save.body().queue.events()) {
    if (!event.is_removed && event.owner() == who.id) AddEventBonus(bonus, event, save.game());
  }
  if (who.pid == kPlayerPid && IsInJetWithdrawal(slot))
    AddPerkBonus(bonus, kJetAddiction, 1, save.game());
  return bonus;
}

Stats OldBonusOfPerksAndEvents(SlotEdit& edit, const Character& who) {
  SaveDat& save = edit.slot.save();
  Stats bonus = BonusOfPerks(edit.bytes.Before(who.perks), save.game());
  for (const Event& event : save.body().queue.events()) {
    if (event.is_added || event.stored_owner != who.id) continue;
    Bytes record = ToBytes(edit.bytes.Before(event.record));
    AddEventBonus(bonus, {.record = record, .stored_type = event.stored_type}, save.game());
  }
  if (who.pid == kPlayerPid && WasInJetWithdrawal(edit))
    AddPerkBonus(bonus, kJetAddiction, 1, save.game());
  return bonus;
}

// 0 for none.
std::int32_t PidOfArmor(const Object* armor) { return armor != nullptr ? armor->pid() : 0; }

// Nothing if the armour's values are not known.
std::optional<Stats> BonusOfArmor(Slot& slot, std::int32_t pid) {
  Stats bonus{};
  if (pid == 0) return bonus;
  const std::optional<ArmorValues>& armor = slot.Known(pid).facts.armor;
  if (!armor) return std::nullopt;
  AddArmorBonus(bonus, *armor, slot.save().game());
  return bonus;
}

Stats ChangeByArmor(SlotEdit& edit, const Character& who, const Object* old_object) {
  Stats change{};
  if (old_object == nullptr || who.object == nullptr) return change;
  const std::int32_t old_pid = PidOfArmor(edit.EquippedBefore(*old_object, object_field::kWorn));
  const std::int32_t pid = PidOfArmor(who.object->Equipped(object_field::kWorn));
  if (pid == old_pid) return change;
  const std::optional<Stats> before = BonusOfArmor(edit.slot, old_pid);
  const std::optional<Stats> after = BonusOfArmor(edit.slot, pid);
  for (std::size_t stat = 0; stat < kStatCount; ++stat) {
    if (before && after) {
      change[stat] = (*after)[stat] - (*before)[stat];
    } else if (IsChangedByArmor(stat) &&
               edit.bytes.IsStated(who.record, character_field::kBonus[stat])) {
      return change;  // The edit says itself what the armour gives.
    }
  }
  if (before && after) return change;
  Fail(Code::kInvalid,
       "what armour {} adds to its wearer's stats is not known; {}, or set the wearer's bonus/ "
       "values in the same edit",
       before ? pid : old_pid, HowToLearn(edit.slot));
}

// The derived stats lag in real saves, so they are worked out only when what they come from
// changes.
void FollowPrimaryStats(SlotEdit& edit, const Character& who) {
  const auto has_changed = [&](Stat stat) {
    const Field gain_perk = Int("", kIntSize * (kFirstGainPerk + stat));
    return edit.bytes.HasChanged(who.record, character_field::kBase[stat]) ||
           edit.bytes.HasChanged(who.record, character_field::kBonus[stat]) ||
           (who.pid == kPlayerPid && gain_perk.offset < who.perks.size() &&
            edit.bytes.HasChanged(who.perks, gain_perk));
  };
  if (std::ranges::none_of(kSourcesOfDerivedStats, has_changed) &&
      !edit.bytes.HasChanged(who.traits))
    return;
  SetDerivedStats(edit.slot, {who.pid, who.record, who.object});
}

// Bonuses follow perks, worn armour and pending events; derived stats follow the primary ones.
void FollowStats(SlotEdit& edit, const Character& who, const Object* old_object) {
  const Stats before = OldBonusOfPerksAndEvents(edit, who);
  const Stats after = BonusOfPerksAndEvents(edit.slot, who);
  const Stats by_armor = ChangeByArmor(edit, who, old_object);
  for (std::size_t stat = 0; stat < kStatCount; ++stat) {
    const Field bonus = character_field::kBonus[stat];
    const std::int64_t change = after[stat] - before[stat] + by_armor[stat];
    edit.bytes.Follow(who.record, bonus,
                      static_cast<std::int32_t>(IntAt(who.record, bonus) + change));
  }
  FollowPrimaryStats(edit, who);
}

// Those whose prototype, object or events the edit may have changed.
std::set<std::int32_t> CompanionsInvolved(SlotEdit& edit) {
  std::set<std::int32_t> pids;
  for (const auto& [name, file] : edit.slot.edited_files()) {
    if (const auto pid = PidOfCompanionFile(name)) pids.insert(*pid);
  }
  SaveBody& body = edit.slot.body();
  for (const std::int32_t id : body.party) {
    const auto concerns = [&](const Event& event) {
      const bool is_timer = event.type() == EventType::kScript && event.stored_type == event.type();
      return !is_timer && (event.owner() == id || event.stored_owner == id);
    };
    if (edit.OpenCurrentMap() != nullptr || std::ranges::any_of(body.queue.events(), concerns)) {
      pids.insert(CritterPidOfMember(id));
    }
  }
  return pids;
}

// Even if the edit has moved it to another map.
const Object* MemberBefore(SlotEdit& edit, const Character& who) {
  StoredMap* const map = who.object != nullptr ? edit.OldMap() : nullptr;
  if (map == nullptr) return nullptr;
  for (const Object* object : map->content().objects().top()) {
    if (object->id() == who.id && !object->is_added) return object;
  }
  return nullptr;
}

}  // namespace

void SetDerivedStats(Slot& slot, const StatsOwner& who) {
  const Effective now(slot, who);
  const auto set = [&](Stat stat, std::int64_t value) {
    SetIntAt(who.record, character_field::kBase[stat], value);
  };
  set(kMaxHitPoints, 15 + now.Natural(kStrength) + 2 * now.Natural(kEndurance));
  set(kActionPoints, 5 + now.Stat(kAgility) / 2);
  set(kArmorClass, now.Stat(kAgility));
  set(kMeleeDamage, std::max<std::int64_t>(now.Stat(kStrength) - 5, 1));
  set(kCarryWeight, 25 + 25 * now.Stat(kStrength));
  set(kSequence, 2 * now.Stat(kPerception));
  set(kHealingRate, std::max<std::int64_t>(now.Stat(kEndurance) / 3, 1));
  set(kCriticalChance, now.Stat(kLuck));
  set(kRadiationResistance, 2 * now.Stat(kEndurance));
  set(kPoisonResistance, 5 * now.Stat(kEndurance));
}

void FollowPlayersStats(SlotEdit& edit) {
  FollowStats(edit, PlayerOf(edit.slot.save()), &edit.slot.player());
}

void FollowCompanionsStats(SlotEdit& edit) {
  Slot& slot = edit.slot;
  if (slot.save().game() == Game::kFallout1) return;
  StoredMap* const map = edit.OpenCurrentMap() != nullptr ? slot.CurrentMap() : nullptr;
  for (const std::int32_t pid : CompanionsInvolved(edit)) {
    const std::optional<std::string> name = slot.CompanionFileOf(pid);
    ByteSpan record;
    if (!name ||
        DamageIn([&] { record = slot.Load<CompanionFile>(*name)->content().character(); })) {
      continue;
    }
    const Character who = CompanionOf(slot, pid, map, record);
    FollowStats(edit, who, MemberBefore(edit, who));
  }
}

std::uint64_t CauseOfBonus(Slot& slot, std::int32_t pid, std::size_t stat) {
  const Character who =
      pid == kPlayerPid ? PlayerOf(slot.save()) : CompanionOf(slot, pid, slot.CurrentMap(), {});
  const std::int32_t armor_pid =
      who.object != nullptr ? PidOfArmor(who.object->Equipped(object_field::kWorn)) : 0;
  const std::optional<Stats> armor = BonusOfArmor(slot, armor_pid);
  const std::int64_t if_unknown = IsChangedByArmor(stat) ? -armor_pid : 0;
  const auto by_armor = static_cast<std::uint64_t>(armor ? (*armor)[stat] : if_unknown);
  const bool follows_level = pid == kPlayerPid && stat == kMaxHitPoints;
  const auto by_level = static_cast<std::uint64_t>(
      follows_level ? IntAt(slot.save().Section(section::kProgress), player_field::kLevel) : 0);
  return by_armor << 32 ^ by_level << 48 ^
         static_cast<std::uint32_t>(BonusOfPerksAndEvents(slot, who)[stat]);
}

}  // namespace wastefs::fallout
