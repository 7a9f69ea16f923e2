#pragma once

#include <cstddef>

#include "codec/io/bytes.h"

namespace wastefs::wasteland {

struct HuffmanDecoded {
  Bytes bytes{};
  std::size_t stream_size = 0;  // How much of the stream they took.
};

// The stream is a tree and then the codes. It has no end mark, so the caller gives the count.
HuffmanDecoded DecodeHuffman(ByteView stream, std::size_t count);

// With an optimal tree, of two leaves at least.
Bytes EncodeHuffman(ByteView bytes);

}  // namespace wastefs::wasteland
