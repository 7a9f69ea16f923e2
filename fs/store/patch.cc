#include "fs/store/patch.h"

#include <algorithm>
#include <cstring>

#include "codec/io/error.h"
#include "fs/store/folder.h"

namespace wastefs::store {

Patch MakePatch(ByteView from, ByteView to) {
  constexpr std::size_t kStep = 32;
  const auto differs = [&](std::size_t at) {
    const std::size_t size = std::min(kStep, to.size() - at);
    return at + size > from.size() || std::memcmp(&from[at], &to[at], size) != 0;
  };
  Patch patch{.size = static_cast<std::uint32_t>(to.size())};
  for (std::size_t at = 0; at < to.size(); at += kStep) {
    const std::size_t begin = at;
    while (at < to.size() && differs(at)) at += kStep;
    if (at == begin) continue;
    patch.ranges.push_back({static_cast<std::uint32_t>(begin),
                            ToBytes(to.subspan(begin, std::min(at, to.size()) - begin))});
  }
  return patch;
}

void ApplyPatch(const Patch& patch, Bytes& bytes) {
  if (patch.size > kMaxFileSize)
    Fail(Code::kDamaged, "a file of {} bytes is too large", patch.size);
  bytes.resize(patch.size);
  for (const Patch::Range& range : patch.ranges) {
    if (range.offset + range.bytes.size() > bytes.size()) {
      Fail(Code::kDamaged, "a change at offset {} lies outside the file", range.offset);
    }
    std::ranges::copy(range.bytes, bytes.begin() + range.offset);
  }
}

}  // namespace wastefs::store
