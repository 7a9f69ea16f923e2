#include "codec/fallout/data/archive.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "codec/fallout/data/lzss.h"
#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kLzssBlockSize = 16384;
constexpr std::int64_t kRawBlock = 0x8000;

constexpr char FoldPathCharacter(char letter) {
  if (letter == '/') return '\\';
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string_view FoldPath(std::string_view path, std::string& folded) {
  folded.resize(path.size());
  std::transform(path.begin(), path.end(), folded.begin(),
                 [](char letter) { return FoldPathCharacter(letter); });
  return folded;
}

bool IsSamePath(std::string_view path, std::string_view folded) {
  return std::equal(path.begin(), path.end(), folded.begin(), folded.end(),
                    [](char letter, char other) { return FoldPathCharacter(letter) == other; });
}

Bytes ExpandLzssBlocks(ByteView packed, std::size_t size) {
  Bytes bytes;
  for (Reader reader(packed); bytes.size() < size;) {
    const std::int64_t header = reader.Number(kU16Be);
    const ByteView block = reader.Take(static_cast<std::size_t>(header & ~kRawBlock));
    if ((header & kRawBlock) != 0) {
      Append(bytes, block.first(std::min(block.size(), size - bytes.size())));
    } else {
      ExpandLzss(block, size, bytes);
    }
  }
  return bytes;
}

}  // namespace

Archive::Archive(std::size_t file_size, RangeReader read)
    : read_(std::move(read)),
      directory_(ReadArchiveDirectory(file_size, read_)),
      buckets_(std::bit_ceil(2 * directory_.members.size() + 1)) {
  std::string scratch;
  std::uint32_t number = 0;
  for (const ArchiveMember& member : directory_.members) {
    std::uint32_t& bucket = buckets_[BucketOf(directory_.PathOf(member), scratch)];
    ++number;
    if (bucket == 0) bucket = number;
  }
}

std::size_t Archive::BucketOf(std::string_view path, std::string& scratch) const {
  const std::string_view folded = FoldPath(path, scratch);
  for (std::size_t at = Hash(AsBytes(folded));; ++at) {
    at &= buckets_.size() - 1;
    if (buckets_[at] == 0) return at;
    if (IsSamePath(directory_.PathOf(directory_.members[buckets_[at] - 1]), folded)) return at;
  }
}

const ArchiveMember* Archive::Find(std::string_view path) const {
  std::string scratch;
  const std::uint32_t number = buckets_[BucketOf(path, scratch)];
  return number == 0 ? nullptr : &directory_.members[number - 1];
}

std::vector<std::string> Archive::List(std::string_view folder) const {
  std::string prefix;
  FoldPath(folder, prefix);
  if (!prefix.empty() && prefix.back() != '\\') prefix += '\\';
  std::vector<std::string> names;
  for (const ArchiveMember& member : directory_.members) {
    const std::string_view path = directory_.PathOf(member);
    if (!IsSamePath(path.substr(0, prefix.size()), prefix)) continue;
    const std::string_view name = path.substr(prefix.size());
    if (!name.empty() && name.find_first_of("\\/") == std::string_view::npos) {
      FoldPath(name, names.emplace_back());
    }
  }
  return names;
}

bool Archive::IsSorted() const {
  std::string previous;
  std::string current;
  for (const ArchiveMember& member : directory_.members) {
    if (FoldPath(directory_.PathOf(member), current) < previous) return false;
    std::swap(previous, current);
  }
  return true;
}

Bytes Archive::ReadExactly(std::size_t offset, std::size_t size) const {
  Bytes bytes = read_(offset, size);
  if (bytes.size() != size) Fail(Code::kDamaged, "it runs past the end of the archive");
  return bytes;
}

Bytes Archive::Unpack(const ArchiveMember& member) const {
  const std::size_t size = member.size;
  switch (member.packing) {
    case Packing::kStored:
      return ReadExactly(member.offset, size);
    case Packing::kZlib:
      return InflateZlib(ReadExactly(member.offset, member.packed_size), size);
    case Packing::kLzss: {
      Bytes bytes;
      ExpandLzss(ReadExactly(member.offset, member.packed_size), size, bytes);
      return bytes;
    }
    case Packing::kLzssBlocks:
      // The engine ignores the packed size here, so this reads as much as the blocks can take.
      return ExpandLzssBlocks(read_(member.offset, size + size / 4 + 2 * kLzssBlockSize), size);
    case Packing::kUnknown:
      break;
  }
  Fail(Code::kDamaged, "it is packed in a way that the game does not know");
}

Bytes Archive::Read(const ArchiveMember& member) const {
  if (std::max(member.size, member.packed_size) > kMaxInflatedSize) {
    Fail(Code::kTooLarge, "it is larger than the limit of {} MB", kMaxInflatedSize >> 20);
  }
  if (member.size == 0) return {};
  Bytes bytes = Unpack(member);
  if (bytes.size() != member.size) {
    Fail(Code::kDamaged, "it unpacks to {} bytes instead of {}", bytes.size(), member.size);
  }
  return bytes;
}

}  // namespace wastefs::fallout
