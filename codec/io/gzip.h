#pragma once

#include <cstddef>

#include "codec/io/bytes.h"

namespace wastefs {

inline constexpr std::size_t kMaxInflatedSize = std::size_t{64} << 20;

bool IsGzip(ByteView bytes);

// Both throw kDamaged for a truncated or corrupt stream, and kTooLarge past kMaxInflatedSize.
// Like the game, Gunzip joins all the members of a file and ignores other bytes after them.
Bytes Gunzip(ByteView file);
Bytes InflateZlib(ByteView stream, std::size_t inflated_size);

// One member with the header that Fallout 2 writes.
Bytes Gzip(ByteView bytes);
Bytes DeflateZlib(ByteView bytes);

}  // namespace wastefs
