#include "codec/fallout/world/world_picture.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "codec/fallout/world/schema.h"
#include "codec/io/error.h"

namespace wastefs::fallout::world {
namespace {

constexpr std::size_t kMostTiles = 400;
constexpr int kTileWidth = kSubtileColumns * kSubtilePixels;
constexpr int kTileHeight = kSubtileRows * kSubtilePixels;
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

class WorldPainter {
 public:
  explicit WorldPainter(const World& world)
      : world_(world),
        across_(std::min(world.tiles_across, static_cast<int>(world.tiles.size()))),
        height_((static_cast<int>(world.tiles.size()) + across_ - 1) / across_ * kTileHeight),
        picture_(across_ * kTileWidth, height_ + LegendHeight(), kPaper) {}

  Picture Draw() && {
    for (std::size_t tile = 0; tile < world_.tiles.size(); ++tile) DrawTile(static_cast<int>(tile));
    DrawAreas();
    DrawLegend();
    return std::move(picture_);
  }

 private:
  int LegendColumns() const { return across_ * kTileWidth / kLegendColumn; }

  int LegendHeight() const {
    const auto items = static_cast<int>(world_.terrains.size() + std::size(kFrequencies) + 2);
    return (items / LegendColumns() + 3) * kLegendRow;
  }

  Colour TerrainColour(std::string_view name) const {
    const auto found = world_.terrain_numbers.find(name);
    if (found == world_.terrain_numbers.end()) return kUnknownTerrain;
    if (const auto usual = FindWord(kUsualTerrains, name)) return kTerrainColours[*usual];
    constexpr std::size_t kUsual = std::size(kUsualTerrains);
    return kTerrainColours[kUsual + found->second % (std::size(kTerrainColours) - kUsual)];
  }

  void DrawBar(int x, int bottom, std::int64_t frequency) {
    const int height = 4 * static_cast<int>(frequency);
    picture_.Fill(x, bottom - height, 4, height, kDanger);
  }

  void DrawTile(int tile) {
    const IniSection& section = *world_.tiles[static_cast<std::size_t>(tile)];
    const int left = tile % across_ * kTileWidth;
    const int top = tile / across_ * kTileHeight;
    for (const IniEntry* entry : kTileSection.FindKey("0_0").rule->LiveEntries(section)) {
      const Subtile subtile = ParseSubtile(entry->value);
      const int x = left + (entry->key[0] - '0') * kSubtilePixels;
      const int y = top + (entry->key[2] - '0') * kSubtilePixels;
      picture_.Fill(x, y, kSubtilePixels - 1, kSubtilePixels - 1, TerrainColour(subtile.terrain));
      int bar = x + 3;
      for (const std::string_view frequency : subtile.frequencies) {
        DrawBar(bar, y + kSubtilePixels - 4, FindWord(kFrequencies, frequency).value_or(0));
        bar += 5;
      }
    }
    picture_.Outline(left - 1, top - 1, kTileWidth + 1, kTileHeight + 1, kInk);
    picture_.Label(left + 4, top + 4, std::to_string(tile), kInk);
  }

  void DrawMarker(int x, int y, int size, Colour colour) {
    for (int ring = -1; ring < 3; ++ring) {
      const bool is_edge = ring == -1 || ring == 2;
      picture_.Outline(x + ring, y + ring, size - 2 * ring, size - 2 * ring,
                       is_edge ? kInk : colour);
    }
  }

  // Special encounters all wait at one place, so the first area at a place stands for the others.
  void DrawAreas() {
    std::map<std::pair<int, int>, std::vector<const IniSection*>> places;
    for (const IniSection* area : world_.areas) {
      const Position at = ParsePosition(ValueOf(*area, "world_pos"));
      places[{at.x, at.y}].push_back(area);
    }
    for (const auto& [at, areas] : places) {
      DrawArea(*areas.front(), {at.first, at.second}, areas.size() - 1);
    }
  }

  void DrawArea(const IniSection& area, Position at, std::size_t others) {
    const int width = across_ * kTileWidth;
    if (at.x < 0 || at.y < 0 || at.x >= width + kAreaOrigin.x || at.y >= height_ + kAreaOrigin.y) {
      return;
    }
    const int size = kCircleSizes[FindWord(kAreaSizes, ValueOf(area, "size")).value_or(0)];
    const bool is_on = FindWord(kOffOn, ValueOf(area, "start_state")) == 1;
    const Colour colour = is_on ? kAreaOn : kAreaOff;
    const int x = at.x - kAreaOrigin.x;
    const int y = at.y - kAreaOrigin.y;
    DrawMarker(x, y, size, colour);
    std::string name(ValueOf(area, "area_name"));
    if (others > 0) name += fmt::format(" and {} more", others);
    const int length = static_cast<int>(name.size()) * kLetterWidth + 2;
    const int left = std::max(0, std::min(x + (size - length) / 2, width - length));
    const int top = y + size + 2;
    picture_.Fill(left, top, length, kLetterHeight + 2, kInk);
    picture_.Label(left + 2, top + 2, name, colour);
  }

  // Writes the caption, and returns the corner for its symbol.
  Position NextLegendItem(std::string_view caption) {
    const Position at{10 + legend_items_ % LegendColumns() * kLegendColumn,
                      height_ + 10 + (1 + legend_items_ / LegendColumns()) * kLegendRow};
    ++legend_items_;
    picture_.Label(at.x + 28, at.y + 6, caption, kInk);
    return at;
  }

  void DrawLegend() {
    constexpr int kSymbol = 20;
    picture_.Label(10, height_ + 16, "Bars show morning  afternoon  night", kInk);
    for (const NamedNumber& terrain : world_.terrains) {
      const Position at = NextLegendItem(terrain.name);
      picture_.Fill(at.x, at.y, kSymbol, kSymbol, TerrainColour(terrain.name));
    }
    for (const Word& frequency : std::span(kFrequencies).subspan(1)) {
      const Position at = NextLegendItem(frequency.text);
      DrawBar(at.x + kSymbol / 2, at.y + kSymbol, frequency.number);
    }
    for (const bool is_on : {true, false}) {
      const Position at = NextLegendItem(is_on ? "Area starts on" : "Area starts off");
      DrawMarker(at.x, at.y, kSymbol, is_on ? kAreaOn : kAreaOff);
    }
  }

  const World& world_;
  int across_;
  int height_;
  Picture picture_;
  int legend_items_ = 0;
};

}  // namespace

Picture DrawWorld(const World& world) {
  if (world.tiles.empty() || world.tiles_across <= 0) {
    Fail(Code::kDamaged, "worldmap.txt has no grid of tiles to draw");
  }
  if (world.tiles.size() > kMostTiles)
    Fail(Code::kTooLarge, "over {} tiles are not drawn", kMostTiles);
  return WorldPainter(world).Draw();
}

}  // namespace wastefs::fallout::world
