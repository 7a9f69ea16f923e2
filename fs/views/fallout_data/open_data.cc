#include "fs/views/fallout_data/open_data.h"

namespace wastefs::views {

std::optional<View> OpenFalloutData(store::Workspace&, const Location&, const Options&) {
  return std::nullopt;  // Not written yet.
}

}  // namespace wastefs::views
