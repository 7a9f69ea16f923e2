#include "codec/fallout/data/lzss.h"

#include <algorithm>
#include <cstring>

namespace wastefs::fallout {
namespace {

// The engine's window is a ring of spaces. Here the output itself serves as the window.
constexpr std::size_t kWindowSize = 4096;
constexpr std::size_t kWindowStart = 4078;
constexpr std::size_t kShortestMatch = 3;
constexpr std::size_t kLongestMatch = 18;
constexpr std::size_t kGreatestExpansion = 9;

}  // namespace

void ExpandLzss(ByteView stream, std::size_t limit, Bytes& out) {
  const std::size_t start = out.size();
  if (start >= limit) return;
  const std::size_t room = std::min(limit - start, stream.size() * kGreatestExpansion);
  out.resize(start + room);
  std::uint8_t* const window = out.data() + start;

  std::size_t size = 0;
  unsigned controls = 0;  // A 1 above the bits that are left marks their end.
  for (std::size_t at = 0; at < stream.size() && size < room;) {
    if (controls <= 1) {
      controls = stream[at++] | 0x100U;
      continue;
    }
    if ((controls & 1) != 0) {
      window[size++] = stream[at++];
    } else {
      if (at + 2 > stream.size()) break;
      const std::size_t position = stream[at] | (stream[at + 1] & 0xF0U) << 4;
      const std::size_t end = std::min(room, size + (stream[at + 1] & 0x0FU) + kShortestMatch);
      const std::size_t distance = (kWindowStart + size - position - 1) % kWindowSize + 1;
      // A fixed length is much faster to copy, and what follows the match overwrites the excess.
      if (distance >= kLongestMatch && distance <= size && size + kLongestMatch <= room) {
        std::memcpy(window + size, window + size - distance, kLongestMatch);
        size = end;
      }
      for (; size < end; ++size) window[size] = distance > size ? ' ' : window[size - distance];
      at += 2;
    }
    controls >>= 1;
  }
  out.resize(start + size);
}

}  // namespace wastefs::fallout
