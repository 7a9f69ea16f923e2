#include "fs/views/fallout_save/open_saves.h"

namespace wastefs::views {

std::optional<View> OpenFalloutSaves(store::Workspace&, const Location&, const Options&) {
  return std::nullopt;  // Not written yet.
}

}  // namespace wastefs::views
