#pragma once

#include "codec/io/problem.h"
#include "fs/store/folder.h"
#include "fs/tree/node.h"

namespace wastefs::views {

// Adds sfall/ to a slot's root if the slot has any of sfall's files.
void AddSfall(tree::Listing& root, store::Folder& slot);

Problems CheckSfall(store::Folder& slot);

}  // namespace wastefs::views
