#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/bytes.h"

// GAME1 and GAME2 are blocks laid end to end. Each is a magic ("msq"), a checksum and a body whose
// first part is under a rotating XOR.
namespace wastefs::wasteland {

// In the order of a file.
enum class BlockKind : std::uint8_t { kMap, kSavegame, kShop };

// What a map's block does not say about itself.
struct MapShape {
  std::size_t edge = 0;
  std::size_t tile_offset = 0;  // From the start of the block.

  bool operator==(const MapShape&) const = default;
};

struct BlockExtent {
  BlockKind kind = BlockKind::kMap;
  std::size_t index = 0;  // Among those of its kind in the file.
  std::size_t offset = 0;
  std::size_t size = 0;
  MapShape shape{};                       // Zero where a scan could not prove it.
  std::optional<std::size_t> location{};  // The number by which the game knows a map.

  // "map-03", "save" or "shop-0".
  std::string Name() const;
};

// The blocks of GAME1 or GAME2, end to end.
using Layout = std::vector<BlockExtent>;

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

// A decoded block, which edits change in place. Its GameFile owns it.
class MsqBlock {
 public:
  // `encrypted` is how much of the body is.
  MsqBlock(ByteView stored, std::size_t encrypted)
      : body_(Decrypt(stored, encrypted)), encrypted_(encrypted) {}
  virtual ~MsqBlock() = default;

  // Decrypted. It never moves or changes its size, so records can point into it.
  ByteSpan body() { return body_; }

  // The body, and whatever is compressed after it, in plain.
  virtual Bytes Decoded() { return body_; }
  // Takes what Decoded gave, edited. Refuses it unless it has the same size and parses.
  void Replace(ByteView decoded);

  // As stored: the same size as before, and the same bytes unless it was edited.
  virtual Bytes Encode(std::size_t disk) { return Encrypt(disk, body_, encrypted_); }

  // Decodes whatever is still left, and throws if any of it is damaged.
  virtual void DecodeAll() {}

 protected:
  // Called by Replace once the body is the new one. Throws if that is no block of this kind.
  virtual void Reread(ByteView after_body) = 0;

  Bytes body_;

 private:
  std::size_t encrypted_;
};

}  // namespace wastefs::wasteland
