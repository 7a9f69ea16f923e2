#include "fs/tree/readings.h"

#include <algorithm>

#include "codec/io/bytes.h"
#include "fs/tree/open_directory.h"

namespace wastefs::tree {
namespace {

constexpr std::uint64_t kPathBits = ~std::uint64_t{0} << 28;
// More than fit in the largest sheet, at the 40 bytes of a real line.
constexpr std::size_t kMostRecordedLines = std::size_t{4} << 20;

}  // namespace

LineHash HashLine(std::string_view path, std::string_view text) {
  return Hash(AsBytes(path)) ^ (Hash(AsBytes(text)) & ~kPathBits);
}

LineSet::LineSet(std::vector<LineHash> lines) : sorted_(std::move(lines)) {
  std::sort(sorted_.begin(), sorted_.end());
}

bool LineSet::Has(LineHash line) const {
  return std::binary_search(sorted_.begin(), sorted_.end(), line);
}

bool LineSet::HasPathOf(LineHash line) const {
  const auto found = std::lower_bound(sorted_.begin(), sorted_.end(), line & kPathBits);
  return found != sorted_.end() && ((*found ^ line) & kPathBits) == 0;
}

bool Reading::IsNew(LineHash line) const {
  return !lines.Has(line) && std::none_of(saved.begin(), saved.end(),
                                          [&](const Saved& each) { return each.lines.Has(line); });
}

void ReadingRecorder::Add(std::string_view path, std::string_view text) {
  constexpr std::uint64_t kOddMixer = 0x9E3779B97F4A7C15;
  const LineHash line = HashLine(path, text);
  digest_ = ((digest_ ^ digest_ >> 32) * kOddMixer + line * 2) | 1;
  if (lines_.size() < kMostRecordedLines) lines_.push_back(line);
}

Readings::Origin Readings::OriginOf(const Place& place, std::string_view below) {
  const std::string path = JoinPath(place.AsDirectory().Path(), below);
  // A slot in a folder of slots says where it lies.
  for (Place above = place.AsDirectory(); above.parent()->parent() != nullptr;
       above = above.parent()->AsPlace()) {
    const auto* directory = std::get_if<Directory>(&above.entry().node);
    if (directory == nullptr || !directory->dependencies) continue;
    const std::vector<std::string> paths = directory->dependencies().paths;
    if (!paths.empty() && paths.front().ends_with('/' + above.Name())) {
      return Hash(AsBytes(paths.front() + path.substr(above.Path().size())));
    }
  }
  return Hash(AsBytes(JoinPath(RootPath(), path)));
}

}  // namespace wastefs::tree
