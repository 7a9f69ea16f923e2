#pragma once

#include <string_view>

#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

// The directory of the map in this file. The slot must outlive it.
StoredMap& ListMap(Listing& listing, Slot& slot, std::string_view file);

// One section of a file as a block.
template <class Content>
tree::Block BlockOf(Stored<Content>& file, const FileSection& section) {
  const Record record = file.RecordOf(file.content().bytes().subspan(section.offset, section.size));
  return {.read = [record] { return ToBytes(record.bytes); },
          .write = [&file, section](ByteView bytes) { file.Replace(section, bytes); },
          .origin = record.origin};
}

}  // namespace wastefs::fallout
