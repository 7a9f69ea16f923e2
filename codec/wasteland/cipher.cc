#include "codec/wasteland/cipher.h"

#include <cstdint>
#include <numeric>

#include "codec/io/error.h"
#include "codec/io/reader.h"

namespace wastefs::wasteland {
namespace {

constexpr unsigned kKeyStep = 0x1F;

std::uint16_t ChecksumOf(ByteView plain) {
  return static_cast<std::uint16_t>(0U - std::accumulate(plain.begin(), plain.end(), 0U));
}

std::uint16_t StoredChecksum(ByteView block) {
  return static_cast<std::uint16_t>(Reader(block, kMagicSize).Number(kU16Le));
}

// The same both ways. `offset` is that of the bytes in the body.
void ApplyKey(ByteSpan bytes, std::uint16_t checksum, std::size_t offset = 0) {
  auto key = static_cast<std::uint8_t>((checksum ^ checksum >> 8U) + kKeyStep * offset);
  for (std::uint8_t& byte : bytes) {
    byte ^= key;
    key += kKeyStep;
  }
}

}  // namespace

bool HasMagic(ByteView block, std::size_t disk) { return AsText(block).starts_with(MagicOf(disk)); }

Bytes Peek(ByteView block, std::size_t offset, std::size_t size) {
  Bytes bytes = ToBytes(Reader(block, kBlockHeaderSize + offset).Take(size));
  ApplyKey(bytes, StoredChecksum(block), offset);
  return bytes;
}

bool ChecksumHolds(ByteView block, std::size_t encrypted) {
  return block.size() >= kBlockHeaderSize + encrypted &&
         ChecksumOf(Peek(block, 0, encrypted)) == StoredChecksum(block);
}

Bytes Decrypt(ByteView block, std::size_t encrypted) {
  Bytes body = Peek(block, 0, encrypted);
  const std::uint16_t actual = ChecksumOf(body);
  if (actual != StoredChecksum(block)) {
    Fail(Code::kDamaged, "wrong checksum: 0x{:04X} is stored and the content gives 0x{:04X}",
         StoredChecksum(block), actual);
  }
  Append(body, block.subspan(kBlockHeaderSize + encrypted));
  return body;
}

Bytes Encrypt(std::size_t disk, ByteView body, std::size_t encrypted) {
  const std::uint16_t checksum = ChecksumOf(body.first(encrypted));
  Bytes block = ToBytes(AsBytes(MagicOf(disk)));
  AppendNumber(block, kU16Le, checksum);
  Append(block, body);
  ApplyKey(ByteSpan(block).subspan(kBlockHeaderSize, encrypted), checksum);
  return block;
}

}  // namespace wastefs::wasteland
