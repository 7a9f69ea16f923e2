#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fs/fallout/rules/rule.h"

// What must hold in a Fallout save, and what follows from a change. The game does most of this
// once, at the moment of the change, and never on loading; so an edit has to.
namespace wastefs::fallout {

// A slot whose edits keep the rules, whichever of its files they change.
std::shared_ptr<Slot> OpenSlot(store::Workspace& workspace, const std::string& path,
                               const SourceOptions& options, std::string_view file = kSaveFile);

// Asks the rules of one scope about the file that the inspection is turned to.
void CheckRules(Inspection& inspection, Scope scope);

// header.cc
void FollowClock(SlotEdit& edit);
void CheckInterface(Inspection& inspection);
void CheckVersion(Inspection& inspection);
void CheckCopyOfGlobals(Inspection& inspection);

// life.cc
void FollowHitPoints(SlotEdit& edit);
void FollowDeath(SlotEdit& edit);
void FollowHiding(SlotEdit& edit);
// Stands a living critter in play up, unless the edit states otherwise.
void WakeUp(SlotEdit& edit, Object& critter);
// Only its pose.
void StandUp(SlotEdit& edit, Object& critter);

// doors.cc
void FollowDoors(SlotEdit& edit);
void FollowLocks(SlotEdit& edit);
void CheckDoors(Inspection& inspection);
bool IsDoor(const Object& object, Game game);
// By its size alone. In Fallout 1 it may be a ladder.
bool MayBeDoor(const Object& object);
// What FollowLocks derives a local from; see tree::Listing::cause.
std::uint64_t CauseOfLocal(Slot& slot, MapFile& map, const Script& script, std::size_t local);

// places.cc
void FollowPlayersPlace(SlotEdit& edit);
void RefuseLostPlaces(SlotEdit& edit);
void CheckFloor(Inspection& inspection);
bool IsExitGrid(const Object& object);
// The player and the members get the nearest free hex.
void PlaceAtEntrance(Object& object, MapFile& map);
void PlaceBeside(Object& member, const Object& player, MapFile& map);

// world_map.cc
void FollowTown(SlotEdit& edit);
void FollowKnownTowns(SlotEdit& edit);
void CheckWorldMap(Inspection& inspection);
bool AreTownsKnown(Slot& slot);

// causes.cc
// What the rules derive a value from, as one number; see tree::Listing::cause.
std::uint64_t CauseOfValue(const ObjectFile& holder, const Object& object, std::string_view name);
std::uint64_t CauseOfPlayersStat(Slot& slot, std::size_t stat);
std::uint64_t CauseOfWorldValue(Slot& slot, std::string_view name);
std::uint64_t CauseOfTownValue(ByteView town, std::string_view name);

// new_objects.cc
// Its size and art do not follow from its pid. They come from another object with that pid, or from
// what is known of the game; never from a guess. Without an owner it lies where the map is entered.
Object& AddObject(const ObjectFile& file, std::int32_t pid, Object* owner,
                  std::optional<std::int32_t> id = {});
// From what EncodeAlone gave, with all that it carries. The edit is then completed, but not
// checked.
Object& AddRawObject(const ObjectFile& file, Bytes encoded, Object* owner, std::int64_t count);
// A pid fixes the kind of an object, which must be the one that it was added as.
void RequireKind(const Object& object, ObjectType kind);
void GiveScriptsToNewObjects(SlotEdit& edit);
// The end of a message about something that is not known of the game.
std::string_view HowToLearn(Slot& slot);

// items.cc
void FollowLoads(SlotEdit& edit);
void RefuseOddStacks(SlotEdit& edit);
void CheckPlayersItems(Inspection& inspection);
void CheckItemsOnMap(Inspection& inspection);
// The rounds or charges of a full one; 0 for an item that has no use for any. Nothing if unknown.
std::optional<std::int32_t> MostLoadOf(const Object& item, const PidFacts& facts);
// In a path: "40.2" for the second of these with the id 40 or, if they are carried, that pid.
std::string IdAmong(const std::vector<Object*>& objects, const Object& object);
// In bags too, as the game counts it.
std::int64_t MoneyOf(const Object& owner);

// gear.cc
void FollowEquipping(SlotEdit& edit);
void FollowWeaponsOfOthers(SlotEdit& edit);
void FollowPlayersLook(SlotEdit& edit);
void RefuseMissingArt(SlotEdit& edit);
// What these derive a value from; see tree::Listing::cause.
std::uint64_t CauseOfGear(const Object& object, std::string_view name);
std::uint64_t CauseOfPlayersArt(SaveDat& save);

// companion_levels.cc
void FollowCompanionsLevels(SlotEdit& edit);

// character.cc
void SetDerivedStats(Slot& slot, const StatsOwner& who);
void FollowPlayersStats(SlotEdit& edit);
void FollowCompanionsStats(SlotEdit& edit);
// All that one bonus is derived from, as one number, for the player's or a companion's pid.
std::uint64_t CauseOfBonus(Slot& slot, std::int32_t pid, std::size_t stat);

// effective.cc
void FollowWantedSkills(SlotEdit& edit);

// advancement.cc
void FollowGainedStats(SlotEdit& edit);
void FollowChosenPerks(SlotEdit& edit);
void FollowLevel(SlotEdit& edit);
void CheckLevel(Inspection& inspection);
void CheckPerksAndTraits(Inspection& inspection);

// addictions.cc
void FollowAddictions(SlotEdit& edit);
void CheckAddictions(Inspection& inspection);
bool IsInJetWithdrawal(Slot& slot);
bool WasInJetWithdrawal(SlotEdit& edit);
// All that rules derive `addicted`, or a global, from.
std::uint64_t CauseOfAddictions(Slot& slot);
std::uint64_t CauseOfGlobal(Slot& slot, std::size_t global);

// health.cc
void FollowPoisonOfOthers(SlotEdit& edit);
void FollowPoisonAndRadiation(SlotEdit& edit);
void FollowSneaking(SlotEdit& edit);
void FollowKnockouts(SlotEdit& edit);
void FollowMaximumHitPoints(SlotEdit& edit);
void CheckPoison(Inspection& inspection);
void CheckKnockout(Inspection& inspection);
void CheckMaximumHitPoints(Inspection& inspection);

// party.cc
void FollowParty(SlotEdit& edit);
void RefuseNewCompanions(SlotEdit& edit);
void FollowOrdersToFlee(SlotEdit& edit);
void CheckParty(Inspection& inspection);
void CheckCompanions(Inspection& inspection);
// For a message: its name, or else its id.
std::string NameOfMember(Slot& slot, std::int32_t id);
// See SaveDat::PerksInRow. Nothing unless the game's list of companions is known and fits the save.
std::optional<std::size_t> RowOfCompanion(Slot& slot, std::int32_t pid);
// Null if it is not there.
Object* FindMember(MapFile& map, std::int32_t id);
// Moves a member to the player on the current map, with all that it carries and its scripts.
void BringFrom(Slot& slot, MapFile& from, Object& member);
// Takes the first of these that is a former companion into the party, and gives its id. It comes
// from whichever map holds it, unless `is_brought_along` says that the edit itself brings it.
std::int32_t JoinParty(Slot& slot, const std::vector<std::int32_t>& ids,
                       const std::function<bool(std::int32_t)>& is_brought_along);

// The inverse of MemberIdOfPid.
constexpr std::int32_t CritterPidOfMember(std::int32_t id) {
  const std::int64_t number = std::int64_t{id} - kPlayerId;
  return kPlayerPid | static_cast<std::int32_t>(number & 0xFFFFFF);
}

// travel.cc
void FollowTravel(SlotEdit& edit);
void FollowResetMaps(SlotEdit& edit);
// Takes a map off the list, as if it had never been visited.
void ForgetMap(Slot& slot, const std::string& file);
// Takes in a map that another save has visited. The edit is then completed, but not checked.
void AddRawMap(Slot& slot, const std::string& name, std::optional<Bytes> bytes);

// scripts.cc
void FollowRemovedScripts(SlotEdit& edit);
void DropScriptsOfGoneObjects(SlotEdit& edit);
void FollowChangedScripts(SlotEdit& edit);
void CheckScripts(Inspection& inspection);
// Gives an object a script that has not run yet, by its line in scripts.lst. For what the player
// carries, `map` is the current one.
void AttachScript(MapFile& map, Object& object, std::int32_t index);
// The same with the script that it last had, if it has none now.
void RestoreScript(MapFile& map, Object& object);
// Gives the last finding the repair that does so.
void AdviseRestoringScript(Inspection& inspection, const Object& object);
// Moves the scripts of an object and of all that it carries, with their locals.
void MoveScripts(Object& object, MapFile& from, MapFile& to);
inline constexpr Range kLocalCounts{1, kMaxLocalsPerScript};
// Gives a script that has none its locals: as many as are asked for, or as it is known to have.
void AddLocals(Slot& slot, ScriptSet& scripts, Script& script, std::optional<std::int64_t> count);

// events.cc
void FollowNewEvents(SlotEdit& edit);
void FollowEventTimes(SlotEdit& edit);
void FollowEventOwners(SlotEdit& edit);
void CheckEvents(Inspection& inspection);
bool IsOwnedByItem(EventType type);
bool CanOwn(EventType type, const Object& object);
// A lit flare, an armed explosive or a running device. It has the name of the one that is off.
bool IsSwitchedOn(std::int32_t pid);
// Those that the edit has not removed.
std::vector<Event*> EventsOf(Slot& slot, EventType type, std::int32_t owner);
// Whether the edit adds it or states its time, so that no rule may drop it in passing.
bool IsWanted(const SlotEdit& edit, const Event& event);
// All but those that are wanted.
void DropEvents(SlotEdit& edit, const Object& owner, EventType type);
void DropAll(const std::vector<Event*>& events);
Event& Schedule(Slot& slot, EventType type, std::int32_t owner, std::int64_t delay);

// Events of one type whose owner or script is gone.
struct StaleEvents {
  std::string missing{};  // Such as "object 999".
  std::vector<std::size_t> positions{};
  bool crashes = false;
};

// By their name in queue/stale/, which stays the same when other events come and go.
std::map<std::string, StaleEvents> FindStaleEvents(Slot& slot, MapFile& current_map);

// fight.cc
void FollowEndOfFight(SlotEdit& edit);
void FollowFighters(SlotEdit& edit);
void CheckFighters(Inspection& inspection);
void CheckPlayersAttacker(Inspection& inspection);
void CheckAttackers(Inspection& inspection);
bool IsInFight(SaveDat& save);
void MarkFightAsOver(SaveDat& save);

}  // namespace wastefs::fallout
