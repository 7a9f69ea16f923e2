#include "fs/fallout/view/save/world_view.h"

#include <algorithm>
#include <array>

#include "fs/fallout/view/save/world_picture.h"

namespace wastefs::fallout {
namespace {

// The squares of the world map, wherever and however a game stores them.
struct Fog {
  Record world;
  std::size_t rows;
  std::size_t columns;
  Storage storage;
  std::function<std::size_t(std::size_t row, std::size_t column)> offset_of;

  std::string Row(std::size_t row) const {
    std::string cells;
    for (std::size_t column = 0; column < columns; ++column) {
      cells += static_cast<char>(LoadNumber(&world.bytes[offset_of(row, column)], storage));
    }
    return cells;
  }

  void SetRow(std::size_t row, const std::string& cells) const {
    const std::string old = Row(row);
    for (std::size_t column = 0; column < std::min(columns, cells.size()); ++column) {
      if (cells[column] == old[column]) continue;
      StoreNumber(&world.bytes[offset_of(row, column)], storage, cells[column]);
    }
  }

  Range Across() const { return {0, kWorldSquareSize * static_cast<std::int64_t>(columns) - 1}; }
  Range Down() const { return {0, kWorldSquareSize * static_cast<std::int64_t>(rows) - 1}; }
};

// fog.txt and map.png. `sketch` gives all but the fog.
void AddFogAndPicture(Listing& listing, const Fog& fog, std::function<WorldSketch()> sketch) {
  const auto list = [&fog](Listing& grid) {
    for (std::size_t row = 0; row < fog.rows; ++row) {
      grid.Add(
          static_cast<std::int64_t>(row), "",
          Value{.type = {.kind = tree::Kind::kCells, .range = Range{0, 2}},
                .origin = fog.world.Part(fog.offset_of(row, 0)).origin,
                .get = [&fog, row] { return Datum(fog.Row(row)); },
                .set = [&fog, row](
                           const Datum& cells) { fog.SetRow(row, std::get<std::string>(cells)); }});
    }
  };
  AddDirectory(listing, "fog", list, Form::kGrid).interest = Interest::kNoise;
  const auto draw = [&fog, sketch = std::move(sketch)] {
    WorldSketch whole = sketch();
    for (std::size_t row = 0; row < fog.rows; ++row) whole.fog.push_back(fog.Row(row));
    return WorldPng(whole);
  };
  listing.Add("map.png", tree::Report{.read = draw, .is_picture = true});
}

void AddWithin(Listing& listing, const Record& record, const Field& field, Range range) {
  ValueOf(listing.AddField(record, field)).type.range = range;
}

std::string TownLabel(const Names& names, std::size_t town) {
  const std::string title = names.TownTitle(town);
  return title.empty() ? std::to_string(town) : title;
}

void AddEntrances(Listing& listing, const Record& states, const Field& each, const Names& names,
                  std::size_t town) {
  AddDirectory(listing, "entrances", [states, &each, &names, town](Listing& entrances) {
    AddNumbers(entrances, states, each);
    for (std::size_t i = 0; i < entrances.entries.size(); ++i) {
      entrances.entries[i].name = names.Entrance(town, i);
    }
  });
}

namespace first {

// Compiled into the game, in squares.
constexpr WorldPoint kTownSquares[world1_field::kTowns] = {{16, 1}, {25, 1},  {21, 1},  {17, 10},
                                                           {22, 3}, {22, 13}, {17, 14}, {12, 9},
                                                           {3, 1},  {24, 25}, {15, 18}, {15, 20}};

constexpr auto kKnown = [] {
  std::array<Field, world1_field::kTowns> bits;
  for (std::size_t town = 0; town < bits.size(); ++town) {
    bits[town] = IntBits("known", world1_field::kKnownTowns.offset, 1U << town);
  }
  return bits;
}();

// The game records only that the party has stood on the town's square.
bool IsVisited(const Record& world, std::size_t town) {
  const WorldPoint square = kTownSquares[town];
  return world.bytes[static_cast<std::size_t>(square.y) * world1_field::kColumns +
                     static_cast<std::size_t>(square.x)] == 2;
}

void ListTowns(Listing& listing, const Record& world, const Names& names) {
  for (std::size_t town = 0; town < world1_field::kTowns; ++town) {
    AddDirectory(listing, names.Town(town), [world, &names, town](Listing& in) {
      in.AddField(world, kKnown[town]);
      in.Add("visited", tree::ConstantNumber(IsVisited(world, town) ? 1 : 0));
      AddEntrances(
          in, Through(world.Part(town * world1_field::kEntrances.count), world1_field::kEntrances),
          world1_field::kEntrances.first, names, town);
    }).id = std::to_string(town);
  }
}

WorldSketch Sketch(const Record& world, const Names& names) {
  WorldSketch sketch{.party = {GetNumber(world.bytes, world1_field::kX),
                               GetNumber(world.bytes, world1_field::kY)}};
  const auto centre = [](std::int64_t square) { return (2 * square + 1) * kWorldSquareSize / 2; };
  for (std::size_t town = 0; town < world1_field::kTowns; ++town) {
    if (GetNumber(world.bytes, kKnown[town]) == 0) continue;
    sketch.towns.push_back({{centre(kTownSquares[town].x), centre(kTownSquares[town].y)},
                            TownLabel(names, town),
                            IsVisited(world, town)});
  }
  return sketch;
}

}  // namespace first

namespace second {

using namespace world2_field;

void ListTowns(Listing& listing, const Record& world, const WorldLayout& layout,
               const Names& names) {
  for (std::size_t town = 0; town < layout.towns.size(); ++town) {
    const Record record = world.Part(layout.towns[town].offset);
    const Record states = Through(record, {kEntrance, layout.towns[town].entrances});
    AddDirectory(listing, names.Town(town), [record, states, &names, town](Listing& in) {
      in.AddFields(record, kOfTown);
      AddEntrances(in, states, kEntrance, names, town);
    }).id = std::to_string(town);
  }
}

void ListCounters(Listing& listing, const Record& world, const WorldLayout& layout) {
  for (std::size_t i = 0; i < layout.counters; ++i) {
    const Record counter = world.Part(layout.counters_at + i * world2_field::kCounterSize);
    Entry& entry = AddRecord(listing, "", counter, kCounter);
    entry.id = std::to_string(i);
    entry.identity =
        IdentityOf({IntAt(counter.bytes, kCounterTable), IntAt(counter.bytes, kCounterEntry)});
  }
}

WorldSketch Sketch(ByteView world, const WorldLayout& layout, const Names& names) {
  WorldSketch sketch{.party = {GetNumber(world, kX), GetNumber(world, kY)}};
  for (std::size_t town = 0; town < layout.towns.size(); ++town) {
    const ByteView record = world.subspan(layout.towns[town].offset);
    // The stored place is the corner of the town's circle on a screen whose map begins at 22, 21.
    const WorldPoint at{GetNumber(record, kTownX) - 8, GetNumber(record, kTownY) - 8};
    if (GetNumber(world, kCarTown) == static_cast<std::int64_t>(town)) sketch.car = at;
    const std::int64_t visited = GetNumber(record, kVisited);
    if (GetNumber(record, kKnown) > 0 && visited > 0) {
      sketch.towns.push_back({at, TownLabel(names, town), visited == 2});
    }
  }
  if (GetNumber(world, kDriving) != 0) sketch.car = sketch.party;
  return sketch;
}

}  // namespace second
}  // namespace

void ListFallout1World(Listing& listing, const Record& world, const Names& names) {
  const Fog& fog = listing.Keep(std::make_shared<Fog>(Fog{
      world, world1_field::kRows, world1_field::kColumns, kU8,
      [](std::size_t row, std::size_t column) { return row * world1_field::kColumns + column; }}));
  listing.AddFields(world, world1_field::kTravel);
  AddDirectory(listing, "towns",
               [world, &names](Listing& in) { first::ListTowns(in, world, names); });
  AddFogAndPicture(listing, fog, [world, &names] { return first::Sketch(world, names); });
}

void ListFallout2World(Listing& listing, const Record& world, const WorldLayout& layout,
                       const Names& names) {
  const Fog& fog = listing.Keep(std::make_shared<Fog>(Fog{
      world, layout.Rows(), layout.Columns(), kI32Be,
      [&layout](std::size_t row, std::size_t column) { return layout.SquareAt(row, column); }}));
  const Range towns{-1, std::ssize(layout.towns) - 1};
  AddWithin(listing, world, world2_field::kX, fog.Across());
  AddWithin(listing, world, world2_field::kY, fog.Down());
  AddWithin(listing, world, world2_field::kTown, towns);
  listing.AddField(world, world2_field::kMetHorrigan);
  AddDirectory(listing, "car", [world, towns](Listing& car) {
    car.AddField(world, world2_field::kFuel);
    AddWithin(car, world, world2_field::kCarTown, towns);
    car.AddField(world, world2_field::kDriving);
  });
  AddDirectory(listing, "towns", [world, &layout, &names](Listing& in) {
    second::ListTowns(in, world, layout, names);
  });
  AddRecord(listing, "encounter", world, world2_field::kEncounter).interest = Interest::kNoise;
  AddDirectory(
      listing, "encounter_counters",
      [world, &layout](Listing& in) { second::ListCounters(in, world, layout); }, Form::kSheet);
  AddFogAndPicture(listing, fog,
                   [world, &layout, &names] { return second::Sketch(world.bytes, layout, names); });
}

}  // namespace wastefs::fallout
