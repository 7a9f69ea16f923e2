#include "codec/wasteland/map_picture.h"

#include <fmt/format.h>

#include <array>
#include <string>

#include "codec/wasteland/action.h"

namespace wastefs::wasteland {
namespace {

constexpr int kSquare = 26;  // Room for three digits.
constexpr int kMargin = kSquare;
constexpr int kTextTop = 8;
constexpr int kLegendWidth = 200;
constexpr Colour kPaper{24, 24, 28};
constexpr Colour kInk{220, 220, 220};
constexpr Colour kDigitInk{0, 0, 0};

constexpr Colour kClassColours[kActionClassCount] = {
    {},
    {245, 245, 235},
    {255, 225, 60},
    {255, 80, 70},
    {170, 200, 255},
    {255, 160, 40},
    {235, 110, 235},
    {150, 150, 60},
    {70, 220, 220},
    {170, 255, 60},
    {50, 190, 90},
    {165, 125, 95},
    {150, 125, 255},
    {90, 150, 150},
    {150, 110, 140},
    {255, 165, 175},
};

// The tilesets are in other files. Tiles with adjacent numbers get shades far apart.
Colour ShadeOf(std::uint8_t tile) {
  const auto grey = static_cast<std::uint8_t>(40 + tile * 13 % 32 * 3);
  return {grey, grey, grey};
}

void DrawCentred(Picture& picture, int x, int y, std::string_view digits, Colour colour) {
  const int width = 2 * Picture::kGlyphWidth * static_cast<int>(digits.size()) - 2;
  picture.Label(x + (kSquare - width) / 2, y + kTextTop, digits, colour);
}

void DrawBadge(Picture& picture, int x, int y, Colour colour, std::string_view digits) {
  picture.Fill(x + 1, y + 4, kSquare - 2, kSquare - 8, colour);
  DrawCentred(picture, x, y, digits, kDigitInk);
}

void DrawLegend(Picture& picture, int x, const std::array<bool, kActionClassCount>& is_used) {
  int y = kMargin;
  for (std::size_t number = 1; number < kActionClassCount; ++number) {
    if (!is_used[number]) continue;
    const std::string_view name = NameOf(static_cast<ActionClass>(number));
    DrawBadge(picture, x, y, kClassColours[number], fmt::format("{:x}", number));
    picture.Label(x + kSquare + 6, y + kTextTop, name.empty() ? "unused class" : name, kInk);
    y += kSquare + 2;
  }
}

}  // namespace

Picture DrawMap(Map& map) {
  const int edge = static_cast<int>(map.edge());
  const int side = kMargin + edge * kSquare;
  Picture picture(side + kLegendWidth, side + kSquare / 2, kPaper);
  for (int i = 0; i < edge; ++i) {
    DrawCentred(picture, kMargin + i * kSquare, 0, std::to_string(i), kInk);
    DrawCentred(picture, 0, kMargin + i * kSquare, std::to_string(i), kInk);
  }
  std::array<bool, kActionClassCount> is_used{};
  for (std::size_t square = 0; square < map.tiles().size(); ++square) {
    const int x = kMargin + static_cast<int>(square) % edge * kSquare;
    const int y = kMargin + static_cast<int>(square) / edge * kSquare;
    picture.Fill(x, y, kSquare, kSquare, ShadeOf(map.tiles()[square]));
    const std::uint8_t action_class = map.ActionClassAt(square);
    if (action_class == 0) continue;
    is_used[action_class] = true;
    DrawBadge(picture, x, y, kClassColours[action_class],
              std::to_string(map.action_numbers()[square]));
  }
  DrawLegend(picture, side + kSquare / 2, is_used);
  return picture;
}

}  // namespace wastefs::wasteland
