#include "fs/tree/baseline.h"

#include <fmt/format.h>

#include <algorithm>

#include "codec/io/bytes.h"
#include "fs/tree/open_directory.h"

namespace wastefs::tree {
namespace {

constexpr std::string_view kStampLetters = "bcdfghjkmnpqrstv";
constexpr std::size_t kStampLength = 16;

constexpr std::uint64_t kPathBits = ~std::uint64_t{0} << 28;
// More than fit in the largest sheet, at the 40 bytes of a real line.
constexpr std::size_t kMostRecordedLines = std::size_t{4} << 20;

}  // namespace

std::string StampCode(std::uint64_t digest) {
  std::string code;
  for (std::size_t i = kStampLength; i-- > 0;) code += kStampLetters[digest >> 4 * i & 0xF];
  return code;
}

std::uint64_t ParseStampCode(std::string_view code) {
  if (code.size() < kStampLength) return 0;
  std::uint64_t digest = 0;
  for (const char letter : code.substr(0, kStampLength)) {
    const std::size_t digit = kStampLetters.find(letter);
    if (digit == std::string_view::npos) return 0;
    digest = digest << 4 | digit;
  }
  return digest;
}

std::string StampLine(std::uint64_t digest) {
  return fmt::format("{} {}\n", kStampMark, digest == 0 ? "below" : StampCode(digest));
}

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

bool Baseline::IsNew(LineHash line) const {
  return !lines.Has(line) && std::none_of(saved.begin(), saved.end(),
                                          [&](const Saved& each) { return each.lines.Has(line); });
}

void BaselineRecorder::Join(const BaselineRecorder& part) {
  for (const LineHash line : part.lines_) Add(line);
}

void BaselineRecorder::Add(LineHash line) {
  constexpr std::uint64_t kOddMixer = 0x9E3779B97F4A7C15;
  digest_ = ((digest_ ^ digest_ >> 32) * kOddMixer + line * 2) | 1;
  if (lines_.size() < kMostRecordedLines) lines_.push_back(line);
}

Baselines::Location Baselines::LocationOf(const Place& place, std::string_view below) {
  const std::string path = JoinPath(place.AsDirectory().Path(), below);
  // A slot in a folder of slots says where it lies.
  for (Place above = place.AsDirectory(); above.parent()->parent() != nullptr;
       above = above.parent()->AsPlace()) {
    const std::vector<std::string> paths = above.dependencies().value_or(Dependencies()).paths;
    if (!paths.empty() && paths.front().ends_with('/' + above.Name())) {
      return Hash(AsBytes(paths.front() + path.substr(above.Path().size())));
    }
  }
  return Hash(AsBytes(JoinPath(RootPath(), path)));
}

}  // namespace wastefs::tree
