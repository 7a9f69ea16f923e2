#include "codec/fallout/world/world_picture.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>

#include "codec/fallout/world/schema.h"
#include "codec/io/error.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kMostTiles = 400;
constexpr int kTileWidth = kSubtileColumns * kSubtilePixels;
constexpr int kTileHeight = kSubtileRows * kSubtilePixels;
constexpr int kSymbol = 20;
constexpr int kLegendRow = 34;
constexpr int kLegendColumn = 170;
constexpr int kLetterWidth = 2 * Picture::kGlyphWidth;
constexpr int kLetterHeight = 2 * Picture::kGlyphHeight;
constexpr int kCircleSizes[] = {7, 25, 49};

constexpr Colour kInk{20, 20, 20};
constexpr Colour kPaper{245, 242, 232};
constexpr Colour kDanger{178, 24, 24};
constexpr Colour kAreaOn{60, 255, 90};
constexpr Colour kAreaOff{255, 255, 255};
constexpr Colour kUnknownTerrain{255, 0, 255};

constexpr Word kUsualTerrains[] = {{0, "desert"}, {1, "mountain"}, {2, "city"}, {3, "ocean"}};
constexpr Colour kTerrainColours[] = {{222, 196, 140}, {158, 124, 92},  {150, 150, 158},
                                      {84, 132, 184},  {116, 160, 100}, {176, 140, 190},
                                      {110, 186, 178}, {226, 160, 96},  {196, 204, 110},
                                      {214, 150, 160}, {104, 110, 160}, {200, 214, 222}};

constexpr Colour kFogColours[] = {{14, 14, 16}, {78, 66, 48}, {146, 122, 82}};
constexpr Colour kKnownTown{250, 220, 60};
constexpr Colour kParty{255, 40, 40};
constexpr Colour kCar{70, 170, 255};

// A map with markers on it, above a headline and a legend.
class WorldPainter : public Picture {
 public:
  WorldPainter(int width, int height, std::string_view headline, std::size_t legend_items)
      : Picture(width, height + LegendHeight(width, legend_items), kPaper),
        width_(width),
        height_(height) {
    Label(10, height + 16, headline, kInk);
  }

  Picture Finish() && { return std::move(*this); }

  void Marker(Position corner, int size, Colour colour) {
    for (int ring = -1; ring < 3; ++ring) {
      const bool is_edge = ring == -1 || ring == 2;
      Outline(corner.x + ring, corner.y + ring, size - 2 * ring, size - 2 * ring,
              is_edge ? kInk : colour);
    }
  }

  // The name goes below the marker, or above it if another name is in the way.
  void Town(Position corner, int size, Colour colour, std::string_view name) {
    Marker(corner, size, colour);
    const int length = static_cast<int>(name.size()) * kLetterWidth + 2;
    Caption caption{.left = std::max(0, std::min(corner.x + (size - length) / 2, width_ - length)),
                    .top = corner.y + size + 2,
                    .length = length};
    if (IsCovered(caption)) caption.top = corner.y - kLetterHeight - 4;
    captions_.push_back(caption);
    Fill(caption.left, caption.top, length, kLetterHeight + 2, kInk);
    Label(caption.left + 2, caption.top + 2, name, colour);
  }

  // Writes the text, and returns the corner for its symbol.
  Position LegendItem(std::string_view text) {
    const Position at{10 + legend_items_ % LegendColumns(width_) * kLegendColumn,
                      height_ + 10 + (1 + legend_items_ / LegendColumns(width_)) * kLegendRow};
    ++legend_items_;
    Label(at.x + 28, at.y + 6, text, kInk);
    return at;
  }

  void LegendSquare(std::string_view text, Colour colour) {
    const Position at = LegendItem(text);
    Fill(at.x, at.y, kSymbol, kSymbol, colour);
  }

  void LegendMarker(std::string_view text, Colour colour) {
    Marker(LegendItem(text), kSymbol, colour);
  }

 private:
  struct Caption {
    int left;
    int top;
    int length;
  };

  static int LegendColumns(int width) { return std::max(width / kLegendColumn, 1); }

  static int LegendHeight(int width, std::size_t items) {
    const int rows = (static_cast<int>(items) - 1) / LegendColumns(width) + 1;
    return 10 + (1 + rows) * kLegendRow;
  }

  bool IsCovered(const Caption& caption) const {
    return std::ranges::any_of(captions_, [&](const Caption& other) {
      return std::abs(other.top - caption.top) < kLetterHeight &&
             caption.left < other.left + other.length && other.left < caption.left + caption.length;
    });
  }

  int width_;
  int height_;  // Without the legend.
  std::vector<Caption> captions_;
  int legend_items_ = 0;
};

Colour TerrainColour(const World& world, std::string_view name) {
  const auto found = world.terrain_numbers.find(name);
  if (found == world.terrain_numbers.end()) return kUnknownTerrain;
  if (const auto usual = FindWord(kUsualTerrains, name)) return kTerrainColours[*usual];
  constexpr std::size_t kUsual = std::size(kUsualTerrains);
  return kTerrainColours[kUsual + found->second % (std::size(kTerrainColours) - kUsual)];
}

void DrawBar(Picture& picture, int x, int bottom, std::int64_t frequency) {
  const int height = 4 * static_cast<int>(frequency);
  picture.Fill(x, bottom - height, 4, height, kDanger);
}

void DrawTile(Picture& picture, const World& world, int tile, int across) {
  const IniSection& section = *world.tiles[static_cast<std::size_t>(tile)];
  const int left = tile % across * kTileWidth;
  const int top = tile / across * kTileHeight;
  for (const IniEntry* entry : kTileSection.FindKey("0_0").rule->LiveEntries(section)) {
    const Subtile subtile = ParseSubtile(entry->value);
    const int x = left + (entry->key[0] - '0') * kSubtilePixels;
    const int y = top + (entry->key[2] - '0') * kSubtilePixels;
    picture.Fill(x, y, kSubtilePixels - 1, kSubtilePixels - 1,
                 TerrainColour(world, subtile.terrain));
    int bar = x + 3;
    for (const std::string_view frequency : subtile.frequencies) {
      DrawBar(picture, bar, y + kSubtilePixels - 4, FindWord(kFrequencies, frequency).value_or(0));
      bar += 5;
    }
  }
  picture.Outline(left - 1, top - 1, kTileWidth + 1, kTileHeight + 1, kInk);
  picture.Label(left + 4, top + 4, std::to_string(tile), kInk);
}

// Special encounters all wait at one position, so the first area there stands for the others.
void DrawAreas(WorldPainter& painter, const World& world, Position end) {
  std::map<std::pair<int, int>, std::vector<const IniSection*>> by_position;
  for (const IniSection* area : world.areas) {
    const Position at = ParsePosition(ValueOf(*area, "world_pos"));
    if (at.x < 0 || at.y < 0 || at.x >= end.x + kAreaOrigin.x || at.y >= end.y + kAreaOrigin.y) {
      continue;
    }
    by_position[{at.x - kAreaOrigin.x, at.y - kAreaOrigin.y}].push_back(area);
  }
  for (const auto& [at, areas] : by_position) {
    const IniSection& area = *areas.front();
    const int size = kCircleSizes[FindWord(kAreaSizes, ValueOf(area, "size")).value_or(0)];
    const bool is_on = FindWord(kOffOn, ValueOf(area, "start_state")) == 1;
    std::string name(ValueOf(area, "area_name"));
    if (areas.size() > 1) name += fmt::format(" and {} more", areas.size() - 1);
    painter.Town({at.first, at.second}, size, is_on ? kAreaOn : kAreaOff, name);
  }
}

}  // namespace

Picture DrawWorld(const World& world) {
  if (world.tiles.empty() || world.tiles_across <= 0) {
    Fail(Code::kDamaged, "worldmap.txt has no grid of tiles to draw");
  }
  if (world.tiles.size() > kMostTiles) {
    Fail(Code::kTooLarge, "over {} tiles are not drawn", kMostTiles);
  }
  const auto tiles = static_cast<int>(world.tiles.size());
  const int across = std::min(world.tiles_across, tiles);
  const Position end{across * kTileWidth, (tiles + across - 1) / across * kTileHeight};
  const auto frequencies = std::span(kFrequencies).subspan(1);  // "None" has no bar.
  WorldPainter painter(end.x, end.y, "Encounters by morning  afternoon  night",
                       world.terrains.size() + frequencies.size() + 2);
  for (int tile = 0; tile < tiles; ++tile) DrawTile(painter, world, tile, across);
  DrawAreas(painter, world, end);
  for (const NamedNumber& terrain : world.terrains) {
    painter.LegendSquare(terrain.name, TerrainColour(world, terrain.name));
  }
  for (const Word& frequency : frequencies) {
    const Position at = painter.LegendItem(frequency.text);
    DrawBar(painter, at.x + kSymbol / 2, at.y + kSymbol, frequency.number);
  }
  painter.LegendMarker("Area starts on", kAreaOn);
  painter.LegendMarker("Area starts off", kAreaOff);
  return std::move(painter).Finish();
}

Picture DrawTravels(const Travels& travels) {
  constexpr int kLongestSide = 4096;
  const auto columns = static_cast<int>(travels.fog.front().size());
  const auto rows = static_cast<int>(travels.fog.size());
  const int square = std::clamp(kLongestSide / std::max(columns, rows), 1, 36);
  const auto corner = [&](Position centre, int size) {
    const auto scaled = [&](std::int64_t units) {
      const std::int64_t pixels = units * square / kSubtilePixels - size / 2;
      return static_cast<int>(std::clamp<std::int64_t>(pixels, -1000, 2 * kLongestSide));
    };
    return Position{scaled(centre.x), scaled(centre.y)};
  };

  WorldPainter painter(columns * square, rows * square, "What the party has seen", 6);
  painter.Fill(0, 0, columns * square, rows * square, kInk);
  for (int y = 0; const std::string& row : travels.fog) {
    for (int x = 0; const char state : row) {
      painter.Fill(x, y, square - 1, square - 1, kFogColours[std::clamp<int>(state, 0, 2)]);
      x += square;
    }
    y += square;
  }
  for (const Travels::Town& town : travels.towns) {
    painter.Town(corner(town.at, 11), 11, town.is_visited ? kAreaOn : kKnownTown, town.name);
  }
  painter.Marker(corner(travels.party, 23), 23, kParty);
  painter.LegendMarker("party", kParty);
  if (travels.car) {
    painter.Marker(corner(*travels.car, 17), 17, kCar);
    painter.LegendMarker("car", kCar);
  }
  painter.LegendMarker("visited town", kAreaOn);
  painter.LegendMarker("known town", kKnownTown);
  painter.LegendSquare("travelled", kFogColours[2]);
  painter.LegendSquare("seen", kFogColours[1]);
  return std::move(painter).Finish();
}

}  // namespace wastefs::fallout::world
