#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "codec/fallout/map/ints.h"
#include "codec/fallout/world/value_reader.h"

// The values of maps.txt, city.txt and the tiles that are lists. Every part is a view of the value.
namespace wastefs::fallout::world {

inline constexpr Word kOffOn[] = {{0, "off"}, {1, "on"}};
inline constexpr Word kNoYes[] = {{0, "no"}, {1, "yes"}};
inline constexpr Word kAreaSizes[] = {{0, "small"}, {1, "medium"}, {2, "large"}};
inline constexpr Word kFrequencies[] = {{0, "none"},   {1, "rare"},     {2, "uncommon"},
                                        {3, "common"}, {4, "frequent"}, {5, "forced"}};
inline constexpr Word kFills[] = {{0, "no_fill"}, {1, "fill_n"},  {2, "fill_s"},
                                  {3, "fill_e"},  {4, "fill_w"},  {5, "fill_nw"},
                                  {6, "fill_ne"}, {7, "fill_sw"}, {8, "fill_se"}};

// -1 leaves each of these to the game.
inline constexpr Range kElevationOrAnyRange{-1, 2};
inline constexpr Range kHexes{-1, 39999};
inline constexpr Range kRotations{-1, 5};
inline constexpr Range kTownMapPixels{-1, 639};

// The engine copies names into 40 bytes.
inline constexpr std::size_t kMaxNameSize = 39;

// With ".MAP", a map's header and a save hold the name in 16 bytes.
inline constexpr std::size_t kMaxMapFileSize = 11;

struct Entrance {
  std::string_view state, x, y, map, elevation, tile, rotation;
};
Entrance ParseEntrance(std::string_view value, const Notes& notes = {});

struct StartPoint {
  Clause elevation, tile;
};
StartPoint ParseStartPoint(std::string_view value, const Notes& notes = {});

struct Position {
  std::int32_t x = 0;
  std::int32_t y = 0;
};
// An area's position is the corner of its circle, and counts the window's frame.
inline constexpr Position kAreaOrigin{22, 21};
Position ParsePosition(std::string_view value, const Notes& notes = {});

struct Subtile {
  std::string_view terrain, fill;
  std::array<std::string_view, 3> frequencies;  // Morning, afternoon, night.
  std::string_view table;
};
Subtile ParseSubtile(std::string_view value, const Notes& notes = {});

// "name:number, ...": terrains with their difficulty, or ambient sounds with their chance.
struct NamedNumber {
  std::string_view name, number;
};
std::vector<NamedNumber> ParseNamedNumbers(std::string_view value, const Notes& notes = {});

}  // namespace wastefs::fallout::world
