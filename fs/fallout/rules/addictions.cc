#include <algorithm>
#include <span>
#include <vector>

#include "codec/fallout/save/engine_lists.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

// None in a total conversion, whose scripts may use these globals for anything.
std::span<const Addiction> KnownAddictions(Slot& slot) {
  return slot.HasStockLists() ? AddictionsOf(slot.save().game()) : std::span<const Addiction>();
}

constexpr Field GlobalOf(const Addiction& addiction) {
  return Int("", kIntSize * addiction.global);
}

// Null in a game without it.
const Addiction* FindJet(Slot& slot) {
  const std::span<const Addiction> addictions = KnownAddictions(slot);
  const auto jet = std::ranges::find(addictions, kJetAddiction, &Addiction::perk);
  return jet == addictions.end() ? nullptr : &*jet;
}

bool IsAddicted(SaveDat& save, const Addiction& addiction) {
  return GetNumber(save.globals(), GlobalOf(addiction)) != 0;
}

bool IsMarkedAsAddicted(SaveDat& save) {
  return GetNumber(save.Section(section::kCritter), player_field::kAddicted) != 0;
}

bool HasAnyAddiction(Slot& slot) {
  return std::ranges::any_of(KnownAddictions(slot),
                             [&](const Addiction& each) { return IsAddicted(slot.save(), each); });
}

std::vector<Event*> WithdrawalsFrom(Slot& slot, const Addiction& addiction) {
  std::vector<Event*> found = EventsOf(slot, EventType::kWithdrawal, kPlayerId);
  std::erase_if(
      found, [&](const Event* event) { return !addiction.drug_pids.Contains(event->Payload(1)); });
  return found;
}

// The global and the withdrawal come and go together, whichever of them the edit changes.
void FollowAddiction(SlotEdit& edit, const Addiction& addiction, bool cures_all) {
  SaveDat& save = edit.slot.save();
  const Field global = GlobalOf(addiction);
  const std::vector<Event*> events = WithdrawalsFrom(edit.slot, addiction);
  const bool had_events = !WithdrawalsFrom(edit.Before(), addiction).empty();
  if (!edit.bytes.IsStated(save.globals(), global) && (cures_all || had_events == events.empty())) {
    save.SetGlobal(global.offset, global.storage, cures_all || events.empty() ? 0 : 1);
  }
  for (Event* event : events) {
    const bool is_new =
        event->is_added || edit.bytes.HasChanged(event->record, event_field::kDrugPid);
    if (is_new && addiction.perk != -1 && event->stored_type == event->type()) {
      edit.bytes.Follow(event->record, event_field::kWithdrawalPerk, addiction.perk);
    }
  }
  const bool was_addicted = edit.bytes.Before(save.globals(), global) != 0;
  if (!IsAddicted(save, addiction) && (was_addicted || cures_all)) DropAll(events);
  if (!IsAddicted(save, addiction) || was_addicted || !events.empty() ||
      addiction.onset_minutes == 0)
    return;
  Event& event = Schedule(edit.slot, EventType::kWithdrawal, kPlayerId,
                          addiction.onset_minutes * kTicksPerMinute);
  SetIntAt(event.record, event_field::kStarting, 1);
  SetIntAt(event.record, event_field::kDrugPid, addiction.drug_pids.min);
  SetIntAt(event.record, event_field::kWithdrawalPerk, addiction.perk);
}

bool HasEditedWithdrawals(SlotEdit& edit) {
  return std::ranges::any_of(edit.slot.body().queue.events(), [&](const Event& event) {
    return (event.type() == EventType::kWithdrawal ||
            event.stored_type == EventType::kWithdrawal) &&
           (event.is_added || event.is_removed || edit.bytes.HasChanged(event.record));
  });
}

}  // namespace

void FollowAddictions(SlotEdit& edit) {
  SaveDat& save = edit.slot.save();
  const auto has_changed = [&](const Addiction& addiction) {
    const Field global = GlobalOf(addiction);
    return global.offset < save.globals().size() && edit.bytes.HasChanged(save.globals(), global);
  };
  // The edit of any other global is spared the rest of the file.
  const bool has_new_global = std::ranges::any_of(AddictionsOf(save.game()), has_changed);
  if ((!has_new_global && !save.HasOpenBody()) || !save.HasBody()) return;
  const ByteSpan flags = save.Section(section::kCritter);
  const bool cures_all =
      edit.bytes.Before(flags, player_field::kAddicted) > GetNumber(flags, player_field::kAddicted);
  if (!has_new_global && !cures_all && !HasEditedWithdrawals(edit)) return;
  for (const Addiction& addiction : KnownAddictions(edit.slot))
    FollowAddiction(edit, addiction, cures_all);
  if (std::ranges::any_of(KnownAddictions(edit.slot), has_changed)) {
    edit.bytes.Follow(flags, player_field::kAddicted, HasAnyAddiction(edit.slot) ? 1 : 0);
  }
}

void CheckAddictions(Inspection& inspection) {
  Slot& slot = inspection.slot;
  if (KnownAddictions(slot).empty()) return;
  if (IsMarkedAsAddicted(slot.save()) && !HasAnyAddiction(slot)) {
    inspection.Warn("the player is marked as addicted, and no addiction's global is set")
        .ToRepair("finish the cure", {"player/addicted=0"});
  }
  for (const Addiction& addiction : KnownAddictions(slot)) {
    if (addiction.onset_minutes == 0 || !IsAddicted(slot.save(), addiction) ||
        !WithdrawalsFrom(slot, addiction).empty())
      continue;
    inspection.Warn("the addiction to {} has no withdrawal event, so it never ends", addiction.name)
        .ToRepair("cure it", {fmt::format("globals/{}=0", addiction.global)});
  }
}

// Its withdrawal never ends, so after a week no event is left to tell of it.
bool IsInJetWithdrawal(Slot& slot) {
  const Addiction* const jet = FindJet(slot);
  const auto is_yet_to_start = [](const Event* event) { return event->Payload(0) != 0; };
  return jet != nullptr && IsAddicted(slot.save(), *jet) &&
         std::ranges::none_of(WithdrawalsFrom(slot, *jet), is_yet_to_start);
}

bool WasInJetWithdrawal(SlotEdit& edit) {
  const Addiction* const jet = FindJet(edit.slot);
  return jet != nullptr && edit.bytes.Before(edit.slot.save().globals(), GlobalOf(*jet)) != 0 &&
         IsInJetWithdrawal(edit.Before());
}

std::uint64_t CauseOfAddictions(Slot& slot) {
  std::uint64_t cause = IsMarkedAsAddicted(slot.save()) ? 1 : 0;
  for (const Addiction& addiction : KnownAddictions(slot))
    cause = cause << 1 | (IsAddicted(slot.save(), addiction) ? 1U : 0U);
  return cause;
}

std::uint64_t CauseOfGlobal(Slot& slot, std::size_t global) {
  for (const Addiction& addiction : KnownAddictions(slot)) {
    if (addiction.global != global || !slot.save().HasBody()) continue;
    if (IsAddicted(slot.save(), addiction) || !WithdrawalsFrom(slot, addiction).empty()) {
      return WithdrawalsFrom(slot, addiction).size() << 1 |
             (IsMarkedAsAddicted(slot.save()) ? 1U : 0U);
    }
  }
  return 0;
}

}  // namespace wastefs::fallout
