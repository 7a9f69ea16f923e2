#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/error.h"
#include "codec/wasteland/block.h"
#include "codec/wasteland/executable.h"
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
  bool has_shipped_maps() const { return has_shipped_maps_; }
  // Of a map, such as "Quartz". Empty unless the file has the shipped maps.
  std::string_view PlaceName(const BlockExtent& map) const;
  bool is_scanned() const { return is_scanned_; }
  // How the executable's tables differ from the file, if they do.
  const std::string& mismatch() const { return mismatch_; }

  // Cut short where the file is.
  ByteView Stored(const BlockExtent& extent) const;

  const BlockExtent& ExtentOf(BlockKind kind, std::size_t index = 0) const;
  bool CanOpen(BlockKind kind, std::size_t index = 0);
  bool IsOpen(const BlockExtent& extent) const { return blocks_[PositionOf(extent)] != nullptr; }
  MsqBlock& Open(const BlockExtent& extent);
  Map& OpenMap(const BlockExtent& extent) { return static_cast<Map&>(Open(extent)); }
  Shop& OpenShop(const BlockExtent& extent) { return static_cast<Shop&>(Open(extent)); }
  Savegame& OpenSavegame() { return static_cast<Savegame&>(Open(ExtentOf(BlockKind::kSavegame))); }

  // A fresh copy of the block as it is stored, which is how it was before an edit of its values.
  std::unique_ptr<MsqBlock> Decode(const BlockExtent& extent) const;

  // As MsqBlock::Replace, and a map must not lose a table of actions that its squares need. The
  // block is stored at once, so no rule takes it for an edit of values.
  void Replace(const BlockExtent& extent, ByteView decoded);

  // Puts back a map, damaged or not, as another file stores it. Returns whether that differs.
  bool RestoreMap(const BlockExtent& extent, GameFile& clean);

  // Runs `work`, and adds this file and the block to the error that it throws.
  template <class Work>
  decltype(auto) Inside(const BlockExtent& extent, Work&& work) const {
    return WithinFile(name_, [&] { return Within(extent.Name(), work); });
  }

  // Decodes every block, and shows the sound ones to `inspect`, which may add what it finds.
  using Inspector = std::function<void(const BlockExtent&, MsqBlock&, Problems&)>;
  Problems Check(const Inspector& inspect = {});

  // Nothing if no byte changed.
  std::optional<Bytes> Encode();

 private:
  Layout Locate(const Executable* executable);
  bool Confirms(const Layout& listed) const;
  void Store(const BlockExtent& extent, ByteView bytes);
  void RequireWhole(const BlockExtent& extent) const;
  std::size_t PositionOf(const BlockExtent& extent) const;

  std::string name_;
  Bytes stored_;
  std::size_t disk_;
  bool is_scanned_ = false;
  bool has_shipped_maps_ = false;
  bool is_changed_ = false;
  std::string mismatch_;
  Layout layout_;  // Fixed: callers hold references to its extents, and pass only those back.
  std::vector<std::unique_ptr<MsqBlock>> blocks_;  // One for each extent; null until opened.
};

}  // namespace wastefs::wasteland
