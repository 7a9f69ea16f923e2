#pragma once

#include "codec/io/picture.h"
#include "codec/wasteland/map.h"

namespace wastefs::wasteland {

// Each kind of tile as a grey, and over it each action as its number in the colour of its class,
// with coordinates and a legend.
Picture DrawMap(Map& map);

}  // namespace wastefs::wasteland
