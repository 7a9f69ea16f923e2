#include "fs/fallout/upgrade/upgrade.h"

#include <algorithm>
#include <map>

#include "codec/fallout/save/automap.h"
#include "codec/fallout/save/companion_file.h"
#include "codec/io/gzip.h"
#include "codec/io/text.h"
#include "fs/fallout/check/check_fit.h"
#include "fs/fallout/names/renumbering.h"

namespace wastefs::fallout {
namespace {

constexpr std::string_view kGiveOldData = "give the old version's data with --from";

template <class... Args>
[[noreturn]] void Refuse(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(Code::kInvalid,
              "cannot upgrade: " + fmt::format(format, std::forward<Args>(args)...));
}

Numbering EncounterTablesOf(const GameTables& game) {
  Numbering tables;
  for (const EncounterTable& table : game.encounter_tables) tables.push_back({table.name});
  return tables;
}

std::string LabelIn(const Numbering& list, std::size_t index) {
  return index < list.size() && !list[index].name.empty() ? list[index].name
                                                          : std::to_string(index);
}

// It changes a private reading of the slot, and writes that as new files: no count of a document
// can change in place.
class Upgrader {
 public:
  // `may_be_newer`: the save may just as well have been made with the newer version.
  Upgrader(Slot& slot, const GameTables& older, const GameTables& newer, bool may_be_newer)
      : slot_(slot),
        save_(slot.save()),
        older_(older),
        newer_(newer),
        may_be_newer_(may_be_newer) {}

  Changes Run() {
    MatchMaps();
    if (!newer_.scripts.empty()) scripts_ = Renumber(older_.scripts, newer_.scripts);
    UpgradeGlobals();
    for (const std::string& file : save_.maps()) UpgradeMap(file);
    if (RenumberScriptsOf(save_.body().objects)) Note("player/inventory", "scripts renumbered");
    if (save_.game() == Game::kFallout2) {
      UpgradeParty();
      UpgradeWorld();
      UpgradeAutomap();
    }
    slot_.files().Write(slot_.Spelled(slot_.file_name()), save_.EncodeWith(sections_));
    return std::move(changes_);
  }

 private:
  void Note(std::string path, std::string what) {
    changes_.push_back({std::move(path), std::nullopt, std::move(what)});
  }

  void RequireOlder(const std::string& moved) const {
    if (!may_be_newer_) return;
    Refuse(
        "{} has another number than in the stock game, and the save fits both; if it is from "
        "before that change, {}",
        moved, kGiveOldData);
  }

  // The old names count only if the save has as many.
  Renumbering Match(const std::string& path, Numbering older, std::size_t saved,
                    const Numbering& newer, bool has_values = false) {
    if (older.size() != saved) {
      if (newer.size() < saved) {
        Refuse("{}: the save has {} and the game only {}; to tell which are gone, {}", path, saved,
               newer.size(), kGiveOldData);
      }
      older.assign(saved, {});
    }
    Renumbering places = Renumber(older, newer);
    std::vector<std::size_t> moved;
    for (std::size_t i = 0; i < saved; ++i) {
      if (!places.targets[i]) changes_.push_back({path + '/' + LabelIn(older, i), ""});
      if (places.targets[i].value_or(i) != i) moved.push_back(i);
    }
    for (std::size_t i = 0; i < newer.size(); ++i) {
      if (!places.sources[i])
        Note(path + '/' + LabelIn(newer, i), has_values ? std::to_string(newer[i].initial) : "");
    }
    if (moved.empty()) return places;
    if (saved == newer.size()) RequireOlder(path + '/' + LabelIn(older, moved[0]));
    const std::string others =
        moved.size() == 1 ? "" : fmt::format(", and {} more moved", moved.size() - 1);
    changes_.push_back({path + '/' + LabelIn(older, moved[0]), fmt::format("number {}", moved[0]),
                        fmt::format("number {}{}", *places.targets[moved[0]], others)});
    return places;
  }

  Bytes CarryInts(const std::string& path, ByteView saved, const Numbering& older,
                  const Numbering& newer) {
    const Renumbering places =
        Match(path, older, saved.size() / kIntSize, newer, /*has_values=*/true);
    for (const std::size_t i : places.doubtful) {
      if (IntAt(saved, kIntSize * i) == older[i].initial) continue;
      Refuse(
          "{}/{} is {}, and the game has either dropped it or renamed it; if it may go, set it to "
          "{} first",
          path, LabelIn(older, i), IntAt(saved, kIntSize * i), older[i].initial);
    }
    Bytes ints;
    for (std::size_t i = 0; i < newer.size(); ++i) {
      const std::optional<std::size_t> source = places.sources[i];
      AppendInt(ints, source ? IntAt(saved, kIntSize * *source) : newer[i].initial);
    }
    return ints;
  }

  // Leaves `maps_` empty unless one has moved. Each saved map holds its own number, which tells
  // whether the save still has the old ones.
  void MatchMaps() {
    const Renumbering places = Renumber(older_.maps, newer_.maps);
    if (!places.FirstMoved()) return;
    bool is_surely_older = false;
    for (const std::string& file : save_.maps()) {
      const std::int32_t index = slot_.Parse<MapFile>(file)->content().Get(map_field::kIndex);
      const Numbered* const own = EntryAt(&older_.maps, index);
      if (own == nullptr || own->name != MapStem(file)) return;
      const auto number = static_cast<std::size_t>(index);
      is_surely_older |= places.targets[number] != number;
    }
    may_be_newer_ &= !is_surely_older;
    RequireOlder("a map");
    maps_ = Match("maps", older_.maps, older_.maps.size(), newer_.maps);
    RenumberMap(save_.header(), header_field::kMapIndex);
  }

  // Of a field that holds a map's number, or no map below `least`. Returns whether it changed.
  bool RenumberMap(ByteSpan record, const Field& field, std::size_t least = 0) const {
    const auto map = static_cast<std::size_t>(GetNumber(record, field));
    if (map < least || map >= maps_.targets.size() || maps_.targets[map] == map) return false;
    const std::optional<std::size_t> target = maps_.targets[map];
    if (!target) Refuse("the save leads to the map {}, which is gone", LabelIn(older_.maps, map));
    if (*target < least)
      Refuse("stairs lead to {}, and cannot to map 0", LabelIn(older_.maps, map));
    SetNumber(record, field, static_cast<std::int64_t>(*target));
    return true;
  }

  // Stairs hold a hex and then a map, a ladder the reverse, and a lift two small numbers. So the
  // hex tells them apart without their prototypes.
  bool RenumberWayOut(const Object& object) const {
    using namespace object_field;
    if (object.type() == ObjectType::kMisc)
      return object.own_ints() != 0 && RenumberMap(object.record, kToMap);
    if (object.type() != ObjectType::kScenery || object.own_ints() != 2) return false;
    const auto is_hex = [&](const Field& field) {
      return object.Get(field) < -1 || object.Get(field) >= std::ssize(older_.maps);
    };
    const bool is_stairs = is_hex(kUnnamed[0]);
    const bool is_ladder = is_hex(kUnnamed[1]);
    return is_stairs != is_ladder && RenumberMap(object.record, kUnnamed[is_stairs ? 1 : 0], 1);
  }

  bool RenumberMapsIn(MapFile& map) const {
    bool has_changed = RenumberMap(map.bytes(), map_field::kIndex);
    for (const Object* object : map.objects().top()) has_changed |= RenumberWayOut(*object);
    return has_changed;
  }

  void UpgradeAutomap() {
    if (maps_.targets.empty()) return;
    const auto stored = slot_.Parse<Automap>(kAutomapFile);
    stored->content().MoveMaps(maps_.sources);
    slot_.files().Write(stored->name(), Gzip(stored->content().bytes()));
  }

  void UpgradeGlobals() {
    if (newer_.globals.empty()) return;
    const std::size_t alike = Renumber(older_.globals, newer_.globals).named_alike;
    if (2 * alike < older_.globals.size()) {
      Refuse("this is another game's data: it has only {} of the save's {} globals", alike,
             older_.globals.size());
    }
    Bytes globals = CarryInts("globals", save_.globals(), older_.globals, newer_.globals);
    Append(globals, save_.globals().last(save_.globals().size() % kIntSize));
    sections_[section::kGlobals] = sections_[section::kGlobalsCopy] = globals;
  }

  // Of a field that holds a line of scripts.lst, counted from `first`. Returns whether it changed.
  bool RenumberScript(ByteSpan record, const Field& field, std::int64_t first = 0) const {
    const auto index = static_cast<std::size_t>(IntAt(record, field) - first);
    if (index >= scripts_.targets.size() || scripts_.targets[index] == index) return false;
    if (!scripts_.targets[index]) {
      Refuse("the save runs the script {}, which the game no longer has",
             LabelIn(older_.scripts, index));
    }
    RequireOlder("the script " + LabelIn(older_.scripts, index));
    SetIntAt(record, field, static_cast<std::int64_t>(*scripts_.targets[index]) + first);
    return true;
  }

  bool RenumberScriptsOf(const ObjectSet& objects) const {
    bool has_changed = false;
    objects.VisitAll([&](Object& object, bool) {
      if (object.sid() != kNoScript)
        has_changed |= RenumberScript(object.record, object_field::kScript);
    });
    return has_changed;
  }

  // A script keeps the number of locals that it had when it first ran.
  void GrowLocals(const std::string& path, ScriptSet& scripts, Script& script) {
    const Numbered* const own = EntryAt(&newer_.scripts, script.index());
    const std::int32_t count = script.local_count();
    if (own == nullptr || count <= 0 || own->initial <= count) return;
    if (std::cmp_greater(own->initial, kMaxLocalsPerScript))
      Refuse("{} asks for {} locals", own->name, own->initial);
    const Bytes saved = ToBytes(script.locals);
    scripts.AllocateLocals(script, static_cast<std::size_t>(own->initial));
    std::ranges::copy(saved, script.locals.begin());
    changes_.push_back({fmt::format("{}/scripts/{}", path, script.sid()),
                        fmt::format("{} locals", count),
                        fmt::format("{} locals, for {}", own->initial, own->name)});
  }

  void UpgradeMap(const std::string& file) {
    const std::size_t changes_before = changes_.size();
    const std::string stem = MapStem(file);
    const std::string path = "maps/" + stem;
    const std::shared_ptr<StoredMap> stored = slot_.Parse<MapFile>(file);
    MapFile& map = stored->content();
    bool has_moved = RenumberScript(map.bytes(), map_field::kScript, 1);
    for (Script* script : map.scripts().Live()) {
      has_moved |= RenumberScript(script->tail(), script_field::kIndex);
      GrowLocals(path, map.scripts(), *script);
    }
    has_moved |= RenumberScriptsOf(map.objects());
    if (has_moved) Note(path, "scripts renumbered");
    const bool has_new_numbers = RenumberMapsIn(map);

    const std::size_t count = map.variables().size() / kIntSize;
    const Numbering older = older_.MapVariables(stem, count);
    const Numbering newer = newer_.MapVariables(stem, count);
    // Spare variables do no harm, and many maps are saved with some.
    const bool stays = newer.empty() || (newer.size() < count && older.size() != count);
    const Bytes variables =
        stays ? ToBytes(map.variables()) : CarryInts(path + "/vars", map.variables(), older, newer);
    if (changes_.size() == changes_before && !has_new_numbers) return;
    const Bytes encoded = map.EncodeWithVariables(variables);
    // Fallout 1 cannot read a compressed map.
    slot_.files().Write(stored->name(), save_.game() == Game::kFallout1 ? encoded : Gzip(encoded));
  }

  // The game refuses a slot that lacks the prototype of any possible companion.
  void UpgradePrototypeOf(std::int32_t pid) {
    const std::string file =
        slot_.Spelled(fmt::format("{}/{:08}.pro", PrototypeFolder(pid), NumberOfPid(pid)));
    if (!slot_.files().Find(file)) {
      const std::optional<Bytes> own = newer_.Prototype(pid);
      if (!own) Refuse("the game data lacks the prototype of the companion with pid {}", pid);
      slot_.files().Write(file, Gzip(*own));
      Note(file, "");
    } else if (TypeOfPid(pid) == ObjectType::kCritter) {
      const auto stored = slot_.Parse<CompanionFile>(file);
      if (!RenumberScript(stored->content().bytes(), proto_field::kScriptIndex)) return;
      slot_.files().Write(file, Gzip(stored->content().bytes()));
      Note(file, "script renumbered");
    }
  }

  void UpgradeAiPackets(const Renumbering& rows) {
    const ByteView saved = save_.Section(section::kAi);
    std::map<std::int32_t, Bytes> packets;
    for (std::size_t at = 0; at < saved.size(); at += ai_field::kSize) {
      packets[IntAt(saved, at)] = ToBytes(saved.subspan(at, ai_field::kSize));
    }
    const auto custom = newer_.CustomAiPackets();
    Bytes& wanted = sections_[section::kAi];
    for (std::size_t row = 1; row < newer_.party.size(); ++row) {
      const std::optional<std::int32_t> number = AiPacketOf(slot_, newer_, newer_.party[row]);
      if (!number || (custom && !custom->contains(*number))) continue;
      if (packets.contains(*number) || custom) {
        Append(wanted, packets.contains(*number) ? packets.at(*number) : custom->at(*number));
      } else if (!rows.sources[row]) {
        Refuse(
            "the game data lacks data/ai.txt, which has the orders of the new companion with pid "
            "{}",
            newer_.party[row]);
      }
    }
    if (AsText(wanted) == AsText(saved)) return;
    changes_.push_back({"ai", fmt::format("{} packets", saved.size() / ai_field::kSize),
                        fmt::format("{} packets", wanted.size() / ai_field::kSize)});
  }

  void UpgradeParty() {
    if (newer_.party.empty()) return;
    const std::size_t saved = save_.layout().party_size;
    Renumbering rows = Match("roster", PartyOf(older_), saved, PartyOf(newer_));
    const std::size_t row_size = PerkCount(Game::kFallout2) * kIntSize;
    const ByteView party = save_.Section(section::kParty);
    const ByteView levels = party.last((saved - 1) * party_field::kLevelSize);
    Bytes& new_perks = sections_[section::kPerks] = ToBytes(save_.PerksInRow(0));
    Bytes& new_party = sections_[section::kParty] =
        ToBytes(party.first(party.size() - levels.size()));
    for (std::size_t row = 1; row < newer_.party.size(); ++row) {
      std::optional<std::size_t>& source = rows.sources[row];
      // Another pid is another person, and never a new name.
      if (source && (*source == 0 ||
                     (older_.party.size() == saved && older_.party[*source] != newer_.party[row])))
        source.reset();
      if (source) {
        Append(new_perks, save_.PerksInRow(*source));
        Append(new_party, save_.LevelInRow(*source));
      }
      new_perks.resize((row + 1) * row_size);
      if (!source) new_party.resize(new_party.size() + party_field::kLevelSize);
      UpgradePrototypeOf(newer_.party[row]);
    }
    for (const std::int32_t pid : older_.party) {
      if (std::ranges::count(newer_.party, pid) != 0 || !save_.body().IsMember(MemberIdOfPid(pid)))
        continue;
      Refuse("the game no longer has the companion with pid {}; take them out of party/ first",
             pid);
    }
    UpgradeAiPackets(rows);
  }

  void UpgradeTowns(WorldParts& world) {
    const Renumbering places =
        Match("worldmap/towns", TownsOf(older_), world.towns.size(), TownsOf(newer_));
    for (const Field& field : {world2_field::kTown, world2_field::kCarTown}) {
      const auto* const place = EntryAt(&places.targets, IntAt(world.party, field));
      if (place != nullptr)
        SetIntAt(world.party, field, *place ? static_cast<std::int64_t>(**place) : -1);
    }
    std::vector<WorldParts::Town> towns;
    for (const TownAtStart& own : newer_.towns) {
      const std::optional<std::size_t> source = places.sources[towns.size()];
      WorldParts::Town& town = towns.emplace_back(
          source ? world.towns[*source] : WorldParts::NewTown(own.x, own.y, own.known.initial));
      if (!source) {
        for (const Numbered& entrance : own.entrances) AppendInt(town.entrances, entrance.initial);
        continue;
      }
      Numbering older =
          older_.towns.size() == world.towns.size() ? older_.towns[*source].entrances : Numbering();
      const std::string path = fmt::format("worldmap/towns/{}/entrances", Slug(own.known.name));
      // Without old names, the last ones are dropped, as the engine would.
      const std::size_t count = town.entrances.size() / kIntSize;
      if (older.size() != count) {
        older = own.entrances;
        older.resize(count);
      }
      const Renumbering entrances = Match(path, older, count, own.entrances);
      const Bytes saved = std::exchange(town.entrances, {});
      for (std::size_t i = 0; i < own.entrances.size(); ++i) {
        AppendInt(town.entrances, entrances.sources[i]
                                      ? IntAt(saved, kIntSize * *entrances.sources[i])
                                      : own.entrances[i].initial);
      }
    }
    world.towns = std::move(towns);
  }

  // A save has only the counters of encounters that run out.
  void UpgradeCounters(WorldParts& world) {
    const bool knows_old = !older_.encounter_tables.empty();
    const std::vector<EncounterTable>& old_tables =
        knows_old ? older_.encounter_tables : newer_.encounter_tables;
    if (!knows_old && !world.counters.empty() &&
        world.counters.rbegin()->first.first >= old_tables.size()) {
      Refuse("the game has fewer encounter tables than the save; to tell which are gone, {}",
             kGiveOldData);
    }
    const Renumbering tables =
        Renumber(EncounterTablesOf(knows_old ? older_ : newer_), EncounterTablesOf(newer_));
    WorldParts::Counters counters;
    for (std::size_t table = 0; table < tables.sources.size(); ++table) {
      const Numbering& own = newer_.encounter_tables[table].counters;
      const std::optional<std::size_t> source = tables.sources[table];
      const Renumbering entries =
          Renumber(source ? old_tables[*source].counters : Numbering(), own);
      for (std::size_t entry = 0; entry < own.size(); ++entry) {
        const auto saved = entries.sources[entry]
                               ? world.counters.find({*source, *entries.sources[entry]})
                               : world.counters.end();
        if (own[entry].initial != -1)
          counters[{table, entry}] =
              saved != world.counters.end() ? saved->second : own[entry].initial;
      }
    }
    if (counters == world.counters) return;
    changes_.push_back({"worldmap/encounter_counters", std::to_string(world.counters.size()),
                        fmt::format("{}, as the game numbers them", counters.size())});
    world.counters = std::move(counters);
  }

  void UpgradeTiles(WorldParts& world) {
    const std::size_t down = world.tiles.size() / world.tiles_across;
    const std::size_t new_down = newer_.tiles / newer_.tiles_across;
    if (new_down == down && newer_.tiles_across == world.tiles_across) return;
    if (newer_.tiles % newer_.tiles_across != 0)
      Refuse("the game's world map has an incomplete row of tiles");
    if (new_down < down || newer_.tiles_across < world.tiles_across) {
      Refuse(
          "the game's world map is smaller than the save's, and nothing tells which part is gone");
    }
    changes_.push_back({"worldmap/fog", fmt::format("{} by {} tiles", world.tiles_across, down),
                        fmt::format("{} by {} tiles", newer_.tiles_across, new_down)});
    std::vector<Bytes> tiles(newer_.tiles, Bytes(world.tiles.front().size()));
    for (std::size_t i = 0; i < world.tiles.size(); ++i) {
      tiles[i / world.tiles_across * newer_.tiles_across + i % world.tiles_across] = world.tiles[i];
    }
    world.tiles = std::move(tiles);
    world.tiles_across = newer_.tiles_across;
  }

  void UpgradeWorld() {
    WorldParts world(save_.Section(section::kWorldMap), save_.layout().world);
    RenumberMap(world.party, world2_field::kEncounterMap);
    if (!newer_.towns.empty()) UpgradeTowns(world);
    if (newer_.tiles != 0) UpgradeTiles(world);
    if (!newer_.encounter_tables.empty()) UpgradeCounters(world);
    sections_[section::kWorldMap] = world.Encode();
  }

  Slot& slot_;
  SaveDat& save_;
  const GameTables& older_;
  const GameTables& newer_;
  bool may_be_newer_;
  Renumbering scripts_;
  Renumbering maps_;
  std::map<std::string_view, Bytes> sections_;  // Of SAVE.DAT, those that are replaced.
  Changes changes_;
};

// Throws unless the folder holds data of this game, all of which that matters can be read.
GameTables ReadTables(const std::shared_ptr<InstalledNames>& data, Game game,
                      std::shared_ptr<BuiltInNames> table) {
  if (data->files() == nullptr)
    FailIn(data->folder(), Code::kInvalid, "is neither an install nor a mod's data folder");
  if (data->OwnGame().value_or(game) != game) {
    Refuse("{} is another game's data: the save is of Fallout {}", data->folder(),
           static_cast<int>(game));
  }
  GameTables tables(game, data, std::move(table));
  if (!data->problems().empty()) throw Error(data->problems().front());
  return tables;
}

GameTables OldTables(Slot& slot, const std::string& from) {
  const Game game = slot.save().game();
  const SaveFacts& facts = slot.names().facts();
  if (from.empty()) return {game, nullptr, FittingTable(facts)};
  GameTables tables =
      ReadTables(std::make_shared<InstalledNames>(from, game), game, FittingTable(facts));
  if ((!tables.globals.empty() && tables.globals.size() != facts.global_count) ||
      (!tables.party.empty() && tables.party.size() != facts.party_size)) {
    Refuse(
        "the save was not made with {}, or was upgraded since: their numbers of globals or "
        "companions differ",
        from);
  }
  return tables;
}

}  // namespace

Changes Upgrade(Slot& slot, const std::string& from) {
  Slot before = slot.BeforeEdit();
  before.body();
  const std::shared_ptr<InstalledNames> data = before.names().choice().offered;
  if (!data) Refuse("the slot lies in no install; give the new version's data with --game-data");
  const GameTables newer = ReadTables(data, before.save().game(), nullptr);
  const GameTables older = OldTables(before, from);
  for (const std::string& file : before.save().maps()) {
    if (!newer.MayHaveMap(MapStem(file)))
      Refuse("the game has no map {}; is this another game's data?", MapStem(file));
  }
  Changes changes =
      Upgrader(before, older, newer, from.empty() && before.names().choice().data).Run();
  Slot after = slot.BeforeEdit();  // It reads what has just been written.
  const Problems left = MisfitsOf(after, newer);
  if (!left.empty()) Refuse("{}", left.front().cause);
  return changes;
}

}  // namespace wastefs::fallout
