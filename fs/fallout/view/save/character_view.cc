#include "fs/fallout/view/save/character_view.h"

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/rules/rules.h"
#include "fs/fallout/view/save/character_page.h"
#include "fs/fallout/view/save/object_view.h"

namespace wastefs::fallout {
namespace {

void ListStats(Listing& listing, const Record& character) {
  using namespace character_field;
  AddNumbers(listing, Through(character, kBase), kBase.first, WordsOf(EngineList::kStats));
  const auto allow = [&](std::size_t stat, const Field& field) {
    listing.entries[stat].node = tree::FieldValue(character.Part(kBase[stat].offset), field);
  };
  for (std::size_t stat = 0; stat < kPrimaryStatCount; ++stat) allow(stat, kPrimaryStat);
  allow(kAge, kAgeStat);
  allow(kSex, kSexStat);
}

void ListBonus(Listing& listing, Slot& slot, std::int32_t pid, const Record& character) {
  using character_field::kBonus;
  AddNumbers(listing, Through(character, kBonus), kBonus.first, WordsOf(EngineList::kStats));
  listing.cause = [&slot, pid](const Entry& entry) {
    return CauseOfBonus(slot, pid, IndexOf(entry));
  };
}

// Places that each hold one of a list, or none.
void AddChoices(Listing& listing, std::string_view name, Slot& slot, const Record& record,
                EngineList list) {
  AddDirectory(listing, name, [&slot, record, list](Listing& choices) {
    AddNumbers(choices, record, kPlainInt);
    for (Entry& entry : choices.entries) {
      ValueOf(entry).type = {.range = Range{-1, WordsOf(list).back().number},
                             .words = slot.names().Words(list)};
    }
  });
}

void ListSkillUses(Listing& listing, const Record& times, std::span<const Word> names) {
  const std::size_t size = times.bytes.size() / kSkillCount;
  for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
    Entry& entry = AddList(listing, times.Part(skill * size, size), player_field::kSkillUseTime);
    entry.name = skill + 1 < names.size() ? names[skill + 1].text : "";
    entry.id = std::to_string(skill);
  }
}

}  // namespace

void AddCharacter(Listing& listing, Slot& slot, const Object* object, std::int32_t pid,
                  const Record& character) {
  using namespace character_field;
  AddDirectory(listing, kBase.first.name, [&slot, pid, character](Listing& in) {
    ListStats(in, character);
    if (pid == kPlayerPid)
      in.cause = [&slot](const Entry& entry) { return CauseOfPlayersStat(slot, IndexOf(entry)); };
  });
  AddDirectory(listing, kBonus.first.name,
               [&slot, pid, character](Listing& in) { ListBonus(in, slot, pid, character); });
  AddDirectory(listing, kSkills.first.name, [&slot, character](Listing& in) {
    AddNumbers(in, Through(character, kSkills), kSkills.first,
               slot.names().Words(EngineList::kSkills));
    in.in_percent = kEffectiveName;
  });
  AddEffective(listing, slot, {pid, character.bytes, object});
  const std::size_t lacking = character.bytes.size() < kLeastSize + kIntSize ? 1 : 0;
  AddRecord(listing, "kind", character, std::span(kKind).first(std::size(kKind) - lacking)).listed =
      false;
}

void AddPerks(Listing& listing, Slot& slot, std::size_t row) {
  AddList(listing, slot.file().RecordOf(slot.save().PerksInRow(row)), player_field::kPerkRank,
          slot.names().Words(EngineList::kPerks));
}

void ListPlayer(Listing& listing, Slot& slot) {
  SaveBody& body = slot.body();
  listing.AddFields(slot.Section(section::kProgress), player_field::kProgress);
  ListObject(
      listing,
      listing.Keep(std::make_shared<ObjectFile>(ObjectFile{slot, slot.file(), body.objects})),
      body.player());
  listing.AddFields(slot.Section(section::kCritter), player_field::kCritter);
  listing.AddFields(slot.Section(section::kEditor), player_field::kEditor);
  AddCharacter(listing, slot, &body.player(), kPlayerPid,
               slot.file().RecordOf(slot.save().PlayersCharacter()));
  AddChoices(listing, "tagged_skills", slot, slot.Section(section::kTaggedSkills),
             EngineList::kSkills);
  AddPerks(listing, slot, 0);
  AddChoices(listing, "traits", slot, slot.Section(section::kTraits), EngineList::kTraits);
  AddList(listing, slot.Section(section::kKills), player_field::kKillCount,
          slot.names().Words(EngineList::kKills));
  AddDirectory(listing, "skill_uses", [&slot](Listing& uses) {
    ListSkillUses(uses, slot.Section(section::kSkillUsage),
                  slot.names().Words(EngineList::kSkills));
  }).interest = Interest::kNoise;
  AddRecord(listing, "unused", slot.Section(section::kProgress), player_field::kUnusedProgress)
      .listed = false;
}

}  // namespace wastefs::fallout
