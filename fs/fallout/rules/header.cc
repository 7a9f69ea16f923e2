#include <algorithm>

#include "codec/fallout/save/save_dat.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// fallout1-ce keeps the time in a signed number, which turns negative soon after this.
constexpr std::int64_t kEndOfFallout1 = 2'100'000'000;
constexpr std::int64_t kEndOfFallout2 = 4'099'680'000;

// Times are absolute, so all that is pending would wait out the difference. An edit that gives
// events new times itself is left to do so.
void TurnBack(SlotEdit& edit, std::int64_t now, std::int64_t ticks) {
  const ByteSpan uses = edit.slot.save().Section(section::kSkillUsage);
  const FieldArray times{player_field::kSkillUseTime, uses.size() / kIntSize};
  for (std::size_t i = 0; i < times.count; ++i) {
    edit.bytes.Follow(uses, times[i], std::min(GetNumber(uses, times[i]), now));
  }
  auto& events = edit.slot.body().queue.events();
  const auto is_rescheduled = [](const Event& event) {
    return !event.is_added && event.time() != event.stored_time;
  };
  if (std::ranges::any_of(events, is_rescheduled)) return;
  for (Event& event : events) {
    if (!event.is_added)
      edit.bytes.Follow(event.record, event_field::kTime, std::max(event.time() - ticks, now));
  }
}

}  // namespace

// On loading, the game ages a map by the time since its last visit: wounds heal and corpses go.
void FollowClock(SlotEdit& edit) {
  Slot& slot = edit.slot;
  const ByteSpan header = slot.save().header();
  const std::int64_t was = edit.bytes.Before(header, header_field::kGameTime);
  const std::int64_t now = slot.save().time();
  for (StoredMap* map : edit.LoadedMaps()) {
    const bool is_dated = edit.bytes.HasChanged(map->content().bytes(), map_field::kLastVisit);
    if (is_dated && edit.WasInPlay(*map)) edit.AlsoCheckCurrentMap();  // For a fight on it.
  }
  if (now == was) return;
  ShiftGameDate(header, was);
  if (slot.readable() < Readable::kFront) return;
  if (slot.save().game() == Game::kFallout2 && was < kEndOfFallout2 && now >= kEndOfFallout2) {
    Fail(Code::kInvalid, "Fallout 2 ends the game after 13 years, at {}", kEndOfFallout2);
  }
  if (slot.save().game() == Game::kFallout1 && was < kEndOfFallout1 && now >= kEndOfFallout1) {
    Fail(Code::kInvalid, "Fallout 1's clock cannot be trusted from {} on", kEndOfFallout1);
  }
  for (const std::string& file : slot.save().maps()) {
    const bool is_stayed_on = slot.IsCurrentMap(file) && !edit.HasTravelled();
    if (!slot.HasMapFile(file) || (now > was && !is_stayed_on)) continue;
    DamageIn([&] {
      const ByteSpan map = slot.Load<MapFile>(file)->content().bytes();
      if (is_stayed_on || GetNumber(map, map_field::kLastVisit) > now)
        edit.bytes.Follow(map, map_field::kLastVisit, now);
    });
  }
  if (now < was && slot.readable() == Readable::kBody) TurnBack(edit, now, was - now);
}

void CheckInterface(Inspection& inspection) {
  using namespace settings_field;
  SaveDat& save = inspection.slot.save();
  const ByteView bar = save.Section(section::kInterface);
  if (IntAt(bar, kBarEnabled) == 0 || IntAt(bar, kBarHidden) != 0) {
    inspection.Warn("the interface bar is off or hidden, and stays so")
        .ToRepair("bring it back", {"interface/bar_enabled=1", "interface/bar_hidden=0"});
  }
  if (IntAt(bar, kCombatButtons) != 0 && !IsInFight(save)) {
    inspection.Warn("the combat buttons are on outside a fight")
        .ToRepair("hide them", {"interface/combat_buttons=0"});
  }
}

void CheckVersion(Inspection& inspection) {
  SaveDat& save = inspection.slot.save();
  const bool is_loadable = GetNumber(save.header(), header_field::kVersionMajor) == 1 &&
                           GetNumber(save.header(), header_field::kVersionMinor) == 2 &&
                           GetNumber(save.header(), header_field::kRelease) == 'R';
  if (!is_loadable && save.game() == Game::kFallout2) {
    inspection.Fault("Fallout 2 loads only saves of version 1.2R");
  }
}

void CheckCopyOfGlobals(Inspection& inspection) {
  SaveDat& save = inspection.slot.save();
  for (std::size_t global = 0; global < save.globals_copy().size() / kIntSize; ++global) {
    const std::int32_t taken = IntAt(save.globals(), kIntSize * global);
    const std::int32_t ignored = IntAt(save.globals_copy(), kIntSize * global);
    if (taken == ignored) continue;
    const std::string name = inspection.slot.names().Global(global);
    inspection
        .Warn("the two copies of global {}{} differ: the game takes {} and ignores {}", global,
              name.empty() ? "" : " (" + name + ")", taken, ignored)
        .ToRepair("make them agree", {fmt::format("globals/{}={}", global, taken)});
  }
}

}  // namespace wastefs::fallout
