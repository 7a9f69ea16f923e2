#pragma once

#include <string>
#include <vector>

#include "codec/io/problem.h"
#include "fs/fallout/slot/slot.h"

namespace wastefs::fallout {

std::string SummaryOf(Slot& slot);
std::string StatusOf(Slot& slot);

// The cells of its line in the summary of a folder of slots.
std::vector<std::string> SummaryCellsOf(Slot& slot);

// A line for each row, in columns.
std::string AsTable(const std::vector<std::vector<std::string>>& rows);

// A line for each, or one that says that there are none.
std::string ProblemLines(const Problems& problems);

}  // namespace wastefs::fallout
