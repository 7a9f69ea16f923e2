#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/io/bytes.h"

namespace wastefs::fallout {

// Retail archives have under 25,000 members and directories of under 2 MB.
inline constexpr std::size_t kMaxArchiveMembers = 1'000'000;
inline constexpr std::size_t kMaxArchiveDirectorySize = std::size_t{64} << 20;

// Some bytes of an archive; fewer where it ends first.
using RangeReader = std::function<Bytes(std::size_t offset, std::size_t size)>;

enum class Packing : std::uint8_t { kStored, kZlib, kLzss, kLzssBlocks, kUnknown };

struct ArchiveMember {
  std::size_t offset = 0;
  std::uint32_t size = 0;
  std::uint32_t packed_size = 0;
  std::uint32_t path_offset = 0;
  std::uint16_t path_size = 0;
  Packing packing = Packing::kStored;
};

// The table of contents of a DAT1 (Fallout 1) or DAT2 (Fallout 2) archive.
struct ArchiveDirectory {
  Game game = Game::kFallout2;
  std::vector<ArchiveMember> members{};
  Bytes paths{};

  // With backslashes, in the archive's own letter case.
  std::string_view PathOf(const ArchiveMember& member) const {
    return AsText(paths).substr(member.path_offset, member.path_size);
  }
};

// A member, or a folder that some members' paths lead through.
struct ArchiveEntry {
  std::string_view name{};                // As the archive spells it.
  const ArchiveMember* member = nullptr;  // Null for a folder.
};

// A DAT archive. It reads its directory at once, and a member only when that is asked for.
// One thread at a time may search or list it.
class Archive {
 public:
  // Throws kDamaged for a file that is neither kind, and kTooLarge past the limits.
  Archive(std::size_t file_size, RangeReader read);

  const ArchiveDirectory& directory() const { return directory_; }

  // With either slash and in any letter case. Of two members with one path, the first.
  const ArchiveMember* Find(std::string_view path) const;

  // What lies directly in a folder. Of two members with one path the first comes first.
  std::vector<ArchiveEntry> List(std::string_view folder) const;

  // Throws kDamaged, or kTooLarge past kMaxInflatedSize.
  Bytes Read(const ArchiveMember& member) const;

  // Fallout 2 searches by bisection, so it misses some members of an unsorted archive.
  bool IsSorted() const;

 private:
  void FillBuckets() const;
  // The bucket that holds this path, or the empty one where it belongs.
  std::size_t BucketOf(std::string_view path, std::string& buffer) const;
  Bytes ReadExactly(std::size_t offset, std::size_t size) const;
  Bytes Unpack(const ArchiveMember& member) const;

  RangeReader read_;
  ArchiveDirectory directory_;
  // A hash table of member numbers from 1, which is built without an allocation for each path.
  mutable std::vector<std::uint32_t> buckets_;  // Empty until there have been many searches.
  mutable std::size_t searches_ = 0;
  mutable std::vector<const ArchiveMember*> by_path_;  // Empty until a folder is listed.
};

}  // namespace wastefs::fallout
