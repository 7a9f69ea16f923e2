#include "codec/wasteland/block.h"

#include <fmt/format.h>

#include <algorithm>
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

std::string BlockExtent::Name() const {
  if (kind == BlockKind::kSavegame) return "save";
  return kind == BlockKind::kMap ? fmt::format("map-{:02}", index) : fmt::format("shop-{}", index);
}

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

void MsqBlock::Replace(ByteView decoded) {
  const std::size_t size = Decoded().size();
  if (decoded.size() != size) {
    Fail(decoded.size() > size ? Code::kNoSpace : Code::kInvalid,
         "the block keeps its {} bytes, and this has {}", size, decoded.size());
  }
  std::copy_n(decoded.begin(), body_.size(), body_.begin());
  try {
    Reread(decoded.subspan(body_.size()));
    DecodeAll();
  } catch (const Error& error) {
    throw error.As(Code::kInvalid, "the game could not read this block");
  }
}

}  // namespace wastefs::wasteland
