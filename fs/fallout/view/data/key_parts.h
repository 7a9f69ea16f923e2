#pragma once

#include <string_view>

#include "fs/fallout/view/data/key_values.h"

namespace wastefs::fallout::data {

// The keys of a series, each taken apart as a directory.
struct PartsOfKeys {
  std::string_view directory{};  // Such as "entrances".
  void (*list)(PartLister& parts) = nullptr;
};

// Null for keys that are not taken apart.
const PartsOfKeys* PartsFor(world::Syntax syntax);

}  // namespace wastefs::fallout::data
