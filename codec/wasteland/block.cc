#include "codec/wasteland/block.h"

#include "codec/io/error.h"

namespace wastefs::wasteland {

void Block::Replace(ByteView decoded) {
  const std::size_t size = Decoded().size();
  if (decoded.size() > size) {
    Fail(Code::kNoSpace, "the block keeps its {} bytes, and this is {} too many", size,
         decoded.size() - size);
  }
  if (decoded.size() < size) {
    Fail(Code::kInvalid, "the block keeps its {} bytes, and this has only {}", size,
         decoded.size());
  }
  try {
    Assign(decoded);
    DecodeAll();
  } catch (const Error& error) {
    Fail(Code::kInvalid, "the game could not read this block: {}", error.what());
  }
}

}  // namespace wastefs::wasteland
