#pragma once

#include "fs/source/view.h"

namespace wastefs::fallout::data {

// One GAM file, known by its extension or its header.
OpenView OpenLoneGam;

}  // namespace wastefs::fallout::data
