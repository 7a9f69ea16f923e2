#include "codec/io/picture.h"

#include <libdeflate.h>

#include <algorithm>
#include <array>

#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "codec/io/storage.h"
#include "codec/io/text.h"

namespace wastefs {
namespace {

constexpr std::size_t kMostColours = 256;

// Digits, then capitals. Each octal digit is a row of three dots, from the top.
constexpr std::array<std::uint16_t, 36> kGlyphs = {
    075557, 026227, 061247, 061216, 055711, 074616, 034757, 071222, 075757, 075716, 025755, 065656,
    034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
    025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

unsigned GlyphOf(char c) {
  if (c >= '0' && c <= '9') return kGlyphs[static_cast<std::size_t>(c - '0')];
  return c >= 'A' && c <= 'Z' ? kGlyphs[static_cast<std::size_t>(c - 'A') + 10] : 0;
}

void AppendPngChunk(Bytes& png, std::string_view type, ByteView data) {
  AppendNumber(png, kU32Be, std::ssize(data));
  const std::size_t begin = png.size();
  Append(png, AsBytes(type));
  Append(png, data);
  AppendNumber(png, kU32Be, libdeflate_crc32(0, &png[begin], png.size() - begin));
}

Bytes FourToAByte(ByteView pixels) {
  Bytes packed(pixels.size() / 4);
  const std::uint8_t* four = pixels.data();
  for (std::uint8_t& byte : packed) {
    byte = static_cast<std::uint8_t>(four[0] << 6 | four[1] << 4 | four[2] << 2 | four[3]);
    four += 4;
  }
  return packed;
}

}  // namespace

Picture::Picture(int width, int height, Colour background)
    : width_(width),
      height_(height),
      pixels_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)),
      palette_{background} {}

Picture::Picture(int width, int height, ByteView pixels, std::vector<Colour> palette)
    : Picture(width, height) {
  std::copy_n(pixels.begin(), std::min(pixels.size(), pixels_.size()), pixels_.begin());
  palette_ = std::move(palette);
}

std::uint8_t Picture::IndexOf(Colour colour) {
  const auto index = std::find(palette_.begin(), palette_.end(), colour) - palette_.begin();
  if (index == kMostColours)
    Fail(Code::kOutOfRange, "a picture has at most {} colours", kMostColours);
  if (index == std::ssize(palette_)) palette_.push_back(colour);
  return static_cast<std::uint8_t>(index);
}

void Picture::Fill(int x, int y, int width, int height, Colour colour) {
  const auto clip = [](std::int64_t at, int end) { return std::clamp<std::int64_t>(at, 0, end); };
  const std::int64_t left = clip(x, width_);
  const std::int64_t right = clip(std::int64_t{x} + width, width_);
  const std::uint8_t index = IndexOf(colour);
  for (auto row = clip(y, height_); row < clip(std::int64_t{y} + height, height_); ++row) {
    std::fill_n(pixels_.begin() + row * width_ + left, right - left, index);
  }
}

void Picture::Outline(int x, int y, int width, int height, Colour colour) {
  if (x >= width_ || y >= height_) return;
  Fill(x, y, width, 1, colour);
  Fill(x, y + height - 1, width, 1, colour);
  Fill(x, y, 1, height, colour);
  Fill(x + width - 1, y, 1, height, colour);
}

void Picture::Label(int x, int y, std::string_view text, Colour colour, int scale) {
  for (const char c : AsciiUpper(text)) {
    if (x >= width_ || y >= height_) return;
    for (int dot = 0; dot < 15; ++dot) {
      if ((GlyphOf(c) >> (14 - dot) & 1) == 0) continue;
      Fill(x + dot % 3 * scale, y + dot / 3 * scale, scale, scale, colour);
    }
    x += kGlyphWidth * scale;
  }
}

// Not by libpng, whose need of the maths library would slow the start of every command.
Bytes Picture::ToPng() const {
  if (pixels_.empty()) Fail(Code::kInvalid, "the picture has no pixels");
  Bytes header;
  for (const int side : {width_, height_}) AppendNumber(header, kU32Be, side);
  // The time goes into deflating, so an automap's few colours take only two bits a pixel.
  const bool is_packed = palette_.size() <= 4 && width_ % 4 == 0;
  const std::uint8_t depth = is_packed ? 2 : 8;
  Append(header, Bytes{depth, 3, 0, 0, 0});  // The pixels index the palette.

  Bytes palette;
  for (const auto [red, green, blue] : palette_) Append(palette, std::array{red, green, blue});
  palette.resize(std::size_t{3} << depth);  // A full table keeps every index valid.

  const Bytes pixels = is_packed ? FourToAByte(pixels_) : pixels_;
  const std::size_t row_size = static_cast<std::size_t>(width_) * depth / 8;
  Bytes rows;
  for (ByteView rest = pixels; !rest.empty(); rest = rest.subspan(row_size)) {
    rows.push_back(0);  // The row is not filtered.
    Append(rows, rest.first(row_size));
  }

  Bytes png = ToBytes(AsBytes("\x89PNG\r\n\x1A\n"));
  AppendPngChunk(png, "IHDR", header);
  AppendPngChunk(png, "PLTE", palette);
  AppendPngChunk(png, "IDAT", DeflateZlib(rows));
  AppendPngChunk(png, "IEND", {});
  return png;
}

}  // namespace wastefs
