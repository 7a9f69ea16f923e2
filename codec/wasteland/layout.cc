#include "codec/wasteland/layout.h"

#include <fmt/format.h>

namespace wastefs::wasteland {

std::string BlockPlace::Name() const {
  if (kind == BlockKind::kSavegame) return "save";
  return kind == BlockKind::kMap ? fmt::format("map-{:02}", index) : fmt::format("shop-{}", index);
}

}  // namespace wastefs::wasteland
