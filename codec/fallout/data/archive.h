#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/directory.h"

namespace wastefs::fallout {

// A DAT archive. It reads its directory at once, and a member only when that is asked for.
class Archive {
 public:
  Archive(std::size_t file_size, RangeReader read);

  const ArchiveDirectory& directory() const { return directory_; }

  // With either slash and in any letter case. Of two members with one path, the first.
  const ArchiveMember* Find(std::string_view path) const;

  // The names of the members directly in a folder, in lower case.
  std::vector<std::string> List(std::string_view folder) const;

  // Throws kDamaged, or kTooLarge past kMaxInflatedSize.
  Bytes Read(const ArchiveMember& member) const;

  // Fallout 2 searches by bisection, so it misses some members of an unsorted archive.
  bool IsSorted() const;

 private:
  // The bucket that holds this path, or the empty one where it belongs.
  std::size_t BucketOf(std::string_view path, std::string& scratch) const;
  Bytes ReadExactly(std::size_t offset, std::size_t size) const;
  Bytes Unpack(const ArchiveMember& member) const;

  RangeReader read_;
  ArchiveDirectory directory_;
  // A hash table of member numbers from 1, which is built without an allocation for each path.
  std::vector<std::uint32_t> buckets_;
};

}  // namespace wastefs::fallout
