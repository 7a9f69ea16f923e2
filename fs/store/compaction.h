#pragma once

#include <string>
#include <vector>

#include "fs/store/history_entry.h"

namespace wastefs::store {

// A shorter history for a folder. The newest edits stay as they are. Of the others, those that can
// still be undone become one, which holds the game's own version whole; the rest are forgotten.
// Edits that interleave with those of a folder above or below are not merged.
std::vector<HistoryEntry> CompactHistory(const std::string& folder);

}  // namespace wastefs::store
