#include "fs/fallout/view/save/character_view.h"

#include "codec/fallout/save/engine_lists.h"
#include "codec/fallout/save/stats.h"
#include "codec/io/text.h"
#include "fs/fallout/rules/settle_stats.h"
#include "fs/fallout/view/save/object_view.h"

namespace wastefs::fallout {
namespace {

constexpr Word kSexes[] = {{0, "male"}, {1, "female"}};

constexpr Field kPrimaryStat{.range = Range{1, 10}};
constexpr Field kDerivedStat{.read_only = true};
constexpr Field kAgeStat{.range = Range{16, 101}};
constexpr Field kSexStat = ChoiceField("", 0, kSexes);
constexpr Field kBonusStat{.range = Range{-9999, 9999}};
constexpr Field kSkillPoints{.range = Range{0, 300}};
constexpr Field kPerkRank{.range = Range{0, 99}};
constexpr Field kKillCount{.range = kNotNegative};
constexpr Field kSkillUseTime{.storage = kU32Be};

constexpr Field kProgress[] = {WordField("level", 1, {1, 99}),
                               WordField("experience", 2, kNotNegative),
                               WordField("skill_points", 0, kNotNegative)};
// The karma that the game shows is a global.
constexpr Field kUnusedProgress[] = {WordField("reputation", 3), WordField("karma", 4)};

constexpr Field kCharacterScreen[] = {
    WordField("last_level_handled", 0, {0, 99}),
    {.name = "perk_waiting", .offset = 4, .storage = kU8, .range = kYesOrNo}};

constexpr Field kPlayerState[] = {WordField("sneak_working", 0, kYesOrNo),
                                  BitField("sneaking", 4, 0x01), BitField("irradiated", 4, 0x02),
                                  BitField("level_up_waiting", 4, 0x08),
                                  BitField("addicted", 4, 0x10)};

constexpr Field kCritterKind[] = {WordField("body_type", 0), WordField("kill_experience", 1),
                                  WordField("kill_type", 2), WordField("damage_type", 3)};

// A mod may have given the numbers other meanings.
std::span<const Word> StockWords(Slot& slot, EngineList list) {
  return slot.HasStockLists() ? WordsOf(list, slot.save().game()) : WordsOf(list).first(1);
}

void ListStats(Listing& listing, const Record& base) {
  AddNumbers(listing, base, kDerivedStat, WordsOf(EngineList::kStats));
  const auto allow = [&](std::size_t stat, const Field& field) {
    listing.entries[stat].node = tree::FieldValue(base.Part(kWordSize * stat), field);
  };
  for (std::size_t stat = 0; stat < kPrimaryStatCount; ++stat) allow(stat, kPrimaryStat);
  allow(kAge, kAgeStat);
  allow(kSex, kSexStat);
}

void ListBonus(Listing& listing, Slot& slot, std::int32_t pid, const Record& bonus) {
  AddNumbers(listing, bonus, kBonusStat, WordsOf(EngineList::kStats));
  for (std::size_t stat = 0; stat < kStatCount; ++stat) {
    slot.NoteWhenStated(ValueOf(listing.entries[stat]), &bonus.bytes[kWordSize * stat]);
  }
  listing.cause = [&slot, pid](const Entry& entry) {
    return CauseOfBonus(slot, pid, static_cast<std::size_t>(ParseDecimal(entry.id).value_or(0)));
  };
}

// Travel moves the player, and an empty hand changes the art.
void HoldPlaceAndArt(Listing& listing, Slot& slot) {
  const Object& player = slot.body().player();
  for (Entry& entry : listing.entries) {
    if (entry.name == "tile") slot.NoteWhenStated(ValueOf(entry), &player.record[object_at::kTile]);
    if (entry.name == "art") slot.NoteWhenStated(ValueOf(entry), &player.record[object_at::kArt]);
  }
  listing.cause = [&slot](const Entry& entry) -> std::uint64_t {
    if (entry.name == "tile") return Hash(AsBytes(AsciiUpper(slot.CurrentMapName())));
    return entry.name == "art" && HoldsSomething(slot.save()) ? 1 : 0;
  };
}

// Places that each hold one of a list, or none.
void AddChoices(Listing& listing, std::string_view name, Slot& slot, const Record& record,
                EngineList list) {
  AddDirectory(listing, name, [&slot, record, list](Listing& choices) {
    AddNumbers(choices, record, kPlainWord);
    for (Entry& entry : choices.entries) {
      ValueOf(entry).type = {.range = Range{-1, WordsOf(list).back().number},
                             .words = StockWords(slot, list)};
    }
  });
}

void ListSkillUses(Listing& listing, const Record& times, std::span<const Word> names) {
  const std::size_t size = times.bytes.size() / kSkillCount;
  for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
    AddList(listing, skill + 1 < names.size() ? names[skill + 1].text : "",
            times.Part(skill * size, size), kSkillUseTime)
        .id = std::to_string(skill);
  }
}

}  // namespace

void AddCharacterSheet(Listing& listing, Slot& slot, std::int32_t pid, const Record& sheet) {
  constexpr std::size_t kStatsSize = kStatCount * kWordSize;
  AddDirectory(listing, "stats", [base = sheet.Part(sheet_at::kBase, kStatsSize)](Listing& stats) {
    ListStats(stats, base);
  });
  AddDirectory(listing, "bonus",
               [&slot, pid, bonus = sheet.Part(sheet_at::kBonus, kStatsSize)](Listing& in) {
                 ListBonus(in, slot, pid, bonus);
               });
  AddList(listing, "skills", sheet.Part(sheet_at::kSkills, kSkillCount * kWordSize), kSkillPoints,
          StockWords(slot, EngineList::kSkills));
  const Record kind = sheet.Part(sheet_at::kKind);
  AddRecord(listing, "kind", kind,
            std::span(kCritterKind)
                .first(std::min(std::size(kCritterKind), kind.bytes.size() / kWordSize)))
      .listed = false;
}

void AddPerks(Listing& listing, Slot& slot, std::size_t row) {
  const std::size_t size = PerkCount(slot.save().game()) * kWordSize;
  AddList(listing, "perks", slot.Section(section::kPerks).Part(row * size, size), kPerkRank,
          StockWords(slot, EngineList::kPerks));
}

void ListPlayer(Listing& listing, Slot& slot) {
  SaveBody& body = slot.body();
  slot.WillSettle();
  listing.AddFields(slot.Section(section::kProgress), kProgress);
  ListObject(listing, listing.Keep(std::make_shared<Scene>(Scene{slot, slot.file(), body.objects})),
             body.player());
  HoldPlaceAndArt(listing, slot);
  listing.AddFields(slot.Section(section::kCritter), kPlayerState);
  listing.AddFields(slot.Section(section::kEditor), kCharacterScreen);
  AddCharacterSheet(listing, slot, kPlayerPid, slot.Section(section::kCritter).Part(kWordSize));
  AddChoices(listing, "tagged_skills", slot, slot.Section(section::kTaggedSkills),
             EngineList::kSkills);
  AddPerks(listing, slot, 0);
  AddChoices(listing, "traits", slot, slot.Section(section::kTraits), EngineList::kTraits);
  AddList(listing, "kills", slot.Section(section::kKills), kKillCount,
          StockWords(slot, EngineList::kKills));
  AddDirectory(listing, "skill_uses", [&slot](Listing& uses) {
    ListSkillUses(uses, slot.Section(section::kSkillUsage), StockWords(slot, EngineList::kSkills));
  }).interest = Interest::kNoise;
  AddRecord(listing, "unused", slot.Section(section::kProgress), kUnusedProgress).listed = false;
}

}  // namespace wastefs::fallout
