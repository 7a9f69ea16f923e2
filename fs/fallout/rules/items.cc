#include <algorithm>
#include <map>
#include <set>

#include "fs/fallout/names/name_choice.h"
#include "fs/fallout/rules/rules.h"
#include "fs/tree/entry_names.h"

namespace wastefs::fallout {
namespace {

// The game shows no more, and works out the weight and the price of a stack in 32 bits.
constexpr std::int32_t kLargestStack = 99'999;
// A prototype holds junk for the charges of an item that uses none.
constexpr std::int32_t kMostCharges = 1'000'000;

// An object and those that hold it, from which its path is made only if there is something to
// repair.
struct Trail {
  const Object& object;
  const Trail* holder = nullptr;
};

// With its slash.
std::string PathOf(const Inspection& inspection, const Trail& trail) {
  if (trail.holder == nullptr) return inspection.PathOf(trail.object) + '/';
  return fmt::format("{}inventory/{}/", PathOf(inspection, *trail.holder),
                     IdAmong(trail.holder->object.inventory, trail.object));
}

std::string NameOfItem(Slot& slot, std::int32_t pid) {
  const std::string& name = slot.Known(pid).name;
  return name.empty() ? fmt::format("item {}", pid) : name;
}

bool IsWeapon(const Object& item) { return item.own_ints() == 2; }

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

// A mod may have changed what a built-in table says, so only a prototype makes it an error.
template <class... Args>
Inspection& Report(Inspection& inspection, const PidFacts& facts, std::string_view format,
                   const Args&... args) {
  return facts.message_id ? inspection.Fault(format, args...) : inspection.Warn(format, args...);
}

// The bar beside the item in the player's hand is drawn with no bound, and a weapon's weight is
// worked out by dividing by the size of its ammunition's box.
void CheckLoad(Inspection& inspection, const Trail& trail) {
  Slot& slot = inspection.slot;
  const Object& item = trail.object;
  const PidFacts& facts = slot.Known(item.pid()).facts;
  const std::int32_t most = MostLoadOf(item, facts).value_or(0);
  if (most == 0 || facts.item_subtype == ItemSubtype::kAmmo) return;
  const std::int32_t load = item.Get(object_field::kLoad);
  const std::string_view unit = IsWeapon(item) ? "rounds" : "charges";
  if (load > most) {
    Report(inspection, facts, "{} holds {} {} and takes at most {}, which can crash the game",
           NameOfItem(slot, item.pid()), load, unit, most)
        .ToRepair("make it full", {fmt::format("{}{}={}", PathOf(inspection, trail), unit, most)});
  }
  const std::int32_t ammo = IsWeapon(item) ? item.Get(object_field::kAmmoPid) : -1;
  if (ammo == -1) return;
  if (slot.Known(ammo).facts.item_subtype.value_or(ItemSubtype::kAmmo) == ItemSubtype::kAmmo)
    return;
  Report(inspection, facts, "{} is loaded with {}, which is no ammunition and can crash the game",
         NameOfItem(slot, item.pid()), NameOfItem(slot, ammo))
      .ToRepair("load its own", {fmt::format("{}ammo_pid={}", PathOf(inspection, trail),
                                             facts.starting_ints->back())});
}

// The game uses the first, which may not be the one that was meant.
void CheckHands(Inspection& inspection, const Trail& owner) {
  using namespace object_field;
  for (const Field* place : {&kInLeftHand, &kInRightHand, &kWorn}) {
    const Object* const first = owner.object.Equipped(*place);
    for (const Object* item : owner.object.inventory) {
      if (item == first || !item->Has(*place)) continue;
      inspection.Warn("critter {} has two items with `{}`", owner.object.id(), place->name)
          .ToRepair("put the second away",
                    {fmt::format("{}{}=0", PathOf(inspection, {*item, &owner}), place->name)});
    }
  }
}

// With it, a carried item makes every save fail, and anything else is missing from the next.
void CheckNeverSaved(Inspection& inspection, const Trail& trail) {
  using namespace object_field;
  const Object& object = trail.object;
  if (!object.Has(kNeverSaved) || object.pid() == kPlayerPid) return;
  inspection.Fault("object {} has flag 4, with which the game cannot save it", object.id());
  if (object.type() > ObjectType::kScenery) return;
  const std::int64_t flags = kNeverSaved.Insert(GetNumber(object.record, kFlags), 0);
  inspection.ToRepair("clear it",
                      {fmt::format("{}details/flags={}", PathOf(inspection, trail), flags)});
}

void CheckGear(Inspection& inspection, const Trail& trail) {
  const Object& object = trail.object;
  CheckNeverSaved(inspection, trail);
  if (object.type() == ObjectType::kItem && object.own_ints() > 0) CheckLoad(inspection, trail);
  if (object.type() == ObjectType::kCritter) CheckHands(inspection, trail);
  const bool needs_art = trail.holder != nullptr || object.pid() == kPlayerPid;
  const std::int32_t art = object.Get(object_field::kArt);
  if (needs_art && inspection.slot.names().choice().data &&
      inspection.slot.names().HasArt(art & 0x0FFFFFFF) == false) {
    inspection.Fault("the game refuses the save, since it has no art {}", art);
    if (const std::optional<std::int32_t> own = inspection.slot.Known(object.pid()).facts.fid) {
      inspection.ToRepair("give it its own",
                          {fmt::format("{}details/art={}", PathOf(inspection, trail), *own)});
    }
  }
  for (const Object* item : object.inventory) CheckGear(inspection, {*item, &trail});
}

// A fault is in all the stacks of a pid or in none, so one repair takes them all, and the stacks of
// a sound container keep their numbers.
void CheckInventory(Inspection& inspection, const Trail& owner) {
  std::map<std::int32_t, std::vector<const Object*>> stacks_by_pid;
  for (const Object* item : owner.object.inventory) stacks_by_pid[item->pid()].push_back(item);
  for (const auto& [pid, stacks] : stacks_by_pid) {
    const bool is_faulty = IsUnloadable(inspection, *stacks.front()) || IsForeign(inspection, pid);
    for (const Object* item : stacks) {
      const Trail trail{*item, &owner};
      if (!is_faulty) {
        CheckInventory(inspection, trail);
      } else {
        inspection.ToRepair(item->inventory.empty() ? "remove it" : "remove it and its contents",
                            {PathOf(inspection, trail) + "remove=1"});
      }
    }
  }
}

// Where the capacity is not known, as much as the game itself has put into such a weapon.
std::int64_t MostLoadSeen(SlotEdit& edit, const HeldObject& held) {
  std::vector<ObjectSet*> sets;
  if (edit.slot.readable() == Readable::kBody) sets = edit.slot.ObjectsInPlay();
  if (held.map != nullptr) sets.push_back(&held.map->content().objects());
  std::int64_t most = 0;
  for (ObjectSet* objects : sets) {
    for (const Object* like : objects->WithPid(held.object.pid())) {
      if (!IsWeapon(*like)) continue;
      most = std::max(most, edit.bytes.Before(like->record, object_field::kLoad));
    }
  }
  return most;
}

void RequireFittingLoad(SlotEdit& edit, const HeldObject& held) {
  Slot& slot = edit.slot;
  const Object& item = held.object;
  const PidFacts& facts = slot.Known(item.pid()).facts;
  const std::string name = NameOfItem(slot, item.pid());
  const std::int32_t load = item.Get(object_field::kLoad);
  const std::optional<std::int32_t> most = MostLoadOf(item, facts);
  const bool is_box = facts.item_subtype == ItemSubtype::kAmmo;
  if (most && is_box && (load < 1 || load > *most)) {
    Fail(Code::kOutOfRange, "a box of {} holds 1 to {} rounds; `count` is the number of boxes",
         name, *most);
  }
  if (most && (load < 0 || load > *most) && (IsWeapon(item) || *most > 0)) {
    Fail(Code::kOutOfRange, "{} holds 0 to {} {}, not {}", name, *most,
         IsWeapon(item) ? "rounds" : "charges", load);
  }
  if (!most && IsWeapon(item) && (load < 0 || load > MostLoadSeen(edit, held))) {
    Fail(Code::kOutOfRange,
         "more rounds than {} takes can crash the game, and only {} are known to fit; {}", name,
         MostLoadSeen(edit, held), HowToLearn(slot));
  }
}

void RequireFittingAmmo(Slot& slot, const Object& weapon) {
  const std::int32_t pid = weapon.Get(object_field::kAmmoPid);
  if (pid == -1) return;
  const PidFacts& ammo = slot.Known(pid).facts;
  const std::optional<std::int32_t> calibre = slot.Known(weapon.pid()).facts.calibre;
  if (ammo.item_subtype ? ammo.item_subtype != ItemSubtype::kAmmo : slot.names().Fit()) {
    Fail(Code::kInvalid, "{} is no ammunition", NameOfItem(slot, pid));
  }
  if (calibre && ammo.calibre.value_or(*calibre) != *calibre) {
    Fail(Code::kInvalid, "{} does not fit {}", NameOfItem(slot, pid),
         NameOfItem(slot, weapon.pid()));
  }
}

}  // namespace

std::string IdAmong(const std::vector<Object*>& objects, const Object& object) {
  const auto id_of = [](const Object& any) { return any.count != nullptr ? any.pid() : any.id(); };
  const auto earlier =
      std::count_if(objects.begin(), std::ranges::find(objects, &object), [&](const Object* other) {
        return id_of(*other) == id_of(object) && &GroupOf(*other) == &GroupOf(object);
      });
  return tree::IdWithNumber(std::to_string(id_of(object)), earlier + 1);
}

std::int64_t MoneyOf(const Object& owner) {
  std::int64_t sum = 0;
  for (const Object* item : owner.inventory) {
    sum += item->pid() == kMoneyPid ? item->stack_size() : MoneyOf(*item);
  }
  return sum;
}

std::optional<std::int32_t> MostLoadOf(const Object& item, const PidFacts& facts) {
  if (!facts.starting_ints || facts.starting_ints->size() != item.own_ints() ||
      item.own_ints() == 0 || facts.item_subtype == ItemSubtype::kKey) {
    return std::nullopt;
  }
  const std::int32_t most = facts.starting_ints->front();
  return most > 0 && most <= kMostCharges ? most : 0;
}

// Maps hold a few boxes that are too full, and a sheet from `diff` must be able to carry them.
void FollowLoads(SlotEdit& edit) {
  using namespace object_field;
  if (edit.slot.has_raw_records) return;
  for (const HeldObject& held : edit.changed_objects()) {
    Object& item = held.object;
    if (item.type() != ObjectType::kItem || item.own_ints() == 0) continue;
    if (edit.bytes.HasChanged(item.record, kLoad)) RequireFittingLoad(edit, held);
    if (!IsWeapon(item) || !edit.bytes.HasChanged(item.record.subspan(kCommonSize))) continue;
    if (edit.bytes.HasChanged(item.record, kAmmoPid)) RequireFittingAmmo(edit.slot, item);
    const PidFacts& facts = edit.slot.Known(item.pid()).facts;
    if (!item.Has(kLoad) || item.Get(kAmmoPid) != -1 || !MostLoadOf(item, facts)) continue;
    edit.bytes.Follow(item.record, kAmmoPid, facts.starting_ints->back());
    if (item.Get(kAmmoPid) != facts.starting_ints->back()) {
      Fail(Code::kInvalid, "a loaded weapon has an `ammo_pid`; to unload it, set `rounds` to 0");
    }
  }
}

void RefuseOddStacks(SlotEdit& edit) {
  using namespace object_field;
  for (const auto& [item, owner, map] : edit.changed_objects()) {
    if (owner == nullptr || edit.slot.has_raw_records) continue;
    if (edit.bytes.HasChanged({item.count, kIntSize}) && item.stack_size() > kLargestStack &&
        item.pid() != kMoneyPid) {
      Fail(Code::kOutOfRange, "the game counts up to {} of anything but money", kLargestStack);
    }
    if (item.Has(kHidden) && edit.bytes.HasChanged(item.record, kHidden)) {
      Fail(Code::kInvalid, "the game hides only what lies on a map; to be rid of it, remove it");
    }
  }
}

void CheckPlayersItems(Inspection& inspection) {
  const Trail player{inspection.slot.player()};
  CheckInventory(inspection, player);
  CheckGear(inspection, player);
}

void CheckItemsOnMap(Inspection& inspection) {
  const ObjectSet& objects = inspection.map().objects();
  std::set<std::int32_t> seen;
  objects.VisitAll([&](const Object& object, bool) {
    if (object.type() == ObjectType::kItem && seen.insert(object.pid()).second) {
      IsUnloadable(inspection, object);
    }
  });
  for (const Object* object : objects.top()) CheckGear(inspection, {*object});
}

}  // namespace wastefs::fallout
