#pragma once

#include "fs/views/view.h"

namespace wastefs::views {

// A slot, its SAVE.DAT, a folder of slots, a lone map or worldmap.dat.
OpenView OpenFalloutSaves;

}  // namespace wastefs::views
