#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "codec/io/bytes.h"
#include "codec/wasteland/block.h"
#include "codec/wasteland/numbers.h"
#include "codec/wasteland/packed_strings.h"
#include "codec/wasteland/shop.h"

namespace wastefs::wasteland {

inline constexpr std::size_t kActionClassCount = 16;
inline constexpr std::size_t kMapDirectorySize = 42;
inline constexpr std::size_t kMapInfoSize = 50;

// A map's body begins with a nibble of action class and a byte of action number for each square.
constexpr std::size_t ActionNumbersOffset(std::size_t edge) { return edge * edge / 2; }
constexpr std::size_t DirectoryOffset(std::size_t edge) { return edge * edge * 3 / 2; }
constexpr std::size_t InfoOffset(std::size_t edge) {
  return DirectoryOffset(edge) + kMapDirectorySize;
}
constexpr std::size_t SectionsOffset(std::size_t edge) { return InfoOffset(edge) + kMapInfoSize; }

// The offsets of a map's sections in its body. One that the map lacks is 0, or stale: it then
// holds that of another section.
class MapSections {
 public:
  // The place of each in the directory.
  enum Entry : std::size_t {
    kStrings = 0,  // Also where the encrypted part ends.
    kMonsterNames = 1,
    kMonsters = 2,
    kFirstActionTable = 3,
    kScripts = kFirstActionTable + kActionClassCount,
    kNpcs,
    kEntryCount,
  };

  MapSections(ByteView body, std::size_t edge);

  std::size_t operator[](std::size_t entry) const { return offsets_[entry]; }

  // Whether an offset lies among the sections, before the strings.
  bool Contains(std::size_t offset) const {
    return begin_ <= offset && offset < offsets_[kStrings];
  }

  // Where the section that holds this offset ends at the latest.
  std::size_t EndOf(std::size_t offset) const;

 private:
  std::size_t begin_;
  std::array<std::size_t, kEntryCount> offsets_{};
};

inline constexpr std::size_t kMapEdges[] = {32, 64};
inline constexpr std::size_t kTileHeaderSize = 8;  // The number of tiles, and an unknown one.
inline constexpr std::size_t kMonsterSize = 8;
inline constexpr std::size_t kMaxStrings = 256;  // Actions name one in a byte.

// From InfoOffset.
inline constexpr Field kMapEdge = ReadOnly(Byte("size", 2));
inline constexpr Field kRandomMonsterKinds = Byte("random_monster_kinds", 7);
inline constexpr Field kMaxEncounters = Byte("max_encounters", 8);
inline constexpr Field kMapInfoFields[] = {
    kMapEdge,
    Byte("encounter_frequency", 5),
    Byte("tileset", 6, {0, 8}),
    kRandomMonsterKinds,
    kMaxEncounters,
    Byte("border_tile", 9),
    {"time_per_step", 10, kU16Le},
    Byte("heal_rate", 12),
};
inline constexpr std::size_t kCombatStringsOffset = 13;
inline constexpr Field kCombatString = Byte("string", 0);

inline constexpr Word kMonsterKinds[] = {{0, "none"},     {1, "animal"}, {2, "mutant"},
                                         {3, "humanoid"}, {4, "cyborg"}, {5, "robot"}};
inline constexpr Field kMonsterFields[] = {
    {"toughness", 0, kU16Le},
    Byte("combat_skill", 2),
    Byte("damage_dice", 3),
    Bits("max_group", 4, 0xF0),
    Bits("armor_class", 4, 0x0F),
    Bits("fixed_damage", 5, 0xF0),
    Limited({0, 15}, Bits("weapon_type", 5, 0x0F, std::span(kItemTypes).first(13))),
    Byte("kind", 6, kMonsterKinds),
    Byte("picture", 7, {0, 78}),
};

// Whether a block of this size has room for such a map.
bool IsPossible(MapShape shape, std::size_t block_size);

// How much of a block is encrypted, if its directory decrypts as that of a map with this edge.
std::optional<std::size_t> PeekEncryptedSize(ByteView block, std::size_t edge);

// Whether the tile section begins where the shape says.
bool HasTileHeader(ByteView block, MapShape shape);

// One map. Records are patched in the body. Strings, monsters' names and tiles are decoded when
// first asked for, so damage to one spares the rest, and keep their bytes unless they were edited.
class Map final : public MsqBlock {
 public:
  Map(ByteView stored, MapShape shape);

  std::size_t edge() const { return edge_; }
  MapSections sections() const { return {body_, edge_}; }

  // Squares count row by row.
  std::uint8_t ActionClassAt(std::size_t square) const;
  void SetActionClassAt(std::size_t square, std::uint8_t action_class);
  ByteSpan action_numbers() { return body().subspan(ActionNumbersOffset(edge_), edge_ * edge_); }
  ByteSpan tiles();

  Strings& strings();
  // One for each record at the directory's kMonsters.
  Strings& monster_names();
  std::vector<std::size_t> NpcOffsets() const;

  // The tiles follow their header as plain bytes.
  Bytes Decoded() override;
  Bytes Encode(std::size_t disk) override;
  void DecodeAll() override;

 private:
  void Reread(ByteView new_tiles) override;
  ByteView StringTable() const;
  Strings ReadMonsterNames() const;
  Bytes ReadTiles() const;
  Bytes EncodeSections() const;
  Bytes EncodeStrings(bool moved);
  Bytes EncodeTiles() const;

  std::size_t edge_;
  Bytes tile_stream_;  // As stored. The body ends with its header.
  std::optional<Bytes> tiles_;
  std::optional<Strings> strings_;
  std::optional<Strings> monster_names_;
};

}  // namespace wastefs::wasteland
