#pragma once

#include <cstdint>
#include <vector>

#include "codec/io/bytes.h"

namespace wastefs::store {

// Turns one version of a file into another: set the size, then overwrite some ranges.
struct Patch {
  struct Range {
    std::uint32_t offset = 0;
    Bytes bytes{};
  };

  std::uint32_t size = 0;
  std::vector<Range> ranges{};
};

// From no bytes, that is a whole copy.
Patch MakePatch(ByteView from, ByteView to);

// Throws kDamaged for a range outside the file.
void ApplyPatch(const Patch& patch, Bytes& bytes);

}  // namespace wastefs::store
