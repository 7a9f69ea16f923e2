#include "codec/wasteland/map_directory.h"

#include "codec/wasteland/numbers.h"

namespace wastefs::wasteland {

MapDirectory::MapDirectory(ByteView body, std::size_t edge) : begin_(SectionsOffset(edge)) {
  for (std::size_t entry = 0; entry < kEntryCount; ++entry) {
    offsets_[entry] = WordAt(body, DirectoryOffset(edge) + 2 * entry);
  }
}

std::size_t MapDirectory::EndOf(std::size_t offset) const {
  std::size_t end = offsets_[kStrings];
  for (const std::size_t other : offsets_) {
    if (offset < other && other < end) end = other;
  }
  return end;
}

}  // namespace wastefs::wasteland
