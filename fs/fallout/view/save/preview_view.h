#pragma once

#include "codec/io/bytes.h"
#include "fs/fallout/names/names.h"

namespace wastefs::fallout {

// The content of header/preview.png, from the 224 x 133 palette indexes in SAVE.DAT's header.
Bytes PreviewPng(ByteView pixels, const Names& names);

}  // namespace wastefs::fallout
