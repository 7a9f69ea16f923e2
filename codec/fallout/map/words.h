#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "codec/io/bytes.h"
#include "codec/io/storage.h"

// Saves and maps consist of words: big-endian signed 32-bit numbers.
namespace wastefs::fallout {

inline constexpr std::size_t kWordSize = 4;

// Unchecked: the caller has proved that the bytes are there.
inline std::int32_t WordAt(ByteView bytes, std::size_t offset) {
  return static_cast<std::int32_t>(LoadNumber(bytes.data() + offset, kI32Be));
}

inline void SetWordAt(ByteSpan bytes, std::size_t offset, std::int64_t word) {
  StoreNumber(bytes.data() + offset, kI32Be, word);
}

inline void AppendWord(Bytes& bytes, std::int64_t word) { AppendNumber(bytes, kI32Be, word); }

inline void AppendCount(Bytes& bytes, std::size_t count) {
  AppendWord(bytes, static_cast<std::int64_t>(count));
}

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
