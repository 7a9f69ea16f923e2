#pragma once

#include <cstddef>

#include "codec/io/bytes.h"

namespace wastefs::wasteland {

// A decoded block of GAME1 or GAME2, which edits change in place.
class Block {
 public:
  virtual ~Block() = default;

  // The body, decrypted and decompressed.
  virtual Bytes Decoded() = 0;
  // Takes what Decoded gave, edited. Refuses it unless it has the same size and parses.
  void Replace(ByteView decoded);

  // As stored: the same size as before, and the same bytes unless it was edited.
  virtual Bytes Encode(std::size_t disk) = 0;

  // Decodes whatever is still left, and throws if any of it is damaged.
  virtual void DecodeAll() {}

 protected:
  virtual void Assign(ByteView decoded) = 0;
};

}  // namespace wastefs::wasteland
