#include "fs/fallout/view/save/world_view.h"

#include <algorithm>
#include <utility>

#include "codec/fallout/world/schema.h"
#include "codec/fallout/world/world_picture.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

using world::kSubtilePixels;
using world::Travels;

std::string FogRow(const SavedWorld& world, std::size_t row) {
  std::string cells;
  for (std::size_t column = 0; column < world.layout.columns; ++column) {
    cells += static_cast<char>(GetNumber(world.record.bytes, world.layout.Square(row, column)));
  }
  return cells;
}

void SetFogRow(const SavedWorld& world, std::size_t row, const std::string& cells) {
  const std::string old = FogRow(world, row);
  for (std::size_t column = 0; column < std::min(old.size(), cells.size()); ++column) {
    if (cells[column] == old[column]) continue;
    SetNumber(world.record.bytes, world.layout.Square(row, column), cells[column]);
  }
}

void ListFog(Listing& listing, const SavedWorld& world) {
  for (std::size_t row = 0; row < world.layout.rows; ++row) {
    const auto set = [world, row](const Datum& cells) {
      SetFogRow(world, row, std::get<std::string>(cells));
    };
    listing.Add(static_cast<std::int64_t>(row), "",
                Value{.type = {.kind = tree::Kind::kCells, .range = Range{0, 2}},
                      .origin = world.record.Part(world.layout.Square(row, 0).offset).origin,
                      .get = [world, row] { return Datum(FogRow(world, row)); },
                      .set = set});
  }
}

// Fallout 1 records only that the party has stood on the town's square.
bool HasStoodOn(const SavedWorld& world, std::size_t town) {
  const auto [column, row] = world1_field::kTownSquares[town];
  return GetNumber(world.record.bytes, world.layout.Square(row, column)) == 2;
}

// The size of Fallout 2's world is the mod's to choose, so no table can give these their range.
void AddBelow(Listing& listing, const Record& record, const Field& field, std::int64_t first,
              std::size_t end) {
  ValueOf(listing.AddField(record, field)).type.range = {first, static_cast<std::int64_t>(end) - 1};
}

void ListTown(Listing& listing, const SavedWorld& world, std::size_t town) {
  const bool is_first = world.layout.game == Game::kFallout1;
  const Record record = world.record.Part(world.layout.towns[town].offset);
  if (is_first) {
    listing.AddField(world.record, world1_field::kKnown[town]);
    listing.Add("visited", tree::ConstantNumber(HasStoodOn(world, town) ? 1 : 0));
  } else {
    using namespace world2_field;
    listing.AddField(record, kKnown);
    listing.AddField(record, kVisited);
    AddBelow(listing, record, kTownX, 0, world.layout.columns * kSubtilePixels);
    AddBelow(listing, record, kTownY, 0, world.layout.rows * kSubtilePixels);
    listing.cause = [record](const Entry& entry) {
      return CauseOfTownValue(record.bytes, entry.name);
    };
  }
  AddDirectory(listing, "entrances", [=](Listing& entrances) {
    const Field& first = is_first ? world1_field::kEntrances.first : world2_field::kEntrance;
    AddNumbers(entrances, Through(record, {first, world.layout.towns[town].entrances}), first);
    for (std::size_t i = 0; i < entrances.entries.size(); ++i) {
      entrances.entries[i].name = world.names.Entrance(town, i);
    }
  });
}

void ListTowns(Listing& listing, const SavedWorld& world) {
  for (std::size_t town = 0; town < world.layout.towns.size(); ++town) {
    const auto list = [world, town](Listing& in) { ListTown(in, world, town); };
    listing.Add(static_cast<std::int64_t>(town), world.names.Town(town), Directory{.list = list});
  }
}

void ListCounters(Listing& listing, const SavedWorld& world) {
  using namespace world2_field;
  for (std::size_t i = 0; i < world.layout.counters; ++i) {
    const Record counter = world.record.Part(world.layout.counters_at + i * kCounterSize);
    Entry& entry = AddRecord(listing, "", counter, kCounter);
    entry.id = std::to_string(i);
    entry.identity =
        IdentityOf({IntAt(counter.bytes, kCounterTable), IntAt(counter.bytes, kCounterEntry)});
  }
}

void AddFallout2Travel(Listing& listing, const SavedWorld& world) {
  using namespace world2_field;
  AddBelow(listing, world.record, kX, 0, world.layout.columns * kSubtilePixels);
  AddBelow(listing, world.record, kY, 0, world.layout.rows * kSubtilePixels);
  AddBelow(listing, world.record, kTown, -1, world.layout.towns.size());
  listing.AddField(world.record, kMetHorrigan);
  AddDirectory(listing, "car", [world](Listing& car) {
    car.AddField(world.record, kFuel);
    AddBelow(car, world.record, kCarTown, -1, world.layout.towns.size());
    car.AddField(world.record, kDriving);
  });
}

std::string TownLabel(const Names& names, std::size_t town) {
  const std::string title = names.TownTitle(town);
  return title.empty() ? std::to_string(town) : title;
}

Travels Fallout1Travels(const SavedWorld& world) {
  using namespace world1_field;
  const ByteView bytes = world.record.bytes;
  Travels travels{.party = {IntAt(bytes, kX), IntAt(bytes, kY)}};
  const auto centre = [](int square) { return (2 * square + 1) * kSubtilePixels / 2; };
  for (std::size_t town = 0; town < kTowns; ++town) {
    if (IntAt(bytes, kKnown[town]) == 0) continue;
    const auto [column, row] = kTownSquares[town];
    travels.towns.push_back(
        {{centre(column), centre(row)}, TownLabel(world.names, town), HasStoodOn(world, town)});
  }
  return travels;
}

Travels Fallout2Travels(const SavedWorld& world) {
  using namespace world2_field;
  const ByteView bytes = world.record.bytes;
  Travels travels{.party = {IntAt(bytes, kX), IntAt(bytes, kY)}};
  // A town's position is the corner of its circle, on a screen whose map begins at 22, 21.
  const auto centre = [](int corner) { return std::max(corner, -1000) - 8; };
  for (std::size_t town = 0; town < world.layout.towns.size(); ++town) {
    const ByteView record = bytes.subspan(world.layout.towns[town].offset);
    const world::Position at{centre(IntAt(record, kTownX)), centre(IntAt(record, kTownY))};
    if (std::cmp_equal(IntAt(bytes, kCarTown), town)) travels.car = at;
    const std::int32_t visited = IntAt(record, kVisited);
    if (IntAt(record, kKnown) > 0 && visited > 0) {
      travels.towns.push_back({at, TownLabel(world.names, town), visited == 2});
    }
  }
  if (IntAt(bytes, kDriving) != 0) travels.car = travels.party;
  return travels;
}

Picture DrawSavedWorld(const SavedWorld& world) {
  Travels travels =
      world.layout.game == Game::kFallout1 ? Fallout1Travels(world) : Fallout2Travels(world);
  for (std::size_t row = 0; row < world.layout.rows; ++row) {
    travels.fog.push_back(FogRow(world, row));
  }
  return DrawTravels(travels);
}

}  // namespace

void ListWorldMap(Listing& listing, const SavedWorld& world) {
  const auto add = [&](std::string_view name, auto* list, Form form) -> Entry& {
    return AddDirectory(
        listing, name, [world, list](Listing& in) { list(in, world); }, form);
  };
  const bool is_first = world.layout.game == Game::kFallout1;
  if (is_first) {
    listing.AddFields(world.record, world1_field::kTravel);
  } else {
    AddFallout2Travel(listing, world);
  }
  add("towns", ListTowns, Form::kFolder);
  if (!is_first) {
    AddRecord(listing, "encounter", world.record, world2_field::kEncounter).interest =
        Interest::kNoise;
    add("encounter_counters", ListCounters, Form::kSheet);
  }
  add("fog", ListFog, Form::kGrid).interest = Interest::kNoise;
  AddPicture(listing, "map.png", [world] { return DrawSavedWorld(world); });
}

}  // namespace wastefs::fallout
