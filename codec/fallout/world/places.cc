#include "codec/fallout/world/places.h"

#include <algorithm>

#include "codec/io/text.h"

namespace wastefs::fallout::world {

Entrance ParseEntrance(std::string_view value, const Notes& notes) {
  ValueReader reader(value, notes);
  const Entrance entrance{.state = reader.WordItem(kOffOn, Severity::kError),
                          .x = reader.NumberItem("x", kTownMapPixels),
                          .y = reader.NumberItem("y", kTownMapPixels),
                          .map = reader.Item(),
                          .elevation = reader.NumberItem("the elevation", kElevationOrAnyRange),
                          .tile = reader.NumberItem("the tile", kHexes),
                          .rotation = reader.NumberItem("the rotation", kRotations)};
  reader.set_advice("; the fields are state, x, y, map, elevation, tile, rotation");
  reader.Finish();
  return entrance;
}

StartPoint ParseStartPoint(std::string_view value, const Notes& notes) {
  ValueReader reader(value, notes);
  const StartPoint point{.elevation = reader.Keyed("elev", Comma::kAfter, kElevationOrAnyRange),
                         .tile = reader.Keyed("tile_num", Comma::kBefore, kHexes)};
  if (!point.tile.IsGiven() || !reader.AtEnd()) {
    notes.Add(Severity::kMisread, "expected 'elev:N, tile_num:N', got {}", Quoted(value));
  }
  return point;
}

Position ParsePosition(std::string_view value, const Notes& notes) {
  ValueReader reader(value, notes);
  const Position position{.x = LeadingNumber(reader.NumberItem("x", kAnyInt)).value,
                          .y = LeadingNumber(reader.NumberItem("y", kAnyInt)).value};
  reader.Finish();
  return position;
}

Subtile ParseSubtile(std::string_view value, const Notes& notes) {
  ValueReader reader(value, notes);
  Subtile subtile;
  subtile.terrain = reader.Item();
  subtile.fill = reader.WordItem(kFills, Severity::kError);
  for (std::string_view& frequency : subtile.frequencies) {
    frequency = reader.WordItem(kFrequencies, Severity::kError);
  }
  subtile.table = reader.Item();
  reader.Finish();
  return subtile;
}

std::vector<NamedNumber> ParseNamedNumbers(std::string_view value, const Notes& notes) {
  std::vector<NamedNumber> items;
  for (ValueReader reader(value, notes); !reader.AtEnd();) {
    const std::string_view field = reader.Item();
    const std::string_view name = Before(field, ':');
    const std::string_view number = field.substr(std::min(field.size(), name.size() + 1));
    if (number.find(':') != std::string_view::npos) {
      notes.Add(Severity::kMisread, "a comma is missing in {}, so its second item is lost",
                Quoted(field));
    } else if (name.empty() || name.size() == field.size()) {
      notes.Add(Severity::kMisread, "expected name:number, got {}", Quoted(field));
    } else {
      CheckNumber(notes, name, number, LeadingNumber(number), kNotNegative);
    }
    if (name.size() > kMaxNameSize) {
      notes.Add(Severity::kError, "{} overflows the game's {} bytes", Quoted(name), kMaxNameSize);
    }
    items.push_back({name, number});
  }
  return items;
}

}  // namespace wastefs::fallout::world
