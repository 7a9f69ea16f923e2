#include "fs/fallout/view/save/character_page.h"

#include <algorithm>

#include "codec/io/text.h"
#include "fs/fallout/rules/effective.h"
#include "fs/fallout/rules/rules.h"
#include "fs/fallout/view/save/slot_reports.h"

namespace wastefs::fallout {
namespace {

using PageRows = std::vector<std::vector<std::string>>;

// After the primary ones, in the order of the game's screen.
constexpr Stat kScreenStats[] = {
    kArmorClass,       kActionPoints,        kCarryWeight, kMeleeDamage, kNormalResistance,
    kPoisonResistance, kRadiationResistance, kSequence,    kHealingRate, kCriticalChance};

std::string NameInList(Slot& slot, EngineList list, std::size_t index) {
  return slot.names().WordFor(list, static_cast<std::int64_t>(index));
}

std::string ItemOnPage(Slot& slot, std::int32_t pid) {
  const std::string& name = slot.Known(pid).name;
  return name.empty() ? fmt::format("pid {}", pid) : Printable(name);
}

void AppendToList(std::string& list, std::string_view item) {
  list.append(list.empty() ? "" : ", ").append(item);
}

std::string OrNone(const std::string& list) { return list.empty() ? "none" : list; }

std::string HeldPerks(Slot& slot, ByteView ranks) {
  std::string list;
  for (std::size_t perk = 0; perk < ranks.size() / kIntSize; ++perk) {
    const std::int32_t rank = IntAt(ranks, kIntSize * perk);
    if (rank > 0) AppendToList(list, NameInList(slot, EngineList::kPerks, perk));
    if (rank > 1) list += fmt::format(" ({})", rank);
  }
  return OrNone(list);
}

std::string HeldTraits(Slot& slot) {
  std::string list;
  const ByteView traits = slot.save().Section(section::kTraits);
  for (std::size_t at = 0; at < traits.size(); at += kIntSize) {
    if (IntAt(traits, at) < 0) continue;
    AppendToList(list, slot.names().WordFor(EngineList::kTraits, IntAt(traits, at)));
  }
  return OrNone(list);
}

std::int32_t GlobalOrZero(SaveDat& save, std::size_t index) {
  return index < save.front().global_count() ? IntAt(save.globals(), kIntSize * index) : 0;
}

std::string HeldAddictions(SaveDat& save) {
  std::string list;
  for (const Addiction& each : AddictionsOf(save.game())) {
    if (GlobalOrZero(save, each.global) != 0) AppendToList(list, each.name);
  }
  return OrNone(list);
}

std::string Ailments(const Object& critter) {
  std::string list = critter.Has(object_field::kDead) ? "dead" : "";
  for (const Field& field : object_field::kCritter) {
    if (field.offset == object_field::kCondition.offset && critter.Has(field))
      AppendToList(list, field.name);
  }
  for (const Field& field : {object_field::kPoison, object_field::kRadiation}) {
    if (critter.Has(field))
      AppendToList(list, fmt::format("{} {}", field.name, critter.Get(field)));
  }
  return OrNone(list);
}

void AppendItems(std::string& page, Slot& slot, const Object& owner, std::size_t depth = 0) {
  for (const Object* item : owner.inventory) {
    page +=
        fmt::format("{:>{}} {}", item->stack_size(), 7 + 4 * depth, ItemOnPage(slot, item->pid()));
    for (const Field& place :
         {object_field::kWorn, object_field::kInLeftHand, object_field::kInRightHand}) {
      if (item->Has(place)) page += fmt::format(" ({})", place.name);
    }
    page += '\n';
    AppendItems(page, slot, *item, depth + 1);
  }
}

std::string StatsAndSkills(Slot& slot, const Effective& effective) {
  PageRows stats;
  const auto add = [&](std::size_t stat) {
    const bool is_percent = stat == kCriticalChance || stat >= kNormalResistance;
    stats.push_back({NameInList(slot, EngineList::kStats, stat),
                     fmt::format("{:3}{}", effective.Stat(stat), is_percent ? "%" : "")});
  };
  for (std::size_t stat = 0; stat < kPrimaryStatCount; ++stat) add(stat);
  for (const Stat stat : kScreenStats) add(stat);
  PageRows skills;
  for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
    skills.push_back({NameInList(slot, EngineList::kSkills, skill),
                      fmt::format("{:3}%{}", effective.Skill(skill),
                                  effective.IsTagged(skill) ? "  tagged" : "")});
  }
  return fmt::format("\nStats\n{}\nSkills\n{}", AsTable(stats), AsTable(skills));
}

// `rows` are those that only the player, or only a companion, has.
std::string PageOf(Slot& slot, const StatsOwner& who, PageRows rows) {
  std::optional<Effective> effective;
  if (!who.record.empty()) effective.emplace(slot, who);
  if (who.object != nullptr) {
    const std::string most = effective ? fmt::format(" of {}", effective->Stat(kMaxHitPoints)) : "";
    rows.push_back(
        {"hit points:", std::to_string(who.object->Get(object_field::kHitPoints)) + most});
    rows.push_back({"ailments:", Ailments(*who.object)});
    rows.push_back({"money:", std::to_string(MoneyOf(*who.object))});
  }
  std::string page = AsTable(rows);
  page += effective ? StatsAndSkills(slot, *effective)
                    : "\nThe save does not hold this companion's stats and skills.\n";
  if (who.object != nullptr) AppendItems(page.append("\nItems\n"), slot, *who.object);
  return page;
}

std::string PlayersPage(Slot& slot) {
  SaveDat& save = slot.save();
  const Effective effective(slot);
  const auto progress = [&](const Field& field) {
    return std::to_string(IntAt(save.Section(section::kProgress), field));
  };
  const auto sex = static_cast<std::size_t>(effective.Stat(kSex));
  return PageOf(
      slot, PlayersStats(slot),
      {{"name:", slot.options().code_page.Escape(GetText(save.header(), header_field::kName))},
       {"sex:", std::string(character_field::kSexes[sex].text)},
       {"age:", std::to_string(effective.Stat(kAge))},
       {"level:", progress(player_field::kLevel)},
       {"experience:", progress(player_field::kExperience)},
       {"skill points:", progress(player_field::kSkillPoints)},
       {"karma:", std::to_string(GlobalOrZero(save, KarmaGlobal(save.game())))},
       {"traits:", HeldTraits(slot)},
       {"perks:", HeldPerks(slot, save.PerksInRow(0))},
       {"addictions:", HeldAddictions(save)}});
}

void ListEffective(Listing& listing, Slot& slot, const StatsOwner& who) {
  for (std::size_t stat = 0; stat < kStatCount; ++stat) {
    Value value{.get = [&slot, who, stat] { return Datum(Effective(slot, who).Stat(stat)); }};
    if (stat == kSex) value.type.words = character_field::kSexes;
    listing.Add(NameInList(slot, EngineList::kStats, stat), std::move(value));
  }
  const std::span<const Word> names = slot.names().Words(EngineList::kSkills).subspan(1);
  const Range range{0, HighestSkill(slot.save().game())};
  for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
    listing.Add(
        static_cast<std::int64_t>(skill), names.empty() ? "" : names[skill].text,
        Value{.type = {.range = range, .takes_percent = true},
              .get = [&slot, who, skill] { return Datum(Effective(slot, who).Skill(skill)); },
              .set =
                  [&slot, who, skill](const Datum& percent) {
                    slot.wanted_skills.push_back({who, skill, NumberIn(percent)});
                  }});
  }
}

}  // namespace

void AddEffective(Listing& listing, Slot& slot, const StatsOwner& who) {
  AddDirectory(listing, kEffectiveName, [&slot, who](Listing& in) {
    ListEffective(in, slot, who);
  }).repeats = true;
}

void AddPlayersPage(Listing& listing, Slot& slot) {
  listing.Add("character", tree::Report{.read = [&slot] { return PlayersPage(slot); }});
}

void AddCompanionsPage(Listing& listing, Slot& slot, const StatsOwner& who, ByteView perks) {
  const auto read = [&slot, who, perks] {
    PageRows rows = {{"name:", ItemOnPage(slot, who.pid)}};
    if (!perks.empty()) rows.push_back({"perks:", HeldPerks(slot, perks)});
    return PageOf(slot, who, rows);
  };
  listing.Add("character", tree::Report{.read = read});
}

}  // namespace wastefs::fallout
