#include "fs/fallout/view/save/pictures.h"

#include <algorithm>
#include <array>
#include <utility>

#include "codec/fallout/save/automap.h"
#include "codec/io/picture.h"

namespace wastefs::fallout {
namespace {

// The games' palette is a row of ramps, each of one hue. These are about their brightness.
struct GreyRamp {
  std::uint8_t first;
  std::uint8_t last;
  std::uint8_t first_grey;
  std::uint8_t last_grey;
};
constexpr GreyRamp kGreyRamps[] = {
    {1, 15, 236, 32},     {16, 28, 241, 54},    {29, 31, 43, 21},    {32, 44, 238, 48},
    {45, 47, 39, 18},     {48, 50, 206, 63},    {51, 55, 43, 18},    {56, 57, 246, 237},
    {58, 68, 196, 24},    {69, 75, 230, 48},    {76, 78, 99, 49},    {79, 83, 111, 67},
    {84, 85, 49, 165},    {86, 89, 136, 78},    {90, 95, 67, 25},    {96, 100, 38, 8},
    {101, 110, 151, 45},  {111, 112, 38, 162},  {113, 115, 71, 102}, {116, 117, 63, 188},
    {118, 125, 165, 55},  {126, 132, 218, 109}, {133, 140, 75, 19},  {141, 151, 230, 96},
    {152, 155, 79, 28},   {156, 158, 217, 165}, {159, 168, 150, 34}, {169, 175, 230, 93},
    {176, 181, 78, 20},   {182, 195, 237, 33},  {196, 197, 175, 97}, {198, 200, 96, 63},
    {201, 202, 139, 28},  {203, 204, 84, 41},   {205, 207, 119, 12}, {208, 209, 60, 113},
    {210, 212, 127, 157}, {213, 214, 98, 106},  {215, 219, 164, 83}, {220, 221, 252, 234},
    {222, 224, 186, 90},  {225, 228, 66, 0}};

// Grey, so that nobody takes it for the true colours.
std::vector<Colour> GreyPalette() {
  std::vector<Colour> palette(256);
  for (const GreyRamp& ramp : kGreyRamps) {
    const int steps = std::max(ramp.last - ramp.first, 1);
    for (std::size_t index = ramp.first; index <= ramp.last; ++index) {
      const int step = static_cast<int>(index) - ramp.first;
      const auto grey = static_cast<std::uint8_t>(
          ramp.first_grey + (ramp.last_grey - ramp.first_grey) * step / steps);
      palette[index] = {grey, grey, grey};
    }
  }
  return palette;
}

// In the Pip-Boy's greens.
Picture DrawAutomap(ByteView entry) {
  constexpr std::size_t kScale = 3;
  constexpr std::size_t kSide = kScale * Automap::kSide;
  Bytes pixels;
  pixels.reserve(kSide * kSide);
  std::array<std::uint8_t, kSide> row{};
  for (std::size_t y = 0; y < Automap::kSide; ++y) {
    for (std::size_t x = 0; x < Automap::kSide; ++x) {
      std::fill_n(&row[kScale * x], kScale, Automap::CellAt(entry, x, y));
    }
    for (std::size_t copy = 0; copy < kScale; ++copy) Append(pixels, row);
  }
  return {kSide, kSide, pixels, {{0, 16, 0}, {60, 248, 0}, {24, 124, 24}}};
}

}  // namespace

void AddPreview(Listing& header, Slot& slot) {
  AddPicture(header, "preview.png", [&slot] {
    using namespace header_field;
    std::vector<Colour> palette = slot.names().Palette();
    if (palette.empty()) palette = GreyPalette();
    return Picture(kPreviewWidth, kPreviewHeight, slot.save().header().subspan(kPreviewOffset),
                   std::move(palette));
  });
}

void AddAutomaps(Listing& map, Slot& slot, std::int64_t map_index) {
  std::shared_ptr<Stored<Automap>> file;
  if (!slot.files().Find(kAutomapFile)) return;
  if (DamageIn([&] { file = slot.Load<Automap>(kAutomapFile); })) return;  // `check` names it.
  for (int elevation = 0; elevation < kElevations; ++elevation) {
    Automap& automap = file->content();
    if (!automap.HasEntry(slot.save().game(), map_index, elevation)) continue;
    if (DamageIn([&] { automap.ReadEntry(map_index, elevation); })) continue;
    AddPicture(map, fmt::format("automap-{}.png", elevation), [file, map_index, elevation] {
      return DrawAutomap(file->content().ReadEntry(map_index, elevation));
    });
  }
}

}  // namespace wastefs::fallout
