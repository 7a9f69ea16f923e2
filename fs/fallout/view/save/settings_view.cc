#include "fs/fallout/view/save/settings_view.h"

#include "codec/fallout/save/combat.h"
#include "codec/fallout/save/engine_lists.h"

namespace wastefs::fallout {
namespace {

constexpr Word kDifficulties[] = {{0, "easy"}, {1, "normal"}, {2, "hard"}};
constexpr Word kCombatDifficulties[] = {{0, "wimpy"}, {1, "normal"}, {2, "rough"}};
constexpr Word kViolence[] = {{0, "none"}, {1, "minimal"}, {2, "normal"}, {3, "maximum_blood"}};
constexpr Word kHighlights[] = {{0, "off"}, {1, "on"}, {2, "targeting_only"}};
constexpr Word kHandNames[] = {{0, "left"}, {1, "right"}};
constexpr Range kVolume{0, 32767};

constexpr Field RealField(std::string_view name, std::size_t word, Range range) {
  return {.name = name, .offset = kWordSize * word, .storage = kFloatBe, .range = range};
}

constexpr Field kPreferences[] = {ChoiceField("game_difficulty", 0, kDifficulties),
                                  ChoiceField("combat_difficulty", 1, kCombatDifficulties),
                                  ChoiceField("violence_level", 2, kViolence),
                                  ChoiceField("target_highlight", 3, kHighlights),
                                  WordField("combat_looks", 4, kYesOrNo),
                                  WordField("combat_messages", 5, kYesOrNo),
                                  WordField("combat_taunts", 6, kYesOrNo),
                                  WordField("language_filter", 7, kYesOrNo),
                                  WordField("running", 8, kYesOrNo),
                                  WordField("subtitles", 9, kYesOrNo),
                                  WordField("item_highlight", 10, kYesOrNo),
                                  WordField("combat_speed", 11, {0, 50}),
                                  WordField("player_speedup", 12, kYesOrNo),
                                  RealField("text_delay", 13, {1, 6}),
                                  WordField("master_volume", 14, kVolume),
                                  WordField("music_volume", 15, kVolume),
                                  WordField("effects_volume", 16, kVolume),
                                  WordField("speech_volume", 17, kVolume),
                                  RealField("brightness", 18, {1, 2}),
                                  RealField("mouse_sensitivity", 19, {0, 3})};

constexpr Field kInterfaceBar[] = {
    WordField("bar_enabled", 0, kYesOrNo), WordField("bar_hidden", 1, kYesOrNo),
    ChoiceField("active_hand", 2, kHandNames), WordField("combat_buttons", 3, kYesOrNo)};
constexpr Field kAutomapFlags = WordField("automap_flags", 0);
constexpr Field kViewCentre = ReadOnly(WordField("center_tile", 0));
constexpr Field kNextPartyScript = ReadOnly(WordField("next_party_script", 1));
constexpr Field kMovieSeen{.storage = kU8, .range = kYesOrNo};

constexpr Field kFight[] = {
    WordField("turn_running", 1),
    WordField("free_move", 2, kNotNegative),
    WordField("experience", 3, kNotNegative),
    {.name = "fighting", .offset = combat_at::kFighting, .read_only = true},
    {.name = "watching", .offset = combat_at::kWatching, .read_only = true}};
constexpr Field kTurnCombatId = ReadOnly(WordField("combat_id", 0));
constexpr Field kTurnMemory[] = {
    ReadOnly(WordField("dead_friend", 0)), ReadOnly(WordField("last_target", 1)),
    ReadOnly(WordField("last_item", 2)), ReadOnly(WordField("last_move", 3))};

void ListTurns(Listing& listing, const Record& combat) {
  const auto total = static_cast<std::size_t>(WordAt(combat.bytes, combat_at::kTotal));
  const Record memories = combat.Part(combat_at::kTurns + kWordSize * total);
  for (std::size_t turn = 0; turn < total; ++turn) {
    AddDirectory(listing, "", [combat, memories, turn](Listing& in) {
      in.AddField(combat.Part(combat_at::kTurns + kWordSize * turn), kTurnCombatId);
      if (!memories.bytes.empty())
        in.AddFields(memories.Part(kCombatMemorySize * turn), kTurnMemory);
    }).id = std::to_string(turn);
  }
}

}  // namespace

void ListCombat(Listing& listing, Slot& slot) {
  const Record combat = slot.Section(section::kCombat);
  const bool is_active = combat.bytes.size() > kWordSize;
  listing.Add("active", tree::ConstantNumber(is_active ? 1 : 0));
  if (!is_active) return;
  const auto list = [combat](Listing& fight) {
    fight.AddFields(combat, kFight);
    AddDirectory(fight, "turns", [combat](Listing& turns) { ListTurns(turns, combat); });
  };
  const auto end = [&slot] {
    const std::shared_ptr<StoredMap> map = slot.CurrentMap();
    EndCombat(slot.save(), map != nullptr ? &map->content() : nullptr);
  };
  listing.Add("fight", Directory{.list = list, .remove = end});
}

void ListPreferences(Listing& listing, Slot& slot) {
  listing.AddFields(slot.Section(section::kPreferences), kPreferences);
}

void ListInterface(Listing& listing, Slot& slot) {
  listing.AddFields(slot.Section(section::kInterface), kInterfaceBar);
  listing.AddField(slot.Section(section::kAutomap), kAutomapFlags);
  listing.AddField(slot.Section(section::kCenterTile), kViewCentre);
  listing.AddField(slot.Section(section::kParty), kNextPartyScript).listed = false;
}

void ListMovies(Listing& listing, Slot& slot) {
  const Record seen = slot.Section(section::kMovies);
  AddNumbers(listing, seen, kMovieSeen, WordsOf(EngineList::kMovies, slot.save().game()));
}

}  // namespace wastefs::fallout
