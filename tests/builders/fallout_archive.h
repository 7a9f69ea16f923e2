#pragma once

#include <map>
#include <string>

#include "codec/io/bytes.h"

// Writes Fallout's archives from the format's description alone.
namespace wastefs::testing {

// By game path, with forward slashes.
using GameFileMap = std::map<std::string, std::string>;

// The members take turns at the ways of packing that each format has.
Bytes BuildDat1(const GameFileMap& files);
Bytes BuildDat2(const GameFileMap& files, bool packs_all = false);

// One stream that copies runs of a byte and stores all else.
Bytes PackLzss(ByteView bytes);

}  // namespace wastefs::testing
