#include "codec/wasteland/map.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/wasteland/block.h"
#include "codec/wasteland/character.h"
#include "codec/wasteland/huffman.h"
#include "codec/wasteland/numbers.h"

namespace wastefs::wasteland {
namespace {

// An unknown byte lies between the strings and the tile header.
constexpr std::size_t kBodyTailSize = 1 + kTileHeaderSize;
constexpr std::size_t kSmallestStringTable = kAlphabetSize + 2;

// Of a directory and the info after it.
std::optional<std::size_t> EncryptedSizeIn(ByteView directory, std::size_t edge) {
  const std::size_t size = U16At(directory, 2 * MapSections::kStrings);
  if (GetIndex(directory.subspan(kMapDirectorySize), kMapEdge) != edge) return std::nullopt;
  return size >= SectionsOffset(edge) ? std::optional(size) : std::nullopt;
}

// The directory says how much is encrypted: the running sum can meet the checksum too early.
std::size_t RequireEncryptedSize(ByteView stored, MapShape shape) {
  const std::optional<std::size_t> encrypted = PeekEncryptedSize(stored, shape.edge);
  if (!IsPossible(shape, stored.size()) || !encrypted ||
      kBlockHeaderSize + *encrypted >= shape.tile_offset) {
    Fail(Code::kDamaged, "wrong checksum, or a damaged directory: it does not decrypt as a map");
  }
  return *encrypted;
}

void PadToRoom(Bytes& bytes, std::size_t room, std::string_view what, std::string_view way_out) {
  if (bytes.size() > room) {
    const std::size_t excess = bytes.size() - room;
    Fail(Code::kNoSpace, "{} would outgrow their place by {} byte{}; {}", what, excess,
         excess == 1 ? "" : "s", way_out);
  }
  bytes.resize(room);
}

Bytes JoinWithNuls(const Strings& names) {
  Bytes bytes;
  for (const std::string& name : names) Append(bytes, AsBytes({name.c_str(), name.size() + 1}));
  return bytes;
}

}  // namespace

MapSections::MapSections(ByteView body, std::size_t edge) : begin_(SectionsOffset(edge)) {
  for (std::size_t entry = 0; entry < kEntryCount; ++entry) {
    offsets_[entry] = U16At(body, DirectoryOffset(edge) + 2 * entry);
  }
}

std::size_t MapSections::EndOf(std::size_t offset) const {
  std::size_t end = offsets_[kStrings];
  for (const std::size_t other : offsets_) {
    if (offset < other && other < end) end = other;
  }
  return end;
}

bool IsPossible(MapShape shape, std::size_t block_size) {
  return std::count(std::begin(kMapEdges), std::end(kMapEdges), shape.edge) != 0 &&
         shape.tile_offset > kBlockHeaderSize + SectionsOffset(shape.edge) &&
         shape.tile_offset + kTileHeaderSize <= block_size;
}

std::optional<std::size_t> PeekEncryptedSize(ByteView block, std::size_t edge) {
  if (block.size() < kBlockHeaderSize + SectionsOffset(edge)) return std::nullopt;
  return EncryptedSizeIn(Peek(block, DirectoryOffset(edge), kMapDirectorySize + kMapInfoSize),
                         edge);
}

bool HasTileHeader(ByteView block, MapShape shape) {
  return shape.tile_offset + kTileHeaderSize <= block.size() &&
         U32At(block, shape.tile_offset) == shape.edge * shape.edge;
}

Map::Map(ByteView stored, MapShape shape)
    : MsqBlock(stored.first(std::min(shape.tile_offset + kTileHeaderSize, stored.size())),
               RequireEncryptedSize(stored, shape)),
      edge_(shape.edge),
      tile_stream_(ToBytes(stored.subspan(shape.tile_offset + kTileHeaderSize))) {}

std::uint8_t Map::ActionClassAt(std::size_t square) const {
  return square % 2 == 0 ? body_[square / 2] >> 4 : body_[square / 2] & 0x0F;
}

void Map::SetActionClassAt(std::size_t square, std::uint8_t action_class) {
  SetNumber(body_, Bits("action class", square / 2, square % 2 == 0 ? 0xF0 : 0x0F), action_class);
}

Bytes Map::ReadTiles() const {
  const std::size_t count = U32At(body_, body_.size() - kTileHeaderSize);
  if (count != edge_ * edge_)
    Fail(Code::kDamaged, "tiles: {} are counted, not {}", count, edge_ * edge_);
  return Within("tiles", [&] { return DecodeHuffman(tile_stream_, count).bytes; });
}

ByteSpan Map::tiles() {
  if (!tiles_) tiles_ = ReadTiles();
  return *tiles_;
}

ByteView Map::StringTable() const {
  return ByteView(body_)
      .first(body_.size() - kBodyTailSize)
      .subspan(sections()[MapSections::kStrings]);
}

Strings& Map::strings() {
  if (!strings_) strings_ = Within("strings", [&] { return UnpackStrings(StringTable()); });
  return *strings_;
}

Strings Map::ReadMonsterNames() const {
  const MapSections offsets = sections();
  const std::size_t names = offsets[MapSections::kMonsterNames];
  const std::size_t records = offsets[MapSections::kMonsters];
  const std::size_t end = offsets[MapSections::kStrings];
  if (records == 0 || records == end) return {};
  if (!offsets.Contains(names) || !offsets.Contains(records)) {
    Fail(Code::kDamaged, "they lie outside the map");
  }
  Reader reader(ByteView(body_).first(names < records ? records : end), names);
  Strings result((end - records) / kMonsterSize);
  for (std::string& name : result) name = reader.TerminatedText();
  return result;
}

Strings& Map::monster_names() {
  if (!monster_names_) monster_names_ = Within("monsters", [&] { return ReadMonsterNames(); });
  return *monster_names_;
}

// A zero word, a pointer to each record, and the records. Anything else is a stale offset.
std::vector<std::size_t> Map::NpcOffsets() const {
  const MapSections offsets = sections();
  const std::size_t table = offsets[MapSections::kNpcs];
  if (!offsets.Contains(table) || U16At(body_, table) != 0) return {};
  const std::size_t first = U16At(body_, table + 2);
  if (first < table + 4 || (first - table) % 2 != 0) return {};
  const std::size_t count = (first - table) / 2 - 1;
  if (first + count * kCharacterSize > offsets.EndOf(table)) return {};
  std::vector<std::size_t> records;
  for (std::size_t i = 0; i < count; ++i) {
    records.push_back(U16At(body_, table + 2 * (i + 1)));
    if (records.back() != first + i * kCharacterSize) return {};
  }
  return records;
}

void Map::DecodeAll() {
  monster_names();
  strings();
  tiles();
}

Bytes Map::Decoded() {
  Bytes decoded = body_;
  Append(decoded, tiles());
  return decoded;
}

void Map::Reread(ByteView new_tiles) {
  const auto encrypted = EncryptedSizeIn(body().subspan(DirectoryOffset(edge_)), edge_);
  if (!encrypted || *encrypted + kSmallestStringTable + kBodyTailSize > body_.size()) {
    Fail(Code::kDamaged, "its edge or the offset of its strings is wrong");
  }
  ReadTiles();  // For their header.
  tiles_ = ToBytes(new_tiles);
  strings_.reset();
  monster_names_.reset();
}

// The encrypted part. When a monster's name changes its length, only the monsters' records and the
// strings move, so no action table is ever rewritten.
Bytes Map::EncodeSections() const {
  const MapSections offsets = sections();
  const ByteView records = ByteView(body_).first(offsets[MapSections::kStrings]);
  if (!monster_names_ || monster_names_->empty()) return ToBytes(records);
  const std::size_t names = offsets[MapSections::kMonsterNames];
  const std::size_t old_end = names + JoinWithNuls(ReadMonsterNames()).size();
  Bytes encoded = ToBytes(records.first(names));
  Append(encoded, JoinWithNuls(*monster_names_));
  const std::size_t new_end = encoded.size();
  Append(encoded, records.subspan(old_end));
  if (new_end == old_end) return encoded;
  for (std::size_t entry = 0; entry < MapSections::kEntryCount; ++entry) {
    const std::size_t offset = offsets[entry];
    if (offset <= names || offset > records.size()) continue;
    if (offset != offsets[MapSections::kMonsters] && offset != records.size()) {
      Fail(Code::kNoSpace,
           "a table follows the monsters' names here, so together they must keep their {} bytes",
           old_end - names);
    }
    StoreNumber(&encoded[DirectoryOffset(edge_) + 2 * entry], kU16Le,
                static_cast<std::int64_t>(offset + new_end - old_end));
  }
  return encoded;
}

// A table that moves is packed afresh, so that its padding is free for the names.
Bytes Map::EncodeStrings(bool moved) {
  const bool edited = strings_ && *strings_ != UnpackStrings(StringTable());
  return moved || edited ? PackStrings(strings()) : ToBytes(StringTable());
}

Bytes Map::EncodeTiles() const {
  if (!tiles_ || *tiles_ == ReadTiles()) return tile_stream_;
  Bytes stream = EncodeHuffman(*tiles_);
  PadToRoom(stream, tile_stream_.size(), "the compressed tiles",
            "use fewer different tiles, or more of the commonest");
  return stream;
}

Bytes Map::Encode(std::size_t disk) {
  Bytes body = EncodeSections();
  const std::size_t encrypted = body.size();
  Append(body, EncodeStrings(encrypted != sections()[MapSections::kStrings]));
  PadToRoom(body, body_.size() - kBodyTailSize, "the strings and monsters' names",
            "shorten another of this map in the same edit");
  Append(body, ByteView(body_).last(kBodyTailSize));
  Append(body, EncodeTiles());
  Bytes stored = Encrypt(disk, body, encrypted);

  Map again(stored, {edge_, kBlockHeaderSize + body_.size() - kTileHeaderSize});
  if ((strings_ && again.strings() != *strings_) || (tiles_ && again.ReadTiles() != *tiles_) ||
      (monster_names_ && again.monster_names() != *monster_names_)) {
    Fail(Code::kInvalid, "the edited map would not read back the same");
  }
  return stored;
}

}  // namespace wastefs::wasteland
