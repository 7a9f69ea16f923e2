#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "codec/fallout/map/ints.h"

// sfallgv.sav, which is little-endian: globals, two ints, three lists of made-up perks, saved
// arrays, and a list of drugs. Older versions of sfall end the file sooner.
namespace wastefs::fallout {

// sfall's own limits, and one of ours.
inline constexpr std::size_t kMaxSfallString = 1023;
inline constexpr std::size_t kMaxSfallElements = 100'000;
inline constexpr std::size_t kMaxSfallArrays = 100'000;

inline constexpr std::size_t kSfallKeySize = 8;

struct SfallGlobal {
  std::array<std::uint8_t, 16> record{};  // The key, the value and four unused bytes.
  std::optional<std::size_t> offset{};
  bool is_removed = false;
};

// A perk or a trait that a mod made up.
struct SfallPerk {
  std::array<std::uint8_t, 1096> record{};
  std::size_t offset = 0;
  bool is_removed = false;
};

namespace sfall_field {

inline constexpr Field kGlobal{.name = "value", .offset = 8, .storage = kI32Le, .holds_bits = true};
inline constexpr Field kIntegerElement{"value", 0, kI32Le};
inline constexpr Field kFloatElement{"value", 0, kFloatLe};

inline constexpr Field kPerkLevel = Limited({1, 100}, {"level", 0, kI32Le});
inline constexpr Field kFixedPerkLevel = ReadOnly(kPerkLevel);
inline constexpr Field kPerkName = ReadOnly(Text("name", 8, 64));
inline constexpr Field kPerkOwner = ReadOnly({"owner", 1090, kI32Le});
// Above 0 if the perk comes from the mod's list of perks, and not from a script.
inline constexpr Field kPerkId = ReadOnly({"id", 1094, kI16Le});
inline constexpr Field kPerk[] = {
    kPerkName,
    ReadOnly(Text("description", 72, 1018)),
    ReadOnly({"image", 4, kI32Le}),
    kPerkOwner,
};

}  // namespace sfall_field

// Traits, perks, and the perks on offer at the next level.
using SfallPerkLists = std::array<std::deque<SfallPerk>, 3>;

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

// Perks or arrays that cannot be read to their end.
struct BrokenSfallPart {
  std::string_view name{};  // "perks" or "arrays".
  std::string cause{};
  Bytes repaired_tail{};  // With only what comes before the damage.
};

// In the order of the file. `tail` is all that follows the last part that could be read.
struct SfallFile {
  std::deque<SfallGlobal> globals{};
  Bytes before_perks{};
  std::optional<SfallPerkLists> perks{};
  std::optional<std::deque<SfallArray>> arrays{};
  Bytes tail{};
  bool is_tail_known = false;  // It is the list of drugs, or the end of a file from before arrays.
  std::optional<BrokenSfallPart> broken{};
};

// Throws kDamaged only if the globals cannot be read.
SfallFile ParseSfallFile(ByteView bytes);
Bytes EncodeSfallFile(const SfallFile& file);

inline constexpr std::string_view kSfallFile = "sfallgv.sav";

// The file as a slot holds it. Values are edited in `parts`, and `bytes` stay as they were read.
class SfallDocument : public FixedFile {
 public:
  explicit SfallDocument(Bytes bytes)
      : FixedFile(std::move(bytes)), parts(ParseSfallFile(bytes_)) {}

  // Throws kInvalid unless it reads back as it was meant.
  Bytes Encode() const;
  std::size_t Footprint() const { return 16 * bytes_.size(); }

  SfallFile parts;
};

}  // namespace wastefs::fallout
