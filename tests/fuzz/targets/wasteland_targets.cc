#include <algorithm>

#include "codec/wasteland/block.h"
#include "codec/wasteland/executable.h"
#include "codec/wasteland/game_file.h"
#include "codec/wasteland/huffman.h"
#include "codec/wasteland/packed_strings.h"
#include "tests/builders/wasteland_game.h"
#include "tests/fuzz/targets/target.h"

namespace wastefs::fuzz {
namespace {

using wasteland::BlockKind;

const std::map<std::string, Bytes>& SmallWasteland() {
  static const auto files = testing::BuildWastelandGame({.map_counts = {1, 1}, .slack = 40});
  return files;
}

// One block of GAME1. Inputs are its plain body, since no mutation would get past the checksum.
class StagedBlock {
 public:
  explicit StagedBlock(BlockKind kind) {
    const wasteland::Executable executable(SmallWasteland().at("WL.EXE"));
    extent_ = wasteland::GameFile("GAME1", 0, file_, &executable).ExtentOf(kind);
    encrypted_ = kind == BlockKind::kMap
                     ? wasteland::PeekEncryptedSize(Stored(), extent_.shape.edge).value_or(0)
                 : kind == BlockKind::kShop ? wasteland::kShopBodySize
                                            : wasteland::kSavegameEncryptedSize;
  }

  Bytes Body() const { return wasteland::Decrypt(Stored(), encrypted_); }

  Bytes FileWith(ByteView input) const {
    Bytes body = ToBytes(input);
    body.resize(extent_.size - wasteland::kBlockHeaderSize);
    Bytes file = file_;
    std::ranges::copy(wasteland::Encrypt(0, body, encrypted_), &file[extent_.offset]);
    return file;
  }

 private:
  ByteView Stored() const { return ByteView(file_).subspan(extent_.offset, extent_.size); }

  const Bytes& file_ = SmallWasteland().at("GAME1");
  wasteland::BlockExtent extent_;
  std::size_t encrypted_ = 0;
};

template <BlockKind kKind>
Seeds BlockSeeds() {
  return {StagedBlock(kKind).Body()};
}

template <BlockKind kKind>
void FuzzBlock(ByteView input) {
  static const Stage stage(SmallWasteland());
  static const StagedBlock block(kKind);
  const char* const part = kKind == BlockKind::kMap    ? "game1/maps"
                           : kKind == BlockKind::kShop ? "game1/shops/0"
                                                       : "game1/save";
  stage.Explore("GAME1", block.FileWith(input), {part});
}

// With no executable the blocks must be found by a scan.
void FuzzGameFile(ByteView input) {
  wasteland::GameFile file("GAME1", 0, ToBytes(input), nullptr);
  file.Check();
  Require(!file.Encode(), "a file that was not edited does not change");
}

Seeds ExecutableSeeds() {
  return {SmallWasteland().at("WL.EXE"),
          testing::BuildWastelandGame({.packed = false}).at("WL.EXE")};
}

void FuzzExecutable(ByteView input) {
  const wasteland::Executable executable(ToBytes(input));
  executable.ReadNames();
  wasteland::GameFile("GAME1", 0, SmallWasteland().at("GAME1"), &executable).Check();
}

Seeds HuffmanSeeds() {
  return {wasteland::EncodeHuffman(AsBytes("sand, sand, rock and more sand"))};
}

void FuzzHuffman(ByteView input) {
  const Bytes stream = wasteland::EncodeHuffman(input);
  Require(std::ranges::equal(wasteland::DecodeHuffman(stream, input.size()).bytes, input),
          "Huffman codes read back");
  wasteland::DecodeHuffman(input, input.size());
}

Seeds StringTableSeeds() {
  return {wasteland::PackStrings({"", "A locked door.", "It opens!\r", "x", "The END, 1988?"})};
}

void FuzzStringTable(ByteView input) {
  wasteland::Strings strings = wasteland::UnpackStrings(input);
  wasteland::Strings again = wasteland::UnpackStrings(wasteland::PackStrings(strings));
  // The count is not stored, so empty strings at the end may come and go.
  strings.resize(std::max(strings.size(), again.size()));
  again.resize(strings.size());
  Require(again == strings, "packed strings read back");
}

}  // namespace

std::vector<Target> WastelandTargets() {
  return {
      {"wasteland_map", BlockSeeds<BlockKind::kMap>, FuzzBlock<BlockKind::kMap>},
      {"wasteland_savegame", BlockSeeds<BlockKind::kSavegame>, FuzzBlock<BlockKind::kSavegame>},
      {"wasteland_shop", BlockSeeds<BlockKind::kShop>, FuzzBlock<BlockKind::kShop>},
      {"wasteland_file", [] { return Seeds{SmallWasteland().at("GAME1")}; }, FuzzGameFile},
      {"exepack", ExecutableSeeds, FuzzExecutable},
      {"huffman", HuffmanSeeds, FuzzHuffman},
      {"packed_strings", StringTableSeeds, FuzzStringTable},
  };
}

}  // namespace wastefs::fuzz
