#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "codec/io/problem.h"
#include "fs/store/folder.h"
#include "fs/tree/node.h"

namespace wastefs::fallout {

// Adds sfall/ to a slot's root if the slot has any of sfall's files.
void AddSfall(tree::Listing& root, store::Folder& slot);

// `advise` makes the end of a message from a purpose and the line of a sheet that serves it.
using Advise = std::function<std::string(std::string_view purpose, std::string line)>;
Problems CheckSfall(store::Folder& slot, const Advise& advise);

}  // namespace wastefs::fallout
