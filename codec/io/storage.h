#pragma once

#include <cstddef>
#include <cstdint>

#include "codec/io/bytes.h"

namespace wastefs {

// How a number lies in a file.
struct Storage {
  std::uint8_t width = 4;
  bool is_signed = true;
  bool big_endian = true;
  bool is_float = false;
};

inline constexpr Storage kU8{1, false, false};
inline constexpr Storage kI8{1, true, false};
inline constexpr Storage kU16Le{2, false, false};
inline constexpr Storage kI16Le{2, true, false};
inline constexpr Storage kU24Le{3, false, false};
inline constexpr Storage kU32Le{4, false, false};
inline constexpr Storage kI32Le{4, true, false};
inline constexpr Storage kI64Le{8, true, false};
inline constexpr Storage kU16Be{2, false, true};
inline constexpr Storage kI16Be{2, true, true};
inline constexpr Storage kU32Be{4, false, true};
inline constexpr Storage kI32Be{4, true, true};
inline constexpr Storage kFloatLe{4, false, false, true};
inline constexpr Storage kFloatBe{4, false, true, true};

// Unchecked: the caller has proved that the bytes are there. A float travels as its bits.
constexpr std::int64_t LoadNumber(const std::uint8_t* at, Storage storage) {
  std::uint64_t bits = 0;
#pragma GCC unroll 8
  for (unsigned i = 0; i < storage.width; ++i) {
    bits |= std::uint64_t{at[i]} << 8 * (storage.big_endian ? storage.width - 1 - i : i);
  }
  const unsigned unused = 64 - 8U * storage.width;
  return storage.is_signed ? static_cast<std::int64_t>(bits << unused) >> unused
                           : static_cast<std::int64_t>(bits);
}

constexpr void StoreNumber(std::uint8_t* at, Storage storage, std::int64_t number) {
  for (unsigned i = 0; i < storage.width; ++i) {
    at[i] =
        static_cast<std::uint8_t>(number >> 8 * (storage.big_endian ? storage.width - 1 - i : i));
  }
}

inline void AppendNumber(Bytes& bytes, Storage storage, std::int64_t number) {
  bytes.resize(bytes.size() + storage.width);
  StoreNumber(&bytes[bytes.size() - storage.width], storage, number);
}

}  // namespace wastefs
