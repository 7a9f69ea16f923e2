#pragma once

#include <cstddef>

#include "codec/io/bytes.h"

namespace wastefs::fallout {

// Appends what one LZSS stream expands to, and stops once `out` holds `limit` bytes.
void ExpandLzss(ByteView stream, std::size_t limit, Bytes& out);

}  // namespace wastefs::fallout
