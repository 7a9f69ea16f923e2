// Fallout 2's world map: towns, tiles and encounters.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "codec/io/text.h"
#include "fs/fallout/upgrade/carrier.h"

namespace wastefs::fallout {
namespace {

Numbering EncounterTablesOf(const GameTables& game) {
  Numbering tables;
  for (const EncounterTable& table : game.encounter_tables) tables.push_back({table.name});
  return tables;
}

// The game takes a town's place and state from the save, so a spare one that the mod puts to use
// would stay hidden, or in a corner of the map. What play has changed is kept.
void RestartTown(Carrier& carrier, ByteSpan record, const TownAtStart& was, const TownAtStart& is) {
  using namespace world2_field;
  if (!was.known.has_initial) return;
  const auto set = [&](const Field& field, std::int32_t value) {
    if (IntAt(record, field) == value) return;
    carrier.changes.push_back({fmt::format("worldmap/towns/{}/{}", Slug(is.known.name), field.name),
                               std::to_string(IntAt(record, field)), std::to_string(value), true});
    SetIntAt(record, field, value);
  };
  if (IntAt(record, kTownX) == was.x && IntAt(record, kTownY) == was.y) {
    set(kTownX, is.x);
    set(kTownY, is.y);
  }
  if (IntAt(record, kVisited) == 0 && was.known.IsAtStart(IntAt(record, kKnown)))
    set(kKnown, is.known.initial);
}

void UpgradeTowns(Carrier& carrier, WorldParts& world) {
  const Renumbering places = carrier.Match("worldmap/towns", TownsOf(carrier.older),
                                           world.towns.size(), TownsOf(carrier.newer));
  for (const Field& field : {world2_field::kTown, world2_field::kCarTown}) {
    const auto* const place = EntryAt(&places.targets, IntAt(world.party, field));
    if (place != nullptr)
      SetIntAt(world.party, field, *place ? static_cast<std::int64_t>(**place) : -1);
  }
  std::vector<WorldParts::Town> towns;
  for (const TownAtStart& own : carrier.newer.towns) {
    const std::optional<std::size_t> source = places.sources[towns.size()];
    WorldParts::Town& town = towns.emplace_back(
        source ? world.towns[*source] : WorldParts::NewTown(own.x, own.y, own.known.initial));
    if (!source) {
      for (const Numbered& entrance : own.entrances) AppendInt(town.entrances, entrance.initial);
      continue;
    }
    Numbering older;
    if (carrier.older.towns.size() == world.towns.size()) {
      older = carrier.older.towns[*source].entrances;
      RestartTown(carrier, town.record, carrier.older.towns[*source], own);
    }
    const std::string path = fmt::format("worldmap/towns/{}/entrances", Slug(own.known.name));
    // Without old names, the last ones are dropped, as the engine would.
    const std::size_t count = town.entrances.size() / kIntSize;
    if (older.size() != count) {
      older = own.entrances;
      older.resize(count);
    }
    const Renumbering entrances = carrier.Match(path, older, count, own.entrances);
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
void UpgradeCounters(Carrier& carrier, WorldParts& world) {
  const bool knows_old = !carrier.older.encounter_tables.empty();
  const std::vector<EncounterTable>& old_tables =
      knows_old ? carrier.older.encounter_tables : carrier.newer.encounter_tables;
  if (!knows_old && !world.counters.empty() &&
      world.counters.rbegin()->first.first >= old_tables.size()) {
    RefuseUpgrade("the game has fewer encounter tables than the save; to tell which are gone, {}",
                  kGiveOldData);
  }
  const Renumbering tables = Renumber(EncounterTablesOf(knows_old ? carrier.older : carrier.newer),
                                      EncounterTablesOf(carrier.newer));
  WorldParts::Counters counters;
  for (std::size_t table = 0; table < tables.sources.size(); ++table) {
    const Numbering& own = carrier.newer.encounter_tables[table].counters;
    const std::optional<std::size_t> source = tables.sources[table];
    const Renumbering entries = Renumber(source ? old_tables[*source].counters : Numbering(), own);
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
  carrier.changes.push_back({"worldmap/encounter_counters", std::to_string(world.counters.size()),
                             fmt::format("{}, as the game numbers them", counters.size())});
  world.counters = std::move(counters);
}

void UpgradeTiles(Carrier& carrier, WorldParts& world) {
  const std::size_t down = world.tiles.size() / world.tiles_across;
  const std::size_t new_down = carrier.newer.tiles / carrier.newer.tiles_across;
  if (new_down == down && carrier.newer.tiles_across == world.tiles_across) return;
  if (carrier.newer.tiles % carrier.newer.tiles_across != 0)
    RefuseUpgrade("the game's world map has an incomplete row of tiles");
  if (new_down < down || carrier.newer.tiles_across < world.tiles_across) {
    RefuseUpgrade(
        "the game's world map is smaller than the save's, and nothing tells which part is gone");
  }
  carrier.changes.push_back({"worldmap/fog",
                             fmt::format("{} by {} tiles", world.tiles_across, down),
                             fmt::format("{} by {} tiles", carrier.newer.tiles_across, new_down)});
  std::vector<Bytes> tiles(carrier.newer.tiles, Bytes(world.tiles.front().size()));
  for (std::size_t i = 0; i < world.tiles.size(); ++i) {
    tiles[i / world.tiles_across * carrier.newer.tiles_across + i % world.tiles_across] =
        world.tiles[i];
  }
  world.tiles = std::move(tiles);
  world.tiles_across = carrier.newer.tiles_across;
}

}  // namespace

void UpgradeWorld(Carrier& carrier) {
  WorldParts world(carrier.save.Section(section::kWorldMap), carrier.save.layout().world);
  carrier.RenumberMap(world.party, world2_field::kEncounterMap);
  if (!carrier.newer.towns.empty()) UpgradeTowns(carrier, world);
  if (carrier.newer.tiles != 0) UpgradeTiles(carrier, world);
  if (!carrier.newer.encounter_tables.empty()) UpgradeCounters(carrier, world);
  carrier.sections[section::kWorldMap] = world.Encode();
}

}  // namespace wastefs::fallout
