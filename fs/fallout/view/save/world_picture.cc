#include "fs/fallout/view/save/world_picture.h"

#include <algorithm>
#include <cstdlib>

#include "codec/io/picture.h"

namespace wastefs::fallout {
namespace {

constexpr int kSquarePixels = 36;
constexpr int kLongestSide = 4096;
constexpr int kLegendHeight = 26;
constexpr int kLetterWidth = 2 * Picture::kGlyphWidth;

constexpr Colour kFogColours[] = {{14, 14, 16}, {78, 66, 48}, {146, 122, 82}};
constexpr Colour kInk{255, 255, 255};
constexpr Colour kShadow{0, 0, 0};
constexpr Colour kVisitedTown{60, 248, 0};
constexpr Colour kKnownTown{250, 220, 60};
constexpr Colour kPartyMark{255, 40, 40};
constexpr Colour kCarMark{70, 170, 255};

class WorldPainter {
 public:
  WorldPainter(int columns, int rows)
      : square_(std::clamp(kLongestSide / std::max(columns, rows), 1, kSquarePixels)),
        width_(columns * square_),
        height_(rows * square_),
        picture_(width_, height_ + kLegendHeight, {34, 32, 30}) {}

  void Fog(const std::vector<std::string>& rows) {
    int y = 0;
    for (const std::string& row : rows) {
      int x = 0;
      for (const char state : row) {
        picture_.Fill(x, y, square_ - 1, square_ - 1, kFogColours[std::clamp<int>(state, 0, 2)]);
        x += square_;
      }
      y += square_;
    }
  }

  void Town(const WorldSketch::Town& town) {
    const int x = Pixels(town.at.x);
    const int y = Pixels(town.at.y);
    picture_.Fill(x - 5, y - 5, 11, 11, town.is_visited ? kVisitedTown : kKnownTown);
    const int size = kLetterWidth * static_cast<int>(std::min<std::size_t>(town.name.size(), 64));
    const int left = std::max(std::min(x - size / 2, width_ - size), 1);
    const int top = IsClear({left, y + 13, size}) ? y + 13 : y - 23;
    labels_.push_back({left, top, size});
    picture_.Label(left + 1, top + 1, town.name, kShadow);
    picture_.Label(left, top, town.name, kInk);
  }

  void Ring(WorldPoint at, int radius, Colour colour) {
    for (const int r : {radius, radius + 1}) {
      picture_.Outline(Pixels(at.x) - r, Pixels(at.y) - r, 2 * r + 1, 2 * r + 1, colour);
    }
  }

  void Legend(std::string_view text, Colour colour) {
    picture_.Fill(legend_x_, height_ + 8, 10, 10, colour);
    picture_.Label(legend_x_ + 16, height_ + 8, text, kInk);
    legend_x_ += 36 + kLetterWidth * static_cast<int>(text.size());
  }

  std::string Png() const { return std::string(AsText(picture_.ToPng())); }

 private:
  struct Label {
    int left;
    int top;
    int width;
  };

  bool IsClear(const Label& label) const {
    return std::none_of(labels_.begin(), labels_.end(), [&](const Label& other) {
      return std::abs(other.top - label.top) < 2 * Picture::kGlyphHeight &&
             label.left < other.left + other.width + 4 && other.left < label.left + label.width + 4;
    });
  }

  int Pixels(std::int64_t units) const {
    return static_cast<int>(
        std::clamp<std::int64_t>(units * square_ / kWorldSquareSize, -1000, 2 * kLongestSide));
  }

  int square_;
  int width_;
  int height_;
  Picture picture_;
  std::vector<Label> labels_;
  int legend_x_ = 8;
};

}  // namespace

std::string WorldPng(const WorldSketch& sketch) {
  WorldPainter painter(static_cast<int>(sketch.fog.front().size()),
                       static_cast<int>(sketch.fog.size()));
  painter.Fog(sketch.fog);
  for (const WorldSketch::Town& town : sketch.towns) painter.Town(town);
  painter.Ring(sketch.party, 10, kPartyMark);
  painter.Legend("party", kPartyMark);
  if (sketch.car) {
    painter.Ring(*sketch.car, 7, kCarMark);
    painter.Legend("car", kCarMark);
  }
  painter.Legend("visited town", kVisitedTown);
  painter.Legend("known town", kKnownTown);
  painter.Legend("travelled", kFogColours[2]);
  painter.Legend("seen", kFogColours[1]);
  return painter.Png();
}

}  // namespace wastefs::fallout
