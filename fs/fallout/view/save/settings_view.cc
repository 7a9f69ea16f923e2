#include "fs/fallout/view/save/settings_view.h"

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

void ListTurns(Listing& listing, const Record& combat) {
  const auto total = static_cast<std::size_t>(IntAt(combat.bytes, combat_field::kTotal));
  const Record memories = combat.Part(combat_field::kTurnsOffset + kIntSize * total);
  for (std::size_t turn = 0; turn < total; ++turn) {
    AddDirectory(listing, "", [combat, memories, turn](Listing& in) {
      in.AddField(combat.Part(combat_field::kTurnsOffset + kIntSize * turn), combat_field::kTurn);
      if (!memories.bytes.empty())
        in.AddFields(memories.Part(combat_field::kMemorySize * turn), combat_field::kMemory);
    }).id = std::to_string(turn);
  }
}

}  // namespace

void ListCombat(Listing& listing, Slot& slot) {
  const Record combat = slot.Section(section::kCombat);
  const bool is_active = IsInFight(slot.save());
  listing.Add("active", tree::ConstantNumber(is_active ? 1 : 0));
  if (!is_active) return;
  const auto list = [combat](Listing& fight) {
    fight.AddFields(combat, combat_field::kFight);
    AddDirectory(fight, "turns", [combat](Listing& turns) { ListTurns(turns, combat); });
  };
  const auto end = [&slot] { MarkFightAsOver(slot.save()); };
  listing.Add("fight", Directory{.list = list, .remove = end, .is_set_when_removed = true});
}

void ListPreferences(Listing& listing, Slot& slot) {
  listing.AddFields(slot.Section(section::kPreferences), settings_field::kPreferences);
}

void ListInterface(Listing& listing, Slot& slot) {
  listing.AddFields(slot.Section(section::kInterface), settings_field::kInterface);
  listing.AddField(slot.Section(section::kAutomap), settings_field::kAutomapFlags);
  listing.AddField(slot.Section(section::kCenterTile), settings_field::kCenterTile);
  listing.AddField(slot.Section(section::kParty), party_field::kNextScript).listed = false;
}

void ListMovies(Listing& listing, Slot& slot) {
  const Record seen = slot.Section(section::kMovies);
  AddNumbers(listing, seen, settings_field::kMovieSeen,
             WordsOf(EngineList::kMovies, slot.save().game()));
}

}  // namespace wastefs::fallout
