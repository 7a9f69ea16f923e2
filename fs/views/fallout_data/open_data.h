#pragma once

#include "fs/views/view.h"

namespace wastefs::views {

// A Fallout install, a mod's data folder or a lone GAM file.
OpenView OpenFalloutData;

}  // namespace wastefs::views
