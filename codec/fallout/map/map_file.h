#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/map/object_set.h"
#include "codec/fallout/map/script_set.h"
#include "codec/io/field.h"

namespace wastefs::fallout {

namespace map_field {
inline constexpr Field kVersion{.name = "version", .read_only = true};
inline constexpr Field kName{.name = "name", .offset = 4, .text_size = 16, .read_only = true};
inline constexpr Field kEntryTile{.name = "entry_tile", .offset = 20, .range = Range{0, kLastTile}};
inline constexpr Field kEntryElevation{
    .name = "entry_elevation", .offset = 24, .range = Range{0, 2}};
inline constexpr Field kEntryRotation{.name = "entry_rotation", .offset = 28, .range = Range{0, 5}};
inline constexpr Field kLocalCount{.name = "local_count", .offset = 32, .read_only = true};
inline constexpr Field kScript{.name = "script", .offset = 36, .read_only = true};
inline constexpr Field kFlags{.name = "flags", .offset = 40, .read_only = true};
inline constexpr Field kDarkness{.name = "darkness", .offset = 44};
inline constexpr Field kVariableCount{.name = "var_count", .offset = 48, .read_only = true};
inline constexpr Field kIndex{.name = "index", .offset = 52, .read_only = true};
inline constexpr Field kLastVisit{.name = "last_visit", .offset = 56, .storage = kU32Be};
}  // namespace map_field

inline constexpr std::size_t kMapHeaderSize = 236;
inline constexpr std::size_t kMapSide = 100;  // In squares, each a word: the roof, then the floor.

// Whether decoded bytes begin as a map does.
bool LooksLikeMap(ByteView bytes);

// A .SAV or .MAP file, inflated. Scripts and objects are read when they are first asked for, so
// damage there (kDamaged) leaves the header and the variables usable.
class MapFile {
 public:
  explicit MapFile(Bytes bytes);
  MapFile(const MapFile&) = delete;
  MapFile& operator=(const MapFile&) = delete;

  ByteSpan bytes() { return bytes_; }
  std::int32_t Get(const Field& field) const { return WordAt(bytes_, field.offset); }
  std::string_view name() const { return GetText(bytes_, map_field::kName); }
  Game game() const { return Get(map_field::kVersion) == 19 ? Game::kFallout1 : Game::kFallout2; }
  bool IsSaved() const { return (Get(map_field::kFlags) & 1) != 0; }
  bool HasTiles(std::int32_t elevation) const {
    return (Get(map_field::kFlags) & 2 << elevation) == 0;
  }

  ByteSpan variables() { return bytes().subspan(kMapHeaderSize, variables_size_); }
  ByteSpan Tiles(std::int32_t elevation);
  ScriptSet& scripts();
  ObjectSet& objects();

  // Reads everything and keeps nothing.
  ObjectPlaces FindObjects();
  std::vector<FileSection> Sections();

  // Throws kInvalid unless it reads back as the same scripts and objects.
  Bytes Encode();
  // Throws unless `other` is whole, and the game would take it for this map.
  void RequireSameCounts(MapFile& other);

  std::size_t Footprint() const { return bytes_.size() + (objects_ ? objects_->Footprint() : 0); }

 private:
  std::size_t PoolOffset() const { return kMapHeaderSize + variables_size_; }
  std::size_t TilesOffset(std::int32_t elevation) const;

  Bytes bytes_;
  std::size_t variables_size_ = 0;
  std::size_t pool_size_ = 0;
  std::int64_t spare_total_ = 0;  // By how much the stored total exceeds the objects.
  std::optional<ScriptSet> scripts_;
  std::optional<ObjectSet> objects_;
};

// Keeps objects and scripts in step after removals. `player` carries things on the current map.
void DropOrphanedScripts(MapFile& map, Object* player);

// Moves the scripts of an object and of all that it carries, with their locals.
void MoveScripts(Object& object, MapFile& from, MapFile& to);

}  // namespace wastefs::fallout
