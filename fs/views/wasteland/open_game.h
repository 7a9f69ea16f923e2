#pragma once

#include "fs/views/view.h"

namespace wastefs::views {

// A Wasteland folder, or its GAME1 or GAME2.
OpenView OpenWasteland;

}  // namespace wastefs::views
