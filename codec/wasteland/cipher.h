#pragma once

#include <cstddef>
#include <string_view>

#include "codec/io/bytes.h"

// A stored block is a magic, a checksum and a body whose first part is under a rotating XOR.
namespace wastefs::wasteland {

inline constexpr std::size_t kDiskCount = 2;
inline constexpr std::size_t kMagicSize = 4;
inline constexpr std::size_t kBlockHeaderSize = 6;

// Disk 0 is GAME1.
constexpr std::string_view MagicOf(std::size_t disk) { return disk == 0 ? "msq0" : "msq1"; }

bool HasMagic(ByteView block, std::size_t disk);

// Some bytes of the body as they decrypt, unproved. They must lie inside the block.
Bytes Peek(ByteView block, std::size_t offset, std::size_t size);

bool ChecksumHolds(ByteView block, std::size_t encrypted);

// The body with its first `encrypted` bytes decrypted. Throws unless the checksum holds over them.
Bytes Decrypt(ByteView block, std::size_t encrypted);

Bytes Encrypt(std::size_t disk, ByteView body, std::size_t encrypted);

}  // namespace wastefs::wasteland
