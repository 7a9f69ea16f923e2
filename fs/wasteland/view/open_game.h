#pragma once

#include "fs/source/view.h"

namespace wastefs::wasteland {

// A Wasteland folder, or its GAME1 or GAME2.
OpenView OpenWasteland;

}  // namespace wastefs::wasteland
