#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace wastefs {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
using ByteSpan = std::span<std::uint8_t>;

inline std::string_view AsText(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView AsBytes(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline Bytes ToBytes(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

void Append(Bytes& bytes, ByteView more);

// A fast hash (XXH3) that is the same on every machine, so it may be stored.
std::uint64_t Hash(ByteView bytes);

}  // namespace wastefs
