#include "fs/fuse/saved_sheet.h"

#include <algorithm>
#include <unordered_set>

#include "codec/io/text.h"

namespace wastefs::fuse {

bool HasOutdatedLines(std::string_view written, std::string_view before, std::string_view after) {
  if (written == after) return false;
  const auto old_lines = Split(before, '\n');
  std::unordered_set<std::string_view> changed(old_lines.begin(), old_lines.end());
  for (const std::string_view line : Split(after, '\n')) changed.erase(line);
  const auto lines = Split(written, '\n');
  return std::any_of(lines.begin(), lines.end(),
                     [&](std::string_view line) { return changed.contains(Trim(line)); });
}

}  // namespace wastefs::fuse
