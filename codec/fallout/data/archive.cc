#include "codec/fallout/data/archive.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "codec/fallout/data/lzss.h"
#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kDat2FooterSize = 8;
constexpr std::size_t kDat2SmallestEntry = 17;
constexpr std::size_t kDat1HeaderSize = 16;
constexpr std::size_t kLongestMemberPath = 1024;

std::uint32_t TakeU32(Reader& reader, Storage storage) {
  return static_cast<std::uint32_t>(reader.Number(storage));
}

void CheckDirectoryLimits(std::size_t members, std::size_t bytes) {
  if (members > kMaxArchiveMembers || bytes > kMaxArchiveDirectorySize) {
    Fail(Code::kTooLarge, "the archive's directory is over the limit of {} members or {} MB",
         kMaxArchiveMembers, kMaxArchiveDirectorySize >> 20);
  }
}

std::optional<ArchiveDirectory> ReadDat2(std::size_t file_size, const RangeReader& read) {
  if (file_size < kDat2FooterSize + 4) return std::nullopt;
  const Bytes footer = read(file_size - kDat2FooterSize, kDat2FooterSize);
  Reader sizes(footer);
  const std::size_t size = TakeU32(sizes, kU32Le);
  const std::size_t total = TakeU32(sizes, kU32Le);
  if (total > file_size || size < 4 || size + kDat2FooterSize > total) return std::nullopt;
  CheckDirectoryLimits(0, size);

  ArchiveDirectory directory{.paths = read(file_size - kDat2FooterSize - size, size)};
  Reader reader(directory.paths);
  const std::size_t count = reader.Count(kU32Le, kDat2SmallestEntry, "members");
  CheckDirectoryLimits(count, size);
  directory.members.resize(count);
  for (ArchiveMember& member : directory.members) {
    const std::size_t path_size = TakeU32(reader, kU32Le);
    if (path_size > kLongestMemberPath)
      Fail(Code::kDamaged, "a member's path has {} bytes", path_size);
    member.path_offset = static_cast<std::uint32_t>(reader.offset());
    member.path_size = static_cast<std::uint16_t>(reader.Take(path_size).size());
    member.packing = reader.Number(kU8) == 1 ? Packing::kZlib : Packing::kStored;
    member.size = TakeU32(reader, kU32Le);
    member.packed_size = TakeU32(reader, kU32Le);
    member.offset = file_size - total + TakeU32(reader, kU32Le);
  }
  return directory;
}

// A DAT1 directory does not state its size, so it is fetched as it is read.
class Dat1Cursor {
 public:
  explicit Dat1Cursor(const RangeReader& read) : read_(read) {}

  // The bytes last until the next call.
  ByteView Take(std::size_t size) {
    constexpr std::size_t kChunkSize = std::size_t{64} << 10;
    if (offset_ + size > start_ + chunk_.size()) {
      CheckDirectoryLimits(0, offset_);
      start_ = offset_;
      chunk_ = read_(start_, kChunkSize);
      if (chunk_.size() < size)
        Fail(Code::kDamaged, "the directory breaks off at offset {}", offset_);
    }
    offset_ += size;
    return ByteView(chunk_).subspan(offset_ - size - start_, size);
  }

  ByteView TakeName() { return Take(Take(1)[0]); }

  // A count, followed by an allocation size, an element size and a stale pointer.
  std::size_t TakeCount() {
    return static_cast<std::size_t>(LoadNumber(Take(kDat1HeaderSize).data(), kU32Be));
  }

 private:
  const RangeReader& read_;
  Bytes chunk_;
  std::size_t start_ = 0;
  std::size_t offset_ = 0;
};

Packing Dat1Packing(std::uint32_t flags) {
  if (flags == 0 || (flags & 0xF0) == 0x10) return Packing::kLzss;
  if ((flags & 0xF0) == 0x20) return Packing::kStored;
  return (flags & 0xF0) == 0x40 ? Packing::kLzssBlocks : Packing::kUnknown;
}

void ReadDat1Member(Dat1Cursor& cursor, std::string_view prefix, ArchiveDirectory& directory) {
  ArchiveMember& member = directory.members.emplace_back();
  member.path_offset = static_cast<std::uint32_t>(directory.paths.size());
  Append(directory.paths, AsBytes(prefix));
  Append(directory.paths, cursor.TakeName());
  member.path_size = static_cast<std::uint16_t>(directory.paths.size() - member.path_offset);
  Reader reader(cursor.Take(16));
  member.packing = Dat1Packing(TakeU32(reader, kU32Be));
  member.offset = TakeU32(reader, kU32Be);
  member.size = TakeU32(reader, kU32Be);
  member.packed_size = TakeU32(reader, kU32Be);
  CheckDirectoryLimits(directory.members.size(), directory.paths.size());
}

ArchiveDirectory ReadDat1(std::size_t file_size, const RangeReader& read) {
  Dat1Cursor cursor(read);
  const std::size_t folders = file_size < kDat1HeaderSize ? 0 : cursor.TakeCount();
  if (folders == 0 || folders > std::min(file_size / kDat1HeaderSize, kMaxArchiveMembers)) {
    Fail(Code::kDamaged, "not a DAT archive, or one that was cut short");
  }
  std::vector<std::string> prefixes;
  for (std::size_t i = 0; i < folders; ++i) {
    const std::string name(AsText(cursor.TakeName()));
    if (name.empty()) Fail(Code::kDamaged, "not a DAT archive: folder {} has no name", i);
    prefixes.push_back(name == "." ? "" : name + '\\');
  }
  ArchiveDirectory directory{.game = Game::kFallout1};
  for (const std::string& prefix : prefixes) {
    for (std::size_t left = cursor.TakeCount(); left > 0; --left) {
      ReadDat1Member(cursor, prefix, directory);
    }
  }
  return directory;
}

ArchiveDirectory ReadArchiveDirectory(std::size_t file_size, const RangeReader& read) {
  std::optional<Error> as_dat2;
  try {
    if (auto directory = ReadDat2(file_size, read)) return std::move(*directory);
  } catch (const Error& error) {
    as_dat2 = error;  // The last bytes of a DAT1 can look like a DAT2's footer.
  }
  try {
    return ReadDat1(file_size, read);
  } catch (const Error&) {
    if (as_dat2) throw as_dat2->At("the archive's directory");
    throw;
  }
}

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

bool IsPathBefore(std::string_view left, std::string_view right) {
  const auto fold = [](char letter) {
    return static_cast<unsigned char>(FoldPathCharacter(letter));
  };
  return std::ranges::lexicographical_compare(left, right, {}, fold, fold);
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
    : read_(std::move(read)), directory_(ReadArchiveDirectory(file_size, read_)) {}

void Archive::FillBuckets() const {
  buckets_.resize(std::bit_ceil(2 * directory_.members.size() + 1));
  std::string buffer;
  std::uint32_t number = 0;
  for (const ArchiveMember& member : directory_.members) {
    std::uint32_t& bucket = buckets_[BucketOf(directory_.PathOf(member), buffer)];
    ++number;
    if (bucket == 0) bucket = number;
  }
}

std::size_t Archive::BucketOf(std::string_view path, std::string& buffer) const {
  const std::string_view folded = FoldPath(path, buffer);
  for (std::size_t at = Hash(AsBytes(folded));; ++at) {
    at &= buckets_.size() - 1;
    if (buckets_[at] == 0) return at;
    if (IsSamePath(directory_.PathOf(directory_.members[buckets_[at] - 1]), folded)) return at;
  }
}

const ArchiveMember* Archive::Find(std::string_view path) const {
  std::string buffer;
  // Most commands want a few members, and the table costs as much as this many searches without it.
  constexpr std::size_t kSearchesWithoutTable = 24;
  if (++searches_ <= kSearchesWithoutTable) {
    const std::string_view folded = FoldPath(path, buffer);
    for (const ArchiveMember& member : directory_.members) {
      if (member.path_size == folded.size() && IsSamePath(directory_.PathOf(member), folded))
        return &member;
    }
    return nullptr;
  }
  if (buckets_.empty()) FillBuckets();
  const std::uint32_t number = buckets_[BucketOf(path, buffer)];
  return number == 0 ? nullptr : &directory_.members[number - 1];
}

std::vector<ArchiveEntry> Archive::List(std::string_view folder) const {
  const auto path_of = [this](const ArchiveMember* member) { return directory_.PathOf(*member); };
  if (by_path_.empty()) {
    for (const ArchiveMember& member : directory_.members) by_path_.push_back(&member);
    if (!IsSorted()) std::ranges::stable_sort(by_path_, IsPathBefore, path_of);
  }
  const auto end_below = [&](std::string_view prefix) {
    const auto start_of = [&](const ArchiveMember* each) {
      return path_of(each).substr(0, prefix.size());
    };
    return std::ranges::upper_bound(by_path_, prefix, IsPathBefore, start_of);
  };
  const std::string prefix = folder.empty() ? "" : std::string(folder) + '\\';
  auto next = std::ranges::lower_bound(by_path_, std::string_view(prefix), IsPathBefore, path_of);
  std::vector<ArchiveEntry> entries;
  for (const auto end = end_below(prefix); next < end;) {
    const std::string_view path = path_of(*next);
    const std::size_t slash = path.find_first_of("\\/", prefix.size());
    const bool is_folder = slash != std::string_view::npos;
    entries.push_back(
        {path.substr(prefix.size(), slash - prefix.size()), is_folder ? nullptr : *next});
    next = is_folder ? end_below(path.substr(0, slash + 1)) : next + 1;
  }
  return entries;
}

bool Archive::IsSorted() const {
  const auto path_of = [this](const ArchiveMember& member) { return directory_.PathOf(member); };
  return std::ranges::is_sorted(directory_.members, IsPathBefore, path_of);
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
