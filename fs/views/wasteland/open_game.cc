#include "fs/views/wasteland/open_game.h"

namespace wastefs::views {

std::optional<View> OpenWasteland(store::Workspace&, const Location&, const Options&) {
  return std::nullopt;  // Not written yet.
}

}  // namespace wastefs::views
