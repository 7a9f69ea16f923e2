#pragma once

#include "fs/source/view.h"

namespace wastefs::fallout {

// A Fallout install, a mod's data folder or a lone GAM file.
OpenView OpenFalloutData;

}  // namespace wastefs::fallout
