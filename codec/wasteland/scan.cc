#include "codec/wasteland/scan.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/wasteland/block.h"
#include "codec/wasteland/huffman.h"
#include "codec/wasteland/map.h"
#include "codec/wasteland/savegame.h"
#include "codec/wasteland/shop.h"

namespace wastefs::wasteland {
namespace {

constexpr std::size_t kMaxMagics = 1000;
constexpr std::size_t kMaxMapSize = 0xFFFF;  // The executable holds it in a word.
constexpr std::size_t kMinMapSize = kBlockHeaderSize + SectionsOffset(kMapEdges[0]);
constexpr int kMaxTileHeaders = 4;

// The end of the file if there is none.
std::size_t FindMagic(ByteView file, std::size_t disk, std::size_t from) {
  return std::min(AsText(file).find(MagicOf(disk), from), file.size());
}

std::optional<BlockExtent> FindTiles(ByteView rest, std::size_t edge, std::size_t encrypted) {
  int headers = 0;
  for (MapShape shape{edge, kBlockHeaderSize + encrypted + kAlphabetSize};
       shape.tile_offset < rest.size() && headers < kMaxTileHeaders; ++shape.tile_offset) {
    if (!HasTileHeader(rest, shape) || U16At(rest, shape.tile_offset + 6) != 0) continue;
    ++headers;
    const std::size_t stream = shape.tile_offset + kTileHeaderSize;
    try {
      const std::size_t size =
          stream + DecodeHuffman(rest.subspan(stream), edge * edge).stream_size;
      return BlockExtent{.size = size, .shape = shape};
    } catch (const Error&) {
      // The strings happened to look like a header.
    }
  }
  return std::nullopt;
}

std::optional<BlockExtent> ProveBlock(ByteView rest, std::size_t disk) {
  if (ChecksumHolds(rest, kShopBodySize) && IsShopBody(Peek(rest, 0, kItemRecordSize))) {
    return BlockExtent{.kind = BlockKind::kShop, .size = kShopBlockSize};
  }
  for (const std::size_t edge : kMapEdges) {
    const std::optional<std::size_t> encrypted = PeekEncryptedSize(rest, edge);
    if (!encrypted || !ChecksumHolds(rest, *encrypted)) continue;
    const ByteView block = rest.first(std::min(rest.size(), kMaxMapSize));
    const std::optional<BlockExtent> extent = FindTiles(block, edge, *encrypted);
    // Past another magic they would be the next map's tiles.
    if (extent && FindMagic(block, disk, kBlockHeaderSize + *encrypted) >= extent->size)
      return extent;
  }
  if (rest.size() >= kSavegameBlockSize && ChecksumHolds(rest, kSavegameEncryptedSize) &&
      IsSavegameBody(Peek(rest, 0, kPartyCount * kPartySize))) {
    return BlockExtent{.kind = BlockKind::kSavegame, .size = kSavegameBlockSize};
  }
  return std::nullopt;
}

// Lays blocks end to end, and takes what lies between the proved ones for padding or damage.
class LayoutBuilder {
 public:
  LayoutBuilder(ByteView file, std::size_t disk) : file_(file), disk_(disk) {}

  void Add(BlockExtent extent) {
    const bool same_kind = !layout_.empty() && layout_.back().kind == extent.kind;
    extent.index = same_kind ? layout_.back().index + 1 : 0;
    layout_.push_back(extent);
  }

  // `next` is the kind of the proved block at `limit`, or a shop at the end of the file.
  void FillUpTo(std::size_t limit, BlockKind next) {
    const ByteView known = file_.first(limit);
    if (!layout_.empty() && layout_.back().kind == BlockKind::kMap) AbsorbPadding(known);
    while (End() < limit) {
      const std::size_t offset = End();
      const BlockKind kind = KindAt(known.subspan(offset), next);
      if (kind == BlockKind::kShop && !HasMagic(known.subspan(offset), disk_) &&
          limit - offset != kShopBlockSize) {
        return;  // Whatever a copy left after the last block.
      }
      const std::size_t size = kind == BlockKind::kSavegame ? kSavegameBlockSize
                               : kind == BlockKind::kShop
                                   ? kShopBlockSize
                                   : FindMagic(known, disk_, offset + kMinMapSize) - offset;
      // Only the end of the file cuts a block short and leaves it its size.
      Add({.kind = kind,
           .offset = offset,
           .size = limit == file_.size() ? size : std::min(size, limit - offset)});
    }
  }

  const Layout& layout() const { return layout_; }

 private:
  std::size_t End() const {
    return layout_.empty() ? 0 : layout_.back().offset + layout_.back().size;
  }

  // A map's block reaches to the next magic, unless a block with a damaged one fits between.
  void AbsorbPadding(ByteView known) {
    const ByteView gap = known.first(FindMagic(known, disk_, End())).subspan(End());
    const auto zeros = static_cast<std::size_t>(std::count(gap.begin(), gap.end(), 0));
    if (gap.size() - zeros < kMinMapSize) layout_.back().size += gap.size();
  }

  BlockKind KindAt(ByteView rest, BlockKind next) const {
    if (!layout_.empty() && layout_.back().kind != BlockKind::kMap) return BlockKind::kShop;
    if (next != BlockKind::kShop) return BlockKind::kMap;
    const bool is_map = std::any_of(std::begin(kMapEdges), std::end(kMapEdges),
                                    [&](auto edge) { return PeekEncryptedSize(rest, edge); });
    const bool has_its_size = rest.size() == kSavegameBlockSize;
    return !layout_.empty() && (has_its_size || !is_map) ? BlockKind::kSavegame : BlockKind::kMap;
  }

  ByteView file_;
  std::size_t disk_;
  Layout layout_;
};

}  // namespace

Layout FindProvedBlocks(ByteView file, std::size_t disk) {
  Layout proved;
  std::size_t magics = 0;
  for (std::size_t at = FindMagic(file, disk, 0); at < file.size();) {
    if (++magics > kMaxMagics) Fail(Code::kTooLarge, "it holds more than {} blocks", kMaxMagics);
    std::optional<BlockExtent> extent = ProveBlock(file.subspan(at), disk);
    // Maps come first, then the one savegame, then shops.
    if (extent && (proved.empty() || proved.back().kind < extent->kind ||
                   (proved.back().kind == extent->kind && extent->kind != BlockKind::kSavegame))) {
      extent->offset = at;
      proved.push_back(*extent);
    }
    at = FindMagic(file, disk, at + (extent ? extent->size : kMagicSize));
  }
  return proved;
}

Layout CompleteLayout(ByteView file, std::size_t disk, const Layout& proved) {
  LayoutBuilder builder(file, disk);
  for (const BlockExtent& extent : proved) {
    builder.FillUpTo(extent.offset, extent.kind);
    builder.Add(extent);
  }
  builder.FillUpTo(file.size(), BlockKind::kShop);
  return builder.layout();
}

}  // namespace wastefs::wasteland
