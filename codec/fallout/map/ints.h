#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <utility>

#include "codec/io/bytes.h"
#include "codec/io/field.h"

// Saves, maps and prototypes consist of ints: big-endian signed 32-bit numbers.
namespace wastefs::fallout {

inline constexpr std::size_t kIntSize = 4;

inline constexpr Range kAnyInt{std::numeric_limits<std::int32_t>::min(),
                               std::numeric_limits<std::int32_t>::max()};
inline constexpr Range kNotNegative{0, kAnyInt.max};
inline constexpr Range kYesOrNo{0, 1};
inline constexpr Field kPlainInt{};

// These four are unchecked: the caller has proved that the bytes are there.
inline std::int32_t IntAt(ByteView bytes, std::size_t offset) {
  // Spelled out so that it is inlined: `check` comes here a million times.
  const std::uint8_t* const at = bytes.data() + offset;
  return at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3];
}

inline void SetIntAt(ByteSpan bytes, std::size_t offset, std::int64_t number) {
  StoreNumber(bytes.data() + offset, kI32Be, number);
}

inline std::int32_t IntAt(ByteView record, const Field& field) {
  return static_cast<std::int32_t>(field.Extract(IntAt(record, field.offset)));
}

inline void SetIntAt(ByteSpan record, const Field& field, std::int64_t number) {
  SetIntAt(record, field.offset, field.Insert(IntAt(record, field.offset), number));
}

inline void AppendInt(Bytes& bytes, std::int64_t number) { AppendNumber(bytes, kI32Be, number); }

inline void AppendCount(Bytes& bytes, std::size_t count) {
  AppendInt(bytes, static_cast<std::int64_t>(count));
}

// A file in which no value can change the layout, so that its bytes are all there is to encode.
class FixedFile {
 public:
  explicit FixedFile(Bytes bytes) : bytes_(std::move(bytes)) {}

  ByteSpan bytes() { return bytes_; }
  Bytes Encode() const { return bytes_; }
  std::size_t Footprint() const { return bytes_.size(); }

 protected:
  Bytes bytes_;
};

// A named stretch of a decoded file.
struct FileSection {
  std::string_view name{};
  std::size_t offset = 0;
  std::size_t size = 0;

  std::size_t end() const { return offset + size; }
  bool operator==(const FileSection&) const = default;
};

// The last section of a file that cannot be read to its end.
inline constexpr std::string_view kUnreadSection = "rest";

}  // namespace wastefs::fallout
