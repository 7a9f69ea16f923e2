#pragma once

#include <map>
#include <string>
#include <vector>

#include "fs/store/commit.h"

namespace wastefs::store {

// Gives each part its share of an edit's changes. A folder other than `root` appears in the tree
// under one of its `names` (by real path), first or second in a path: SLOT01/... or
// saves/SLOT01/...
void DescribeParts(std::vector<FolderEdit>& parts, const Changes& changes, const std::string& root,
                   const std::multimap<std::string, std::string>& names);

}  // namespace wastefs::store
