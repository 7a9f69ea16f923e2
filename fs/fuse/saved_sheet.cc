#include "fs/fuse/saved_sheet.h"

#include <algorithm>
#include <vector>

#include "codec/io/text.h"
#include "fs/tree/readings.h"
#include "fs/tree/stamp.h"

namespace wastefs::fuse {
namespace {

// Calls `take` with the hash of each line but the stamp.
template <class Take>
void ForEachLineHash(std::string_view text, Take take) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (!line.starts_with(tree::kStampMark)) take(Hash(AsBytes(Trim(line))));
  }
}

}  // namespace

bool HasOutdatedLines(std::string_view written, std::string_view before, std::string_view after) {
  if (written == after) return false;
  std::vector<tree::LineHash> lines;
  ForEachLineHash(after, [&](tree::LineHash line) { lines.push_back(line); });
  const tree::LineSet current(std::exchange(lines, {}));
  ForEachLineHash(before, [&](tree::LineHash line) {
    if (!current.Has(line)) lines.push_back(line);
  });
  const tree::LineSet outdated(std::move(lines));
  bool has_any = false;
  ForEachLineHash(written, [&](tree::LineHash line) { has_any |= outdated.Has(line); });
  return has_any;
}

}  // namespace wastefs::fuse
