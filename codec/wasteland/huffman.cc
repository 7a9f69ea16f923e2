#include "codec/wasteland/huffman.h"

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "codec/io/error.h"

namespace wastefs::wasteland {
namespace {

constexpr unsigned kValueCount = 256;

// A node below kValueCount is the leaf of that value, and any other has children in `branches`.
struct CodeTree {
  std::vector<std::array<unsigned, 2>> branches;

  static bool IsLeaf(unsigned node) { return node < kValueCount; }
  std::array<unsigned, 2>& ChildrenOf(unsigned node) { return branches[node - kValueCount]; }

  unsigned AddBranch(unsigned left, unsigned right) {
    branches.push_back({left, right});
    return kValueCount + static_cast<unsigned>(branches.size()) - 1;
  }
};

class HuffmanReader {
 public:
  explicit HuffmanReader(ByteView stream) : stream_(stream), root_(ReadNode()) {}

  std::size_t bytes_read() const { return (position_ + 7) / 8; }

  std::uint8_t ReadValue() {
    unsigned node = root_;
    while (!CodeTree::IsLeaf(node)) node = tree_.ChildrenOf(node)[ReadBit()];
    return static_cast<std::uint8_t>(node);
  }

 private:
  unsigned ReadBit() {
    if (position_ / 8 == stream_.size()) Fail(Code::kDamaged, "the Huffman stream ends early");
    const unsigned bit = stream_[position_ / 8] >> (7 - position_ % 8) & 1U;
    ++position_;
    return bit;
  }

  unsigned ReadNode() {
    if (ReadBit() == 1) {
      unsigned value = 0;
      for (int i = 0; i < 8; ++i) value = value << 1 | ReadBit();
      return value;
    }
    if (tree_.branches.size() == kMaxBranches)
      Fail(Code::kDamaged, "the Huffman tree is too large");
    const unsigned node = tree_.AddBranch(0, 0);
    const unsigned left = ReadNode();
    ReadBit();  // The game skips one between the subtrees.
    const unsigned right = ReadNode();
    tree_.ChildrenOf(node) = {left, right};
    return node;
  }

  static constexpr std::size_t kMaxBranches = 383;  // The game has room for 768 nodes.

  ByteView stream_;
  std::size_t position_ = 0;
  CodeTree tree_;
  unsigned root_;
};

class HuffmanWriter {
 public:
  explicit HuffmanWriter(ByteView bytes) {
    WriteNode(BuildTree(bytes), {});
    for (const std::uint8_t value : bytes) WriteBits(codes_[value]);
  }

  const Bytes& stream() const { return stream_; }

 private:
  // 64 bits are enough: a longer code needs more values than memory holds.
  struct Code {
    std::uint64_t bits = 0;
    unsigned length = 0;
  };

  unsigned BuildTree(ByteView bytes) {
    std::array<std::size_t, kValueCount> counts{};
    for (const std::uint8_t value : bytes) ++counts[value];
    std::multimap<std::size_t, unsigned> by_weight;
    for (unsigned value = 0; value < kValueCount; ++value) {
      if (counts[value] != 0) by_weight.emplace(counts[value], value);
    }
    // Nobody has seen the game read a tree that is one leaf.
    for (unsigned value = 0; by_weight.size() < 2; ++value) {
      if (counts[value] == 0) by_weight.emplace(0, value);
    }
    while (by_weight.size() > 1) {
      const auto left = by_weight.extract(by_weight.begin());
      const auto right = by_weight.extract(by_weight.begin());
      by_weight.emplace(left.key() + right.key(), tree_.AddBranch(left.mapped(), right.mapped()));
    }
    return by_weight.begin()->second;
  }

  void WriteNode(unsigned node, Code path) {
    if (CodeTree::IsLeaf(node)) {
      codes_[node] = path;
      WriteBits({kValueCount | node, 9});
      return;
    }
    for (unsigned side = 0; side < 2; ++side) {
      WriteBits({0, 1});
      WriteNode(tree_.ChildrenOf(node)[side], {path.bits << 1 | side, path.length + 1});
    }
  }

  void WriteBits(Code code) {
    for (unsigned left = code.length; left > 0; --left, ++position_) {
      if (position_ % 8 == 0) stream_.push_back(0);
      if ((code.bits >> (left - 1) & 1) != 0) {
        stream_.back() |= static_cast<std::uint8_t>(0x80U >> position_ % 8);
      }
    }
  }

  CodeTree tree_;
  std::array<Code, kValueCount> codes_{};
  Bytes stream_;
  std::size_t position_ = 0;
};

}  // namespace

HuffmanDecoded DecodeHuffman(ByteView stream, std::size_t count) {
  HuffmanReader reader(stream);
  Bytes bytes(count);
  for (std::uint8_t& value : bytes) value = reader.ReadValue();
  return {std::move(bytes), reader.bytes_read()};
}

Bytes EncodeHuffman(ByteView bytes) { return HuffmanWriter(bytes).stream(); }

}  // namespace wastefs::wasteland
