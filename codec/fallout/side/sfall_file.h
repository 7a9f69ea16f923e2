#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "codec/io/bytes.h"
#include "codec/io/field.h"

// sfallgv.sav, which is little-endian: globals, two words, three lists of made-up perks, saved
// arrays, and a list of drugs. Older versions of sfall end the file sooner.
namespace wastefs::fallout {

// sfall's own limits, and one of ours.
inline constexpr std::size_t kMaxSfallString = 1023;
inline constexpr std::size_t kMaxSfallElements = 100'000;
inline constexpr std::size_t kMaxSfallArrays = 100'000;

inline constexpr std::size_t kSfallKeySize = 8;
inline constexpr Field kSfallGlobalValue{.name = "value", .offset = 8, .storage = kI32Le};

struct SfallGlobal {
  std::array<std::uint8_t, 16> record{};  // The key, the value and four unused bytes.
  std::optional<std::size_t> offset{};
  bool is_removed = false;
};

enum class SfallType : std::uint8_t { kNone, kInteger, kFloat, kString };

// A key or a value of an array.
struct SfallDatum {
  std::uint32_t tag = 0;  // The type; sfall 4.4 left junk in the upper half.
  Bytes bytes{};          // Four, or a string with its NUL.

  // sfall 3.4 began an array with its id, where later versions have the type of its key.
  bool is_array_id() const { return static_cast<std::uint16_t>(tag) > 3; }
  SfallType type() const {
    return is_array_id() ? SfallType::kInteger : static_cast<SfallType>(tag & 3);
  }
};

struct SfallElement {
  SfallDatum key{};  // Only in a map.
  SfallDatum value{};
  bool is_removed = false;
};

struct SfallArray {
  static constexpr std::uint32_t kIsMap = 1;

  SfallDatum key{};
  std::uint32_t flags = 0;
  std::deque<SfallElement> elements{};
  bool is_removed = false;

  bool is_map() const { return (flags & kIsMap) != 0; }
};

// Arrays that cannot be read to their end.
struct BrokenSfallArrays {
  std::string cause{};
  Bytes repaired_tail{};  // With only the arrays before the damage.
};

struct SfallFile {
  std::deque<SfallGlobal> globals{};
  // If there are arrays, the file goes on with `before_arrays`, their count and themselves.
  Bytes before_arrays{};
  std::optional<std::deque<SfallArray>> arrays{};
  Bytes tail{};
  bool is_tail_known = false;  // It is the list of drugs, or the end of a file from before arrays.
  std::optional<BrokenSfallArrays> broken{};
};

// Throws kDamaged only if the globals cannot be read.
SfallFile ParseSfallFile(ByteView bytes);
Bytes EncodeSfallFile(const SfallFile& file);

}  // namespace wastefs::fallout
