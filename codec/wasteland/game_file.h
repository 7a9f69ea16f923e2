#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/problem.h"
#include "codec/wasteland/executable.h"
#include "codec/wasteland/layout.h"
#include "codec/wasteland/map.h"
#include "codec/wasteland/savegame.h"
#include "codec/wasteland/shop.h"

namespace wastefs::wasteland {

// The executable's tables could not describe a file of even this size.
inline constexpr std::size_t kMaxGameFileSize = std::size_t{2} << 20;

// GAME1, GAME2 or a master of one. Blocks are decoded when first asked for, and stay in place.
// Errors name the file and the block.
class GameFile {
 public:
  // `disk` is what the name suggests; the content overrules it. `executable` may be null, and is
  // used only if it matches. Throws if no block can be found.
  GameFile(std::string name, std::size_t disk, Bytes stored, const Executable* executable);

  const std::string& name() const { return name_; }
  std::size_t disk() const { return disk_; }
  const Layout& layout() const { return layout_; }
  std::size_t size() const { return stored_.size(); }
  std::size_t Count(BlockKind kind) const;

  bool has_locations() const { return !layout_.empty() && layout_.front().location; }
  bool is_scanned() const { return is_scanned_; }
  // How the executable's tables differ from the file, if they do.
  const std::string& mismatch() const { return mismatch_; }

  // Cut short where the file is.
  ByteView Stored(const BlockPlace& place) const;

  const BlockPlace& PlaceOf(BlockKind kind, std::size_t index = 0) const;
  bool CanOpen(BlockKind kind, std::size_t index = 0);
  Block& Open(const BlockPlace& place);
  Map& OpenMap(const BlockPlace& place) { return static_cast<Map&>(Open(place)); }
  Shop& OpenShop(const BlockPlace& place) { return static_cast<Shop&>(Open(place)); }
  Savegame& OpenSavegame() { return static_cast<Savegame&>(Open(PlaceOf(BlockKind::kSavegame))); }

  // As Block::Replace, and a map must not lose a table of actions that its squares need.
  void Replace(const BlockPlace& place, ByteView decoded);

  // Puts back a map, damaged or not, as another file stores it. Returns whether that differs.
  bool RestoreMap(const BlockPlace& place, GameFile& clean);

  // "GAME1: map-03".
  std::string Describe(const BlockPlace& place) const { return name_ + ": " + place.Name(); }

  // Decodes every block.
  Problems Check();

  // Nothing if no byte changed. Errors name only the block, as whoever writes names the file.
  std::optional<Bytes> Encode();

 private:
  Layout Locate(const Executable* executable);
  bool Confirms(const Layout& listed) const;
  std::unique_ptr<Block> Decode(const BlockPlace& place) const;
  void RequireWhole(const BlockPlace& place) const;
  std::size_t PositionOf(const BlockPlace& place) const;

  std::string name_;
  Bytes stored_;
  std::size_t disk_;
  bool is_scanned_ = false;
  bool is_restored_ = false;
  std::string mismatch_;
  Layout layout_;
  std::vector<std::unique_ptr<Block>> blocks_;  // Null until opened.
};

}  // namespace wastefs::wasteland
