#pragma once

#include <cstddef>

#include "codec/io/bytes.h"
#include "codec/wasteland/block.h"

// Finds blocks without the executable. A magic may occur by chance, so only a checksum is proof.
namespace wastefs::wasteland {

// The blocks whose checksum holds, each as long as its content and with no index yet.
Layout FindProvedBlocks(ByteView file, std::size_t disk);

// Adds the damaged blocks between them, so that those after keep their numbers.
Layout CompleteLayout(ByteView file, std::size_t disk, const Layout& proved);

}  // namespace wastefs::wasteland
