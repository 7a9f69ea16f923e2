#pragma once

#include <string_view>

#include "fs/views/fallout_data/key_values.h"

namespace wastefs::views::data {

// The keys of a series, each taken apart as a directory.
struct PartsOfKeys {
  std::string_view directory{};  // Such as "entrances".
  void (*list)(PartLister& parts) = nullptr;
};

// Null for keys that are not taken apart.
const PartsOfKeys* PartsFor(fallout::world::Syntax syntax);

}  // namespace wastefs::views::data
