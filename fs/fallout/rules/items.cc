#include <map>
#include <set>

#include "fs/fallout/names/name_choice.h"
#include "fs/fallout/rules/rules.h"
#include "fs/tree/entry_names.h"

namespace wastefs::fallout {
namespace {

const Field& FlagOfHand(std::int64_t active_hand) {
  return active_hand != 0 ? object_field::kInRightHand : object_field::kInLeftHand;
}

// Reports it if the game data shows that the game cannot load this object.
bool IsUnloadable(Inspection& inspection, const Object& object) {
  Slot& slot = inspection.slot;
  if (object.type() != ObjectType::kItem || !slot.names().choice().data) return false;
  const std::optional<std::size_t> count = slot.names().PrototypeCount(0);
  if (count && static_cast<std::size_t>(object.pid()) > *count) {
    inspection.Fault("the game has no item with pid {}", object.pid());
    return true;
  }
  const PidFacts& facts = slot.Known(object.pid()).facts;
  if (!facts.message_id || facts.own_ints.value_or(object.own_ints()) == object.own_ints()) {
    return false;
  }
  inspection.Fault("an item with pid {} has another size than the game's prototype gives",
                   object.pid());
  return true;
}

// The same for the built-in table. Game data's messages do not count: they may be missing, or in
// another code page.
bool IsForeign(Inspection& inspection, std::int32_t pid) {
  Slot& slot = inspection.slot;
  if (!slot.HasStockLists() || slot.names().PrototypeCount(0)) return false;
  const auto name =
      slot.names().choice().table->Message(MessageFile::kItems, kMessagesPerPrototype * pid);
  if (!name.value_or("").empty() || slot.Known(pid).facts.item_subtype) return false;
  inspection.Warn("no item of {} has pid {}", slot.names().GameTitle(), pid);
  return true;
}

// A fault is in all the stacks of a pid or in none, so one repair takes them all, and the stacks of
// a sound container keep their numbers.
void CheckInventory(Inspection& inspection, const Object& owner, const std::string& directory) {
  std::map<std::int32_t, std::vector<const Object*>> stacks_by_pid;
  for (const Object* item : owner.inventory) stacks_by_pid[item->pid()].push_back(item);
  for (const auto& [pid, stacks] : stacks_by_pid) {
    const bool is_faulty = IsUnloadable(inspection, *stacks.front()) || IsForeign(inspection, pid);
    std::int64_t number = 0;
    for (const Object* item : stacks) {
      const std::string path =
          tree::IdWithNumber(fmt::format("{}inventory/{}", directory, pid), ++number);
      if (!is_faulty) {
        CheckInventory(inspection, *item, path + '/');
      } else {
        inspection.ToRepair(item->inventory.empty() ? "remove it" : "remove it and its contents",
                            {path + "/remove=1"});
      }
    }
  }
}

}  // namespace

// Only one item can be worn or be in a hand. The game is careless with the hands of others.
void FollowEquipping(SlotEdit& edit) {
  using namespace object_field;
  const Field places[] = {kInLeftHand, kInRightHand, kWorn};
  for (const Field& flag : places) {
    for (const auto& [item, owner, map] : edit.Changed(ObjectType::kItem, flag)) {
      if (!item.Has(flag) || owner == nullptr || owner->type() != ObjectType::kCritter) continue;
      if (owner->pid() != kPlayerPid && flag.mask != kWorn.mask) continue;
      for (Object* other : owner->inventory) edit.bytes.Follow(other->record, flag, 0);
      for (const Field& elsewhere : places) edit.bytes.Follow(item.record, elsewhere, 0);
    }
  }
}

bool HasItemInActiveHand(SaveDat& save) {
  const std::int32_t hand = IntAt(save.Section(section::kInterface), settings_field::kActiveHand);
  return save.body().player().Equipped(FlagOfHand(hand)) != nullptr;
}

// The art shows the weapon in the active hand; every critter has art without one.
void FollowPlayersWeapon(SlotEdit& edit) {
  SaveDat& save = edit.slot.save();
  const std::int64_t old_hand =
      edit.bytes.Before(save.Section(section::kInterface), settings_field::kActiveHand);
  Object& player = edit.slot.player();
  if (edit.EquippedBefore(player, FlagOfHand(old_hand)) != nullptr && !HasItemInActiveHand(save)) {
    edit.bytes.Follow(player.record, object_field::kArtWeapon, 0);
  }
}

void CheckPlayersItems(Inspection& inspection) {
  CheckInventory(inspection, inspection.slot.player(), "player/");
}

void CheckItemsOnMap(Inspection& inspection) {
  std::set<std::int32_t> seen;
  inspection.map().objects().VisitAll([&](const Object& object, bool) {
    if (object.type() == ObjectType::kItem && seen.insert(object.pid()).second) {
      IsUnloadable(inspection, object);
    }
  });
}

}  // namespace wastefs::fallout
