#include "fs/store/history_entry.h"

#include <algorithm>
#include <cstring>

#include "codec/io/error.h"
#include "fs/store/folder.h"

namespace wastefs::store {

Delta MakeDelta(ByteView from, ByteView to) {
  constexpr std::size_t kStep = 32;
  const auto differs = [&](std::size_t at) {
    const std::size_t size = std::min(kStep, to.size() - at);
    return at + size > from.size() || std::memcmp(&from[at], &to[at], size) != 0;
  };
  Delta delta{.size = static_cast<std::uint32_t>(to.size())};
  for (std::size_t at = 0; at < to.size(); at += kStep) {
    const std::size_t begin = at;
    while (at < to.size() && differs(at)) at += kStep;
    if (at == begin) continue;
    delta.ranges.push_back({static_cast<std::uint32_t>(begin),
                            ToBytes(to.subspan(begin, std::min(at, to.size()) - begin))});
  }
  return delta;
}

void WrittenFile::TakeBack(std::optional<Bytes>& bytes) const {
  if (!before) return bytes.reset();
  if (way_back.size > kMaxFileSize) Fail(Code::kDamaged, "the history holds too large a file");
  (bytes ? *bytes : bytes.emplace()).resize(way_back.size);
  for (const Delta::Range& range : way_back.ranges) {
    if (range.offset + range.bytes.size() > bytes->size()) {
      Fail(Code::kDamaged, "a change at offset {} lies outside the file", range.offset);
    }
    std::ranges::copy(range.bytes, bytes->begin() + range.offset);
  }
}

}  // namespace wastefs::store
