#pragma once

#include "codec/io/bytes.h"
#include "fs/views/fallout_names/names.h"

namespace wastefs::views {

// The content of header/preview.png, from the 224 x 133 palette indexes in SAVE.DAT's header.
Bytes PreviewPng(ByteView pixels, const Names& names);

}  // namespace wastefs::views
