#include "codec/fallout/data/directory.h"

#include <algorithm>
#include <optional>
#include <string>

#include "codec/io/error.h"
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

}  // namespace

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

}  // namespace wastefs::fallout
