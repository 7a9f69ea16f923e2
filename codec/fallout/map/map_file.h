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

inline constexpr std::size_t kMapSide = 100;  // In squares, each an int: the roof, then the floor.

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
  std::int32_t Get(const Field& field) const { return IntAt(bytes_, field); }
  std::string_view name() const { return GetText(bytes_, map_field::kName); }
  Game game() const { return Get(map_field::kVersion) == 19 ? Game::kFallout1 : Game::kFallout2; }
  bool IsSaved() const { return (Get(map_field::kFlags) & 1) != 0; }
  bool HasTiles(std::int32_t elevation) const {
    return (Get(map_field::kFlags) & 2 << elevation) == 0;
  }

  ByteSpan variables() { return bytes().subspan(map_field::kHeaderSize, variables_size_); }
  ByteSpan Tiles(std::int32_t elevation);
  ScriptSet& scripts();
  ObjectSet& objects();
  // Makes `objects` leave out bare walls and scenery, which are nine in ten. Only for a reading
  // that is never encoded.
  void OpenNotableObjects();
  // Whether the scripts and the objects have been asked for.
  bool HasOpenScripts() const { return scripts_.has_value(); }
  bool HasOpenObjects() const { return objects_.has_value(); }

  // Reads everything and keeps nothing.
  ObjectLayout FindObjects();
  std::vector<FileSection> Sections();

  // Throws kInvalid unless it reads back as the same scripts and objects.
  Bytes Encode();
  // The same with any number of variables in place of its own.
  Bytes EncodeWithVariables(ByteView variables);
  // Throws unless `other` is whole, and the game would take it for this map.
  void RequireSameCounts(MapFile& other);

  std::size_t Footprint() const { return bytes_.size() + (objects_ ? objects_->Footprint() : 0); }

 private:
  std::size_t PoolOffset() const { return map_field::kHeaderSize + variables_size_; }
  std::size_t TilesOffset(std::int32_t elevation) const;

  Bytes bytes_;
  std::size_t variables_size_ = 0;
  std::size_t pool_size_ = 0;
  std::int64_t spare_total_ = 0;  // By how much the stored total exceeds the objects.
  std::optional<ScriptSet> scripts_;
  std::optional<ObjectSet> objects_;
};

}  // namespace wastefs::fallout
