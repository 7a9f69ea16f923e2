#include "codec/io/bytes.h"

#include <xxhash.h>

namespace wastefs {

void Append(Bytes& bytes, ByteView more) { bytes.insert(bytes.end(), more.begin(), more.end()); }

std::uint64_t Hash(ByteView bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace wastefs
