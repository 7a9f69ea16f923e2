#pragma once

#include "fs/views/view.h"

namespace wastefs::views::data {

// One GAM file, known by its extension or its header.
OpenView OpenLoneGam;

}  // namespace wastefs::views::data
