#include "codec/fallout/world/places.h"

#include <algorithm>

namespace wastefs::fallout::world {

Entrance ParseEntrance(std::string_view value, const Notes& notes) {
  FieldReader reader(value, notes);
  const Entrance entrance{.state = reader.WordField(kOffOn, Weight::kError),
                          .x = reader.NumberField("x", kTownMapPixels),
                          .y = reader.NumberField("y", kTownMapPixels),
                          .map = reader.Field(),
                          .elevation = reader.NumberField("the elevation", kElevations),
                          .tile = reader.NumberField("the tile", kHexes),
                          .rotation = reader.NumberField("the rotation", kRotations)};
  reader.set_advice("; the fields are state, x, y, map, elevation, tile, rotation");
  reader.Finish();
  return entrance;
}

StartPoint ParseStartPoint(std::string_view value, const Notes& notes) {
  FieldReader reader(value, notes);
  const StartPoint point{.elevation = reader.Keyed("elev", Comma::kAfter, kElevations),
                         .tile = reader.Keyed("tile_num", Comma::kBefore, kHexes)};
  if (!point.tile.IsGiven() || !reader.AtEnd()) {
    notes.Add(Weight::kMisread, "expected 'elev:N, tile_num:N', got {}", Quoted(value));
  }
  return point;
}

Position ParsePosition(std::string_view value, const Notes& notes) {
  FieldReader reader(value, notes);
  const Position position{.x = LeadingNumber(reader.NumberField("x", kAnyInt32)).value,
                          .y = LeadingNumber(reader.NumberField("y", kAnyInt32)).value};
  reader.Finish();
  return position;
}

Subtile ParseSubtile(std::string_view value, const Notes& notes) {
  FieldReader reader(value, notes);
  Subtile subtile;
  subtile.terrain = reader.Field();
  subtile.fill = reader.WordField(kFills, Weight::kError);
  for (std::string_view& frequency : subtile.frequencies) {
    frequency = reader.WordField(kFrequencies, Weight::kError);
  }
  subtile.table = reader.Field();
  reader.Finish();
  return subtile;
}

std::vector<NamedNumber> ParseNamedNumbers(std::string_view value, const Notes& notes) {
  std::vector<NamedNumber> items;
  for (FieldReader reader(value, notes); !reader.AtEnd();) {
    const std::string_view field = reader.Field();
    const std::string_view name = Before(field, ':');
    const std::string_view number = field.substr(std::min(field.size(), name.size() + 1));
    if (number.find(':') != std::string_view::npos) {
      notes.Add(Weight::kMisread, "a comma is missing in {}, so its second item is lost",
                Quoted(field));
    } else if (name.empty() || name.size() == field.size()) {
      notes.Add(Weight::kMisread, "expected name:number, got {}", Quoted(field));
    } else {
      CheckNumber(notes, name, number, LeadingNumber(number), kNotNegative);
    }
    if (name.size() > kMaxNameSize) {
      notes.Add(Weight::kError, "{} overflows the game's {} bytes", Quoted(name), kMaxNameSize);
    }
    items.push_back({name, number});
  }
  return items;
}

}  // namespace wastefs::fallout::world
