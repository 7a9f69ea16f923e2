// The saved maps, with their scripts, variables and ways out.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "codec/fallout/save/automap.h"
#include "codec/io/gzip.h"
#include "fs/fallout/upgrade/carrier.h"

namespace wastefs::fallout {
namespace {

// Stairs hold a hex and then a map, a ladder the reverse, and a lift two small numbers. So the
// hex tells them apart without their prototypes.
bool RenumberWayOut(Carrier& carrier, const Object& object) {
  using namespace object_field;
  if (object.type() == ObjectType::kMisc)
    return object.own_ints() != 0 && carrier.RenumberMap(object.record, kToMap);
  if (object.type() != ObjectType::kScenery || object.own_ints() != 2) return false;
  const auto is_hex = [&](const Field& field) {
    return object.Get(field) < -1 || object.Get(field) >= std::ssize(carrier.older.maps);
  };
  const bool is_stairs = is_hex(kUnnamed[0]);
  const bool is_ladder = is_hex(kUnnamed[1]);
  return is_stairs != is_ladder &&
         carrier.RenumberMap(object.record, kUnnamed[is_stairs ? 1 : 0], 1);
}

bool RenumberMapsIn(Carrier& carrier, MapFile& map) {
  bool has_changed = carrier.RenumberMap(map.bytes(), map_field::kIndex);
  for (const Object* object : map.objects().top()) has_changed |= RenumberWayOut(carrier, *object);
  return has_changed;
}

void UpgradeAutomap(Carrier& carrier) {
  if (carrier.maps.targets.empty()) return;
  const auto stored = carrier.slot.Parse<Automap>(kAutomapFile);
  stored->content().MoveMaps(carrier.maps.sources);
  carrier.slot.files().Write(stored->name(), Gzip(stored->content().bytes()));
}

// A corpse has lost its script but keeps the number, which names it and serves to revive it. That
// is no reason to refuse a save.
bool RenumberLostScript(const Carrier& carrier, Object& critter) {
  const auto* const target = EntryAt(&carrier.scripts.targets, critter.Get(object_field::kScript));
  if (target == nullptr || carrier.may_be_newer) return false;
  if (*target) return carrier.RenumberScript(critter.record, object_field::kScript);
  critter.Set(object_field::kScript, kNoScript);
  return true;
}

bool RenumberScriptsOf(Carrier& carrier, const ObjectSet& objects) {
  bool has_changed = false;
  objects.VisitAll([&](Object& object, bool) {
    if (object.sid() != kNoScript) {
      has_changed |= carrier.RenumberScript(object.record, object_field::kScript);
    } else if (object.type() == ObjectType::kCritter) {
      has_changed |= RenumberLostScript(carrier, object);
    }
  });
  return has_changed;
}

// A script keeps the number of locals that it had when it first ran.
void GrowLocals(Carrier& carrier, const std::string& path, ScriptSet& scripts, Script& script) {
  const Numbered* const own = EntryAt(&carrier.newer.scripts, script.index());
  const std::int32_t count = script.local_count();
  if (own == nullptr || count <= 0 || own->initial <= count) return;
  if (std::cmp_greater(own->initial, kMaxLocalsPerScript))
    RefuseUpgrade("{} asks for {} locals", own->name, own->initial);
  const Bytes saved = ToBytes(script.locals);
  scripts.AllocateLocals(script, static_cast<std::size_t>(own->initial));
  std::ranges::copy(saved, script.locals.begin());
  carrier.changes.push_back({fmt::format("{}/scripts/{}", path, script.sid()),
                             fmt::format("{} locals", count),
                             fmt::format("{} locals, for {}", own->initial, own->name)});
}

Bytes CarryVariables(Carrier& carrier, const std::string& stem, ByteView saved) {
  const std::size_t count = saved.size() / kIntSize;
  const Numbering was = carrier.older.MapVariables(stem, count);
  const Numbering is = carrier.newer.MapVariables(stem, count);
  // Spare variables do no harm, and many maps are saved with some.
  const bool has_spare =
      is.size() < count && was.size() != count && !Renumber(was, is).FirstMoved();
  if (is.empty() || has_spare) return ToBytes(saved);
  return carrier.CarryInts("maps/" + stem + "/vars", saved, was, is);
}

// How many more of the scripts that would move have the locals of the old version's script of their
// number than those of the new one's. This tells which of the two numbered them.
int VotesForOldScripts(const Carrier& carrier, MapFile& map) {
  int votes = 0;
  for (const Script* script : map.scripts().Live()) {
    const auto* const target = EntryAt(&carrier.scripts.targets, script->index());
    if (target == nullptr || std::cmp_equal(target->value_or(SIZE_MAX), script->index()) ||
        script->local_count() <= 0)
      continue;
    const auto fits = [script](const Numbering& list) {
      const Numbered* const own = EntryAt(&list, script->index());
      return own != nullptr && own->initial == script->local_count() ? 1 : 0;
    };
    votes += fits(carrier.older.scripts) - fits(carrier.newer.scripts);
  }
  return votes;
}

void UpgradeMap(Carrier& carrier, const std::string& file, StoredMap& stored, SaveNeeds& needs) {
  const std::size_t changes_before = carrier.changes.size();
  const std::string stem = MapStem(file);
  const std::string path = "maps/" + stem;
  MapFile& map = stored.content();
  bool has_moved = carrier.RenumberScript(map.bytes(), map_field::kScript, 1);
  for (Script* script : map.scripts().Live()) {
    has_moved |= carrier.RenumberScript(script->tail(), script_field::kIndex);
    GrowLocals(carrier, path, map.scripts(), *script);
  }
  has_moved |= RenumberScriptsOf(carrier, map.objects());
  if (has_moved) carrier.Note(path, "scripts renumbered");
  const bool has_new_numbers = RenumberMapsIn(carrier, map);
  const Bytes variables = CarryVariables(carrier, stem, map.variables());
  needs.NoteMap(file, map);
  needs.variables_by_map[stem] = variables.size() / kIntSize;
  if (carrier.changes.size() == changes_before && !has_new_numbers) return;
  const Bytes encoded = map.EncodeWithVariables(variables);
  // Fallout 1 cannot read a compressed map.
  carrier.slot.files().Write(stored.name(),
                             carrier.save.game() == Game::kFallout1 ? encoded : Gzip(encoded));
}

}  // namespace

// Each saved map holds its own number, which tells whether the save still has the old ones.
void MatchMaps(Carrier& carrier) {
  const Numbering& was = carrier.older.maps;
  const Renumbering places = Renumber(was, carrier.newer.maps);
  if (!places.FirstMoved()) return;
  const std::vector<std::string>& files = carrier.save.maps();
  bool has_old_numbers = true;
  bool has_moved_map = false;
  const auto note = [&](std::size_t i, const Slot::ParsedMap& map) {
    const auto number = static_cast<std::size_t>(map().content().Get(map_field::kIndex));
    has_old_numbers &= number < was.size() && was[number].name == MapStem(files[i]);
    has_moved_map |= has_old_numbers && places.targets[number] != number;
  };
  const auto open_nothing = [](MapFile&) {};
  carrier.slot.ForEachMap(files, open_nothing, note);
  if (!has_old_numbers) return;
  carrier.may_be_newer &= !has_moved_map;
  carrier.RequireOlder("a map");
  carrier.maps = carrier.Match("maps", was, was.size(), carrier.newer.maps);
  carrier.RenumberMap(carrier.save.header(), header_field::kMapIndex);
}

SaveNeeds UpgradeMaps(Carrier& carrier) {
  if (!carrier.newer.scripts.empty())
    carrier.scripts = Renumber(carrier.older.scripts, carrier.newer.scripts);
  SaveNeeds needs;
  const std::vector<std::string>& files = carrier.save.maps();
  int votes = 0;
  const auto open = [](MapFile& map) { map.objects(); };
  const auto upgrade = [&](std::size_t i, const Slot::ParsedMap& map) {
    votes += VotesForOldScripts(carrier, map().content());
    UpgradeMap(carrier, files[i], map(), needs);
  };
  carrier.slot.ForEachMap(files, open, upgrade);
  if (votes < 0) {
    RefuseUpgrade(
        "the save's scripts have their new numbers already; if it still does not fit, give the "
        "data that it was last saved or upgraded with as --from");
  }
  if (RenumberScriptsOf(carrier, carrier.save.body().objects))
    carrier.Note("player/inventory", "scripts renumbered");
  UpgradeAutomap(carrier);
  return needs;
}

}  // namespace wastefs::fallout
