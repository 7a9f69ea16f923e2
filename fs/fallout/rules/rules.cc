#include "fs/fallout/rules/rules.h"

#include <algorithm>

namespace wastefs::fallout {
namespace {

// In the order in which they run: each sees what those above it have done.
constexpr Rule kRules[] = {
    {.scope = Scope::kHeader, .follow = FollowClock, .check = CheckVersion},
    {.scope = Scope::kGlobals, .check = CheckCopyOfGlobals},
    {.scope = Scope::kEachMap, .follow = RefuseLostPlaces},
    {.scope = Scope::kEachMap, .follow = RefuseNewCompanions, .check = CheckCompanions},
    {.scope = Scope::kEachMap, .follow = FollowChangedScripts},
    {.scope = Scope::kEachMap, .follow = FollowHitPoints},
    {.scope = Scope::kEachMap, .follow = FollowDeath},
    {.scope = Scope::kEachMap, .follow = FollowHiding},
    {.scope = Scope::kEachMap, .follow = FollowDoors, .check = CheckDoors},
    {.scope = Scope::kEachMap, .follow = FollowLocks},
    {.scope = Scope::kEachMap, .follow = FollowEquipping},
    {.scope = Scope::kEachMap, .follow = FollowWeaponsOfOthers},
    {.scope = Scope::kEachMap, .follow = FollowLoads},
    {.scope = Scope::kEachMap, .follow = RefuseOddStacks},
    {.scope = Scope::kEachMap, .follow = RefuseMissingArt},
    {.scope = Scope::kEachMap, .follow = GiveScriptsToNewObjects},
    {.scope = Scope::kEachMap, .follow = FollowRemovedScripts},
    {.scope = Scope::kBody, .follow = FollowEndOfFight, .check = CheckPlayersAttacker},
    {.scope = Scope::kEachMap, .check = CheckAttackers},
    {.scope = Scope::kHeader, .follow = FollowTravel},
    {.scope = Scope::kBody, .follow = FollowTown, .check = CheckWorldMap},
    {.scope = Scope::kBody, .follow = FollowKnownTowns},
    {.scope = Scope::kBody, .check = CheckInterface},
    {.scope = Scope::kBody, .follow = FollowNewEvents},
    {.scope = Scope::kInPlay, .follow = FollowParty, .check = CheckParty},
    {.scope = Scope::kInPlay, .follow = FollowPlayersPlace, .check = CheckFloor},
    {.scope = Scope::kEachMap, .follow = DropScriptsOfGoneObjects, .check = CheckScripts},
    {.scope = Scope::kGlobals, .follow = FollowAddictions},
    {.scope = Scope::kBody, .check = CheckAddictions},
    {.scope = Scope::kEachMap, .follow = FollowPoisonOfOthers},
    {.scope = Scope::kBody, .follow = FollowPoisonAndRadiation, .check = CheckPoison},
    {.scope = Scope::kBody, .follow = FollowSneaking},
    {.scope = Scope::kEachMap, .follow = FollowKnockouts},
    {.scope = Scope::kBody, .check = CheckKnockout},
    {.scope = Scope::kBody, .follow = FollowEventTimes},
    {.scope = Scope::kInPlay, .follow = FollowEventOwners, .check = CheckEvents},
    {.scope = Scope::kInPlay, .follow = FollowFighters, .check = CheckFighters},
    {.scope = Scope::kBody, .follow = FollowPlayersLook, .check = CheckPlayersItems},
    {.scope = Scope::kEachMap, .check = CheckItemsOnMap},
    {.scope = Scope::kBody, .follow = FollowGainedStats, .check = CheckPerksAndTraits},
    {.scope = Scope::kBody, .follow = FollowLevel, .check = CheckLevel},
    {.scope = Scope::kBody, .follow = FollowChosenPerks},
    {.scope = Scope::kBody, .follow = FollowPlayersStats},
    {.scope = Scope::kBody, .follow = FollowMaximumHitPoints, .check = CheckMaximumHitPoints},
    {.scope = Scope::kBody, .follow = FollowCompanionsStats},
    {.scope = Scope::kBody, .follow = FollowWantedSkills},
    {.scope = Scope::kBody, .follow = FollowOrdersToFlee},
    {.scope = Scope::kBody, .follow = FollowCompanionsLevels},
    {.scope = Scope::kGlobals, .follow = FollowResetMaps},
};

// An edit that reaches neither the body nor a map's records, such as that of a global, spares both.
bool MayConcern(const SlotEdit& edit, Scope scope) {
  const Readable readable = edit.slot.readable();
  switch (scope) {
    case Scope::kHeader:
      return readable >= Readable::kHeader;
    case Scope::kGlobals:
      return readable >= Readable::kFront;
    case Scope::kBody:
    case Scope::kInPlay:
      return readable == Readable::kBody &&
             (edit.slot.save().HasOpenBody() || !edit.OpenMaps().empty());
    case Scope::kEachMap:
      return true;
  }
  return false;
}

// Asks `state` about the files that the edit has reached.
Inspection InspectFilesOf(const SlotEdit& edit, Slot& state) {
  Inspection inspection(state);
  if (MayConcern(edit, Scope::kBody)) {
    for (const Scope scope : {Scope::kHeader, Scope::kGlobals, Scope::kBody}) {
      CheckRules(inspection, scope);
    }
  }
  for (const StoredMap* edited : edit.OpenMaps()) {
    const std::string& file = edited->name();
    if (state.readable() != Readable::kNothing && !state.ListedMap(file)) continue;
    DamageIn([&] {
      const std::shared_ptr<StoredMap> lone =
          state.readable() == Readable::kNothing ? state.Parse<MapFile>(file) : nullptr;
      StoredMap* const map = lone != nullptr ? lone.get() : state.ReadableMap(file);
      if (map == nullptr) return;
      inspection.TurnTo(file, &map->content());
      CheckRules(inspection, Scope::kEachMap);
      if (state.readable() != Readable::kBody || !state.IsCurrentMap(file)) return;
      inspection.TurnTo(state.file_name(), &map->content());
      CheckRules(inspection, Scope::kInPlay);
    });
  }
  return inspection;
}

// What was wrong before is not this edit's to repair, and is looked for only if it matters.
void RefuseNewFindings(SlotEdit& edit) {
  Slot after = edit.slot.AfterEdit();
  const Inspection now = InspectFilesOf(edit, after);
  if (!now.FindingBeyond(Inspection(after))) return;
  if (const auto added = now.FindingBeyond(InspectFilesOf(edit, edit.Before()))) {
    FailIn(added->file, Code::kInvalid, "refused, because afterwards {}", added->cause);
  }
}

// Raw bytes are the way round the rules.
void KeepRules(Slot& slot) {
  const auto was_replaced = [](const auto& file) { return file.second->WasReplaced(); };
  if (slot.edited_files().empty() || std::ranges::any_of(slot.edited_files(), was_replaced)) return;
  SlotEdit edit(slot);
  for (const Rule& rule : kRules) {
    if (rule.follow != nullptr && MayConcern(edit, rule.scope)) rule.follow(edit);
  }
  // Variables alone have none, and are most of what people edit.
  if (MayConcern(edit, Scope::kBody) || !edit.OpenMaps().empty() ||
      (MayConcern(edit, Scope::kHeader) && edit.bytes.HasChanged(slot.save().header()))) {
    slot.workspace().NoteSideEffects();
  }
  if (!slot.has_raw_records) RefuseNewFindings(edit);
}

}  // namespace

std::shared_ptr<Slot> OpenSlot(store::Workspace& workspace, const std::string& path,
                               const SourceOptions& options, std::string_view file) {
  auto slot = std::make_shared<Slot>(workspace, path, options, file);
  workspace.BeforeEncoding([slot] { KeepRules(*slot); });
  return slot;
}

void CheckRules(Inspection& inspection, Scope scope) {
  for (const Rule& rule : kRules) {
    if (rule.check != nullptr && rule.scope == scope) rule.check(inspection);
  }
}

}  // namespace wastefs::fallout
