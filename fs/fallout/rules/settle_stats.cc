#include "fs/fallout/rules/settle_stats.h"

#include <algorithm>

#include "codec/fallout/save/save_dat.h"
#include "codec/fallout/save/stats.h"
#include "codec/fallout/save/stock_armor.h"
#include "fs/fallout/rules/companions.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {
namespace {

// One character, before or after the edit.
struct Person {
  SaveDat& save;
  std::int32_t id;
  const Object* object;  // Null if it is not on the current map.
  ByteSpan sheet;
  ByteView perks{};
  ByteView traits{};

  std::uint8_t* Bonus(std::size_t stat) const {
    return &sheet[character_field::kBonus[stat].offset];
  }

  // 0 for none.
  std::int32_t ArmorPid() const {
    const Object* const armor = object != nullptr ? object->Equipped(object_field::kWorn) : nullptr;
    return armor != nullptr ? armor->pid() : 0;
  }
};

ByteView PerksInRow(SaveDat& save, std::size_t row) {
  const std::size_t size = PerkCount(save.game()) * kIntSize;
  return save.Section(section::kPerks).subspan(row * size, size);
}

Stats BonusOfPerksAndEvents(const Person& who) {
  Stats bonus{};
  for (std::size_t perk = 0; perk < who.perks.size() / kIntSize; ++perk) {
    AddPerkBonus(bonus, perk, IntAt(who.perks, kIntSize * perk), who.save.game());
  }
  for (const Event& event : who.save.body().queue.events()) {
    if (!event.is_removed && event.owner() == who.id) AddEventBonus(bonus, event, who.save.game());
  }
  return bonus;
}

// Nothing if the armour's values are not known.
std::optional<Stats> BonusOfArmor(Slot& slot, std::int32_t pid) {
  Stats bonus{};
  if (pid == 0) return bonus;
  std::optional<ArmorValues> armor = slot.Known(pid).facts.armor;
  if (!armor && slot.HasStockLists()) armor = StockArmor(slot.save().game(), pid);
  if (!armor) return std::nullopt;
  AddArmorBonus(bonus, *armor, slot.save().game());
  return bonus;
}

Stats ChangeByArmor(Slot& slot, const Person& was, const Person& now) {
  Stats change{};
  if (was.ArmorPid() == now.ArmorPid() || was.object == nullptr || now.object == nullptr) {
    return change;
  }
  const std::optional<Stats> before = BonusOfArmor(slot, was.ArmorPid());
  const std::optional<Stats> after = BonusOfArmor(slot, now.ArmorPid());
  for (std::size_t stat = 0; stat < kStatCount; ++stat) {
    if (before && after) {
      change[stat] = (*after)[stat] - (*before)[stat];
    } else if (IsChangedByArmor(stat) && slot.IsStated(now.Bonus(stat))) {
      return change;  // The edit says itself what the armour gives.
    }
  }
  if (before && after) return change;
  Fail(Code::kInvalid,
       "what armour {} adds to its wearer's stats is not known; --game-data DIR takes that from "
       "the game, or set the wearer's bonus/ values in the same edit",
       before ? now.ArmorPid() : was.ArmorPid());
}

void SettleCharacter(Slot& slot, const Person& was, const Person& now) {
  const Stats before = BonusOfPerksAndEvents(was);
  const Stats after = BonusOfPerksAndEvents(now);
  const Stats by_armor = ChangeByArmor(slot, was, now);
  for (std::size_t stat = 0; stat < kStatCount; ++stat) {
    if (slot.IsStated(now.Bonus(stat))) continue;
    const std::int64_t change = after[stat] - before[stat] + by_armor[stat];
    StoreNumber(now.Bonus(stat), kI32Be, LoadNumber(now.Bonus(stat), kI32Be) + change);
  }
  FollowPrimaryStats(now.sheet, now.traits, was.sheet, was.traits);
}

Person PlayerOf(SaveDat& save) {
  return {save,
          kPlayerId,
          &save.body().player(),
          save.Section(section::kCritter).subspan(kIntSize),
          PerksInRow(save, 0),
          save.Section(section::kTraits)};
}

Person CompanionOf(Slot& slot, SaveDat& save, StoredMap* map, std::int32_t pid, ByteSpan sheet) {
  const std::int32_t id = kPlayerId + NumberOfPid(pid);
  Person who{save, id, map != nullptr ? FindMember(map->content(), id) : nullptr, sheet};
  const std::vector<std::int32_t> rows = slot.names().PartyPids();
  const auto row =
      static_cast<std::size_t>(std::find(rows.begin(), rows.end(), pid) - rows.begin());
  if (row < std::min(rows.size(), save.layout().party_size)) who.perks = PerksInRow(save, row);
  return who;
}

// The art shows the weapon in the active hand; every critter has art without one.
void PutAwayLostWeapon(SaveDat& save, SaveDat& old) {
  constexpr std::int32_t kWeaponBits = 0xF000;
  Object& player = save.body().player();
  const std::int32_t art = player.Get(object_field::kArt);
  if (art == old.body().player().Get(object_field::kArt) && HoldsSomething(old) &&
      !HoldsSomething(save)) {
    player.Set(object_field::kArt, art & ~kWeaponBits);
  }
}

// Those whose prototype, object or events the edit may have changed.
std::set<std::int32_t> CompanionsInvolved(Slot& slot, SaveDat& old) {
  std::set<std::int32_t> pids = slot.companions_read();
  for (const std::int32_t id : slot.body().party) {
    const auto concerns = [&](const Event& event) {
      return event.type() != EventType::kScript && event.owner() == id;
    };
    const auto& events = slot.body().queue.events();
    const auto& old_events = old.body().queue.events();
    if (slot.HasReadMap(slot.CurrentMapName()) ||
        std::any_of(events.begin(), events.end(), concerns) ||
        std::any_of(old_events.begin(), old_events.end(), concerns)) {
      pids.insert(CritterPidOfMember(id));
    }
  }
  return pids;
}

void SettleCompanions(Slot& slot, SaveDat& old) {
  const std::set<std::int32_t> involved = CompanionsInvolved(slot, old);
  if (involved.empty()) return;
  const std::shared_ptr<StoredMap> map =
      slot.HasReadMap(slot.CurrentMapName()) ? slot.CurrentMap() : nullptr;
  std::shared_ptr<StoredMap> old_map;
  if (map != nullptr && DamageIn([&] {
        old_map = slot.Parse<MapFile>(GetText(old.header(), header_field::kMap));
        old_map->content().objects();
      })) {
    old_map = nullptr;
  }
  for (const std::int32_t pid : involved) {
    const std::optional<std::string> name = slot.CompanionFileOf(pid);
    std::shared_ptr<Stored<CompanionFile>> original;
    if (!name || DamageIn([&] { original = slot.Parse<CompanionFile>(*name); })) continue;
    SettleCharacter(slot,
                    CompanionOf(slot, old, old_map.get(), pid, original->content().character()),
                    CompanionOf(slot, slot.save(), map.get(), pid,
                                slot.Load<CompanionFile>(*name)->content().character()));
  }
}

}  // namespace

bool HoldsSomething(SaveDat& save) {
  const bool is_right = IntAt(save.Section(section::kInterface), settings_field::kActiveHand) != 0;
  return save.body().player().Equipped(is_right ? object_field::kInRightHand
                                                : object_field::kInLeftHand) != nullptr;
}

void SettleStats(Slot& slot, SaveDat& old) {
  SettleCharacter(slot, PlayerOf(old), PlayerOf(slot.save()));
  if (!slot.IsStated(&slot.body().player().record[object_field::kArt.offset])) {
    PutAwayLostWeapon(slot.save(), old);
  }
  if (slot.save().game() == Game::kFallout2) SettleCompanions(slot, old);
}

std::uint64_t CauseOfBonus(Slot& slot, std::int32_t pid, std::size_t stat) {
  const Person who = pid == kPlayerPid
                         ? PlayerOf(slot.save())
                         : CompanionOf(slot, slot.save(), slot.CurrentMap().get(), pid, {});
  const std::optional<Stats> armor = BonusOfArmor(slot, who.ArmorPid());
  const std::int64_t if_unknown = IsChangedByArmor(stat) ? -who.ArmorPid() : 0;
  return IdentityOf({BonusOfPerksAndEvents(who)[stat], armor ? (*armor)[stat] : if_unknown});
}

}  // namespace wastefs::fallout
