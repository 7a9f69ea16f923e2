#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "codec/io/error.h"

// How text goes into the tree and comes out of it, without ever being held twice.
namespace wastefs::tree {

// With these, an edit takes at most four times the largest sheet in memory.
inline constexpr std::size_t kLargestSheet = std::size_t{128} << 20;
inline constexpr std::size_t kLongestLine = std::size_t{16} << 20;  // A patch has a new map on one.
inline constexpr std::size_t kMostChangedLines = 250'000;

inline void RequireFewChanges(std::size_t lines) {
  if (lines > kMostChangedLines) {
    Fail(Code::kTooLarge, "one edit changes at most {} values; split the sheet", kMostChangedLines);
  }
}

// One `path = text` of an edit.
struct Assignment {
  std::string path{};
  std::string text{};
  std::size_t line = 0;  // In the sheet that it came from, for messages.
};

using TakeLine = std::function<void(const Assignment&)>;

// Hands out the lines of an edit in order. A sheet can have millions, so they are never all held.
using Lines = std::function<void(const TakeLine&)>;

// `lines` must outlive the result.
template <class Assignments>
Lines LinesOf(const Assignments& lines) {
  return [&lines](const TakeLine& take) {
    for (const Assignment& line : lines) take(line);
  };
}

// Takes output piece by piece.
using Sink = std::function<void(std::string_view)>;
inline constexpr std::size_t kPieceSize = std::size_t{64} << 10;  // Of a long output.

}  // namespace wastefs::tree
