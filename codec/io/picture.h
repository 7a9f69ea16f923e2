#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "codec/io/bytes.h"

namespace wastefs {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Colour&) const = default;
};

// An image of at most 256 colours. What is drawn outside it is cut off.
class Picture {
 public:
  static constexpr int kGlyphWidth = 4;  // With the gap, at scale 1.
  static constexpr int kGlyphHeight = 6;

  Picture(int width, int height, Colour background = {});

  // From palette indexes, row by row from the top.
  Picture(int width, int height, ByteView pixels, std::vector<Colour> palette);

  void Fill(int x, int y, int width, int height, Colour colour);
  void Outline(int x, int y, int width, int height, Colour colour);

  // In capitals; anything but ASCII letters and digits is a blank.
  void Label(int x, int y, std::string_view text, Colour colour, int scale = 2);

  Bytes ToPng() const;

 private:
  std::uint8_t IndexOf(Colour colour);

  int width_;
  int height_;
  Bytes pixels_;
  std::vector<Colour> palette_;
};

}  // namespace wastefs
